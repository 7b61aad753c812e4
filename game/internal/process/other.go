//go:build !unix && !windows

// Package process starts other programs so that they end when we do.
package process

import (
	"errors"
	"os/exec"
)

// Shell fails as Command does.
func Shell(line string) (cmd *exec.Cmd, kill func(), err error) { return Command(line) }

// Command fails, since a browser has no processes.
func Command(...string) (cmd *exec.Cmd, kill func(), err error) {
	return nil, nil, errors.New("other programs cannot be run here")
}
