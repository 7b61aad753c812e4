//go:build !unix

// Package process starts other programs so that they end when we do.
package process

import (
	"encoding/csv"
	"os/exec"
	"strings"
)

// Shell splits a command line at the spaces outside double quotes, to be run directly.
func Shell(command string) (cmd *exec.Cmd, kill func(), err error) {
	reader := csv.NewReader(strings.NewReader(command))
	reader.Comma, reader.TrimLeadingSpace = ' ', true
	words, err := reader.Read()
	if err != nil {
		words = []string{command}
	}
	return Command(words...)
}

// Command prepares a program.
func Command(words ...string) (cmd *exec.Cmd, kill func(), err error) {
	cmd = exec.Command(words[0], words[1:]...)
	return cmd, func() {
		if cmd.Process != nil {
			_ = cmd.Process.Kill() // it may have ended already
		}
	}, nil
}
