//go:build unix

package play

import (
	"os"
	"os/exec"
	"syscall"
)

// guarded runs $1 beside a guard that waits on a pipe from us. The pipe closes
// however we end, even by a kill, and the guard then stops the whole group.
const guarded = `{ read _ <&3; kill -9 0; } >/dev/null 2>&1 & exec sh -c "$1" 3<&-`

// shell prepares a command line in a process group of its own, so that kill reaches its children too.
func shell(command string) (cmd *exec.Cmd, kill func(), err error) {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	cmd = exec.Command("sh", "-c", guarded, "sh", command)
	cmd.SysProcAttr, cmd.ExtraFiles = &syscall.SysProcAttr{Setpgid: true}, []*os.File{theirs}
	return cmd, func() {
		if cmd.Process != nil {
			_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have ended already
		}
		theirs.Close()
		ours.Close()
	}, nil
}
