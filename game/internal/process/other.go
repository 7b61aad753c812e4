//go:build !unix && !windows

package process

import (
	"errors"
	"os/exec"
)

var errNoProcesses = errors.New("other programs cannot be run here")

// Shell fails, since a browser has no processes.
func Shell(string) (*exec.Cmd, error) { return nil, errNoProcesses }

// Start fails as Shell does.
func Start(*exec.Cmd, Options) (kill func(), err error) { return nil, errNoProcesses }
