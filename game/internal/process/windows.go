//go:build windows

package process

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Shell splits a command line as Windows does, to be run directly.
func Shell(line string) (*exec.Cmd, error) {
	words, err := windows.DecomposeCommandLine(strings.TrimSpace(line))
	if err != nil {
		return nil, fmt.Errorf("splitting the command: %w", err)
	}
	if len(words) == 0 {
		return nil, errors.New("the command is empty")
	}
	return exec.Command(words[0], words[1:]...), nil
}

// Start starts a program in a job object, so that kill, or our own end, reaches its children too.
// The caller must call kill, even if the program has ended, and then cmd.Wait.
func Start(cmd *exec.Cmd, options Options) (kill func(), err error) {
	job, err := newJob(options.Memory)
	if err != nil {
		return nil, fmt.Errorf("making a job object: %w", err)
	}
	kill = sync.OnceFunc(func() {
		_ = windows.TerminateJobObject(job, 1) // all may have ended already
		_ = windows.CloseHandle(job)
	})

	// It is suspended until it is in the job, or a child could start outside.
	// Without the other flag, Python opens a console when we have none.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	if err := resumeIn(job, cmd.Process.Pid); err != nil {
		kill()
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		return nil, fmt.Errorf("putting the program in a job object: %w", err)
	}
	return kill, nil
}

func newJob(memory uint64) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}

	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	flags := &limits.BasicLimitInformation.LimitFlags
	*flags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if memory > 0 {
		*flags |= windows.JOB_OBJECT_LIMIT_JOB_MEMORY
		limits.JobMemoryLimit = uintptr(memory)
	}

	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(job)
		return 0, err
	}
	return job, nil
}

// resumeIn puts a suspended process in a job, and lets it run.
func resumeIn(job windows.Handle, pid int) error {
	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(rights, false, uint32(pid))
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process)

	if err := windows.AssignProcessToJobObject(job, process); err != nil {
		return err
	}
	resume := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	if status, _, _ := resume.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}
