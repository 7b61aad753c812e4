//go:build windows

// Package process starts other programs so that they end when we do.
package process

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"syscall"

	"golang.org/x/sys/windows"
)

// Shell splits a command line as Windows does, to be run directly.
func Shell(line string) (cmd *exec.Cmd, kill func(), err error) {
	words, err := windows.DecomposeCommandLine(strings.TrimSpace(line))
	if err != nil {
		return nil, nil, fmt.Errorf("splitting the command: %w", err)
	}
	if len(words) == 0 {
		return nil, nil, errors.New("the command is empty")
	}
	return Command(words...)
}

// Command prepares a program.
func Command(words ...string) (cmd *exec.Cmd, kill func(), err error) {
	cmd = exec.Command(words[0], words[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW} // or Python opens a console when we have none
	return cmd, func() {
		if cmd.Process != nil {
			_ = cmd.Process.Kill() // it may have ended already
		}
	}, nil
}
