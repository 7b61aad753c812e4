//go:build unix

// Package process starts other programs so that they end when we do.
package process

import (
	"os"
	"os/exec"
	"syscall"
)

// guarded runs its arguments beside a guard that waits on a pipe from us. The pipe closes
// however we end, even by a kill, and the guard then stops the whole group.
const guarded = `{ read _ <&3; kill -9 0; } >/dev/null 2>&1 & exec "$@" 3<&-`

// Shell is Command for a line that sh reads.
func Shell(line string) (cmd *exec.Cmd, kill func(), err error) { return Command("sh", "-c", line) }

// Command prepares a program in a process group of its own, so that kill reaches its children too.
func Command(words ...string) (cmd *exec.Cmd, kill func(), err error) {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	cmd = exec.Command("sh", append([]string{"-c", guarded, "sh"}, words...)...)
	cmd.SysProcAttr, cmd.ExtraFiles = &syscall.SysProcAttr{Setpgid: true}, []*os.File{theirs}
	return cmd, func() {
		if cmd.Process != nil {
			_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have ended already
		}
		theirs.Close()
		ours.Close()
	}, nil
}
