//go:build linux && (amd64 || arm64)

package confine

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"runtime"

	"golang.org/x/sys/unix"
)

// A process can only confine itself, and Go runs none of our code between fork and exec.
// So Command starts our own program again, with this as its first argument, the policy as its second
// and then the command. That copy confines itself, and becomes the command.
const launcherFlag = "--searchlab-confine"

// init does the launcher's work, so that it needs no help from main or from any test.
func init() {
	if len(os.Args) < 4 || os.Args[1] != launcherFlag {
		return
	}
	err := launch(os.Args[2], os.Args[3:])
	fmt.Fprintln(os.Stderr, err)
	os.Exit(126) // as a shell does for what it cannot run
}

// Available returns nil if this system can confine a program, and otherwise says why not.
func Available() error {
	_, err := landlockVersion()
	return err
}

// Command prepares a program, given by its absolute path, to run under a policy.
// The program keeps the process's ID, and gets whatever environment the caller sets.
func Command(policy Policy, program string, args ...string) (*exec.Cmd, error) {
	encoded, err := json.Marshal(policy)
	if err != nil {
		return nil, err
	}
	ourselves := fmt.Sprintf("/proc/%d/exe", os.Getpid()) // which works even after our file is replaced
	return exec.Command(ourselves, append([]string{launcherFlag, string(encoded), program}, args...)...), nil
}

// launch returns only if it has failed, and then the command has not run.
func launch(encodedPolicy string, command []string) error {
	var policy Policy
	if err := json.Unmarshal([]byte(encodedPolicy), &policy); err != nil {
		return fmt.Errorf("reading the policy: %w", err)
	}

	runtime.LockOSThread() // each step binds one thread, which is the one that exec keeps
	if err := dropPrivileges(); err != nil {
		return fmt.Errorf("dropping privileges: %w", err)
	}
	if err := restrictFiles(policy); err != nil {
		return fmt.Errorf("applying Landlock: %w", err)
	}
	if err := restrictCalls(); err != nil {
		return fmt.Errorf("applying seccomp: %w", err)
	}
	return fmt.Errorf("starting %s: %w", command[0], unix.Exec(command[0], command, os.Environ()))
}

// dropPrivileges gives up root's powers for good, and any open file that our own parent left to us.
func dropPrivileges() error {
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var held [2]unix.CapUserData
	if err := unix.Capget(&header, &held[0]); err != nil {
		return err
	}
	// Root may need this one for a program in a user's home. Landlock still decides what is read.
	search := held[0].Permitted & (1 << unix.CAP_DAC_READ_SEARCH)
	kept := [2]unix.CapUserData{{Effective: search, Permitted: search}}

	const afterStderr = 3
	return errors.Join(
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Capset(&header, &kept[0]),
		unix.CloseRange(afterStderr, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC),
	)
}
