//go:build !unix

package play

import (
	"encoding/csv"
	"os/exec"
	"strings"
)

// shell splits a command line at the spaces outside double quotes, to be run directly.
func shell(command string) (cmd *exec.Cmd, kill func(), err error) {
	reader := csv.NewReader(strings.NewReader(command))
	reader.Comma, reader.TrimLeadingSpace = ' ', true
	words, err := reader.Read()
	if err != nil {
		words = []string{command}
	}
	cmd = exec.Command(words[0], words[1:]...)
	return cmd, func() {
		if cmd.Process != nil {
			_ = cmd.Process.Kill() // it may have ended already
		}
	}, nil
}
