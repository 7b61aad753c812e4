//go:build !darwin && !(linux && (amd64 || arm64))

package confine

import (
	"fmt"
	"os/exec"
	"runtime"
)

// Available says why this system cannot confine a program.
func Available() error {
	return fmt.Errorf("there is no confinement on %s/%s", runtime.GOOS, runtime.GOARCH)
}

// Command fails as Available does.
func Command(Policy, string, ...string) (*exec.Cmd, error) { return nil, Available() }
