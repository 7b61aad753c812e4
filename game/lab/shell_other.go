//go:build !unix

package lab

import (
	"encoding/csv"
	"os/exec"
	"strings"
)

// shell splits a command line at the spaces outside double quotes, and runs it directly.
func shell(command string) *exec.Cmd {
	reader := csv.NewReader(strings.NewReader(command))
	reader.Comma, reader.TrimLeadingSpace = ' ', true
	words, err := reader.Read()
	if err != nil {
		return exec.Command(command)
	}
	return exec.Command(words[0], words[1:]...)
}

func kill(cmd *exec.Cmd) {
	_ = cmd.Process.Kill() // it may have ended already
}
