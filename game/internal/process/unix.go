//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// guarded runs a program beside a guard that waits on a pipe from us. The pipe closes however we end,
// even by a kill. The guard then stops the program, removes its scratch folder, and stops the whole group.
const guarded = `
{
	trap '' HUP
	read _ <&3
	kill -9 $$
	if [ -n "$1" ]; then
		command -p chmod -R u+rwx "$1"
		command -p rm -rf "$1"
	fi
	kill -9 0
} >/dev/null 2>&1 &
shift
exec "$@" 3<&-`

// Shell prepares a line for sh to read.
func Shell(line string) (*exec.Cmd, error) { return exec.Command("sh", "-c", line), nil }

// Start starts a program in a process group of its own, so that kill reaches its children too.
// The caller must call kill, even if the program has ended, and then cmd.Wait.
func Start(cmd *exec.Cmd, options Options) (kill func(), err error) {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()

	cmd.Args = append([]string{"sh", "-c", guarded, "sh", options.Scratch, cmd.Path}, cmd.Args[1:]...)
	cmd.Path = "/bin/sh"
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.ExtraFiles = []*os.File{theirs}
	if err := cmd.Start(); err != nil {
		ours.Close()
		return nil, err
	}

	return func() {
		// Either may have ended already, and the program may have left its group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
		ours.Close()
	}, nil
}
