//go:build linux && (amd64 || arm64)

package confine

import (
	"slices"

	"golang.org/x/sys/unix"
)

// The lists here say which system calls are allowed. All others fail, so these need no rule:
// sockets, fork, setsid, chmod, chown, utime, xattr, truncate, links, io_uring, ptrace, System V IPC,
// keyrings, mounts, and whatever a later Linux adds.

// harmlessCalls are allowed with any arguments. They touch only the process itself, or Landlock checks them.
func harmlessCalls() []uint32 {
	memory := []uint32{
		unix.SYS_BRK, unix.SYS_MUNMAP, unix.SYS_MREMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE, unix.SYS_MSYNC,
		unix.SYS_MBIND, unix.SYS_GET_MEMPOLICY, unix.SYS_MEMBARRIER,
	}
	openFiles := []uint32{
		unix.SYS_READ, unix.SYS_READV, unix.SYS_PREAD64, unix.SYS_WRITE, unix.SYS_WRITEV, unix.SYS_PWRITE64,
		unix.SYS_LSEEK, unix.SYS_CLOSE, unix.SYS_CLOSE_RANGE, unix.SYS_DUP, unix.SYS_DUP3, unix.SYS_PIPE2,
		unix.SYS_FSTAT, unix.SYS_FSTATFS, unix.SYS_GETDENTS64, unix.SYS_FTRUNCATE, unix.SYS_FSYNC,
		unix.SYS_FDATASYNC, unix.SYS_SENDFILE, unix.SYS_PPOLL, unix.SYS_PSELECT6, unix.SYS_EVENTFD2,
		unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL, unix.SYS_EPOLL_PWAIT,
	}
	paths := []uint32{
		unix.SYS_NEWFSTATAT, unix.SYS_STATX, unix.SYS_FACCESSAT, unix.SYS_FACCESSAT2, unix.SYS_READLINKAT,
		unix.SYS_GETCWD, unix.SYS_CHDIR, unix.SYS_FCHDIR, unix.SYS_UMASK, unix.SYS_MKDIRAT, unix.SYS_UNLINKAT,
		unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_EXECVE,
	}
	threads := []uint32{
		unix.SYS_FUTEX, unix.SYS_SET_ROBUST_LIST, unix.SYS_SET_TID_ADDRESS, unix.SYS_RSEQ,
		unix.SYS_SCHED_YIELD, unix.SYS_SCHED_GETAFFINITY, unix.SYS_GETCPU, unix.SYS_WAIT4,
		unix.SYS_EXIT, unix.SYS_EXIT_GROUP,
	}
	signals := []uint32{
		unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_RT_SIGPENDING,
		unix.SYS_RT_SIGSUSPEND, unix.SYS_RT_SIGTIMEDWAIT, unix.SYS_SIGALTSTACK, unix.SYS_RESTART_SYSCALL,
	}
	clocks := []uint32{
		unix.SYS_CLOCK_GETTIME, unix.SYS_CLOCK_GETRES, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_NANOSLEEP,
		unix.SYS_GETTIMEOFDAY, unix.SYS_TIMES, unix.SYS_GETITIMER, unix.SYS_SETITIMER,
	}
	itself := []uint32{
		unix.SYS_GETPID, unix.SYS_GETTID, unix.SYS_GETPPID, unix.SYS_GETUID, unix.SYS_GETEUID,
		unix.SYS_GETGID, unix.SYS_GETEGID, unix.SYS_GETRUSAGE, unix.SYS_GETRLIMIT, unix.SYS_SETRLIMIT,
		unix.SYS_UNAME, unix.SYS_SYSINFO, unix.SYS_GETRANDOM,
	}
	return slices.Concat(threads, memory, openFiles, paths, signals, clocks, itself, olderCalls())
}

// guardedCalls are allowed with some arguments only.
func guardedCalls(pid uint32) []guardedCall {
	return append(olderGuardedCalls(),
		guardedCall{unix.SYS_OPENAT, noTruncatingUnlessWriting(2)},

		// A thread may start, and a process may not. So none is left behind, and one limit bounds memory.
		guardedCall{unix.SYS_CLONE, only(0, unix.CLONE_THREAD, unix.CLONE_THREAD)},

		guardedCall{unix.SYS_KILL, only(0, allBits, pid)},
		guardedCall{unix.SYS_TKILL, only(0, allBits, pid)},
		guardedCall{unix.SYS_TGKILL, only(0, allBits, pid)},
		guardedCall{unix.SYS_PRLIMIT64, only(0, allBits, 0, pid)},

		// The limit on memory does not count what is shared or grows as a stack does.
		guardedCall{unix.SYS_MMAP, only(3, unix.MAP_SHARED|unix.MAP_ANONYMOUS|unix.MAP_GROWSDOWN,
			0, unix.MAP_SHARED, unix.MAP_ANONYMOUS)},

		// Other commands can signal a process, or change a file that is only open for reading.
		guardedCall{unix.SYS_FCNTL, only(1, allBits,
			unix.F_DUPFD, unix.F_DUPFD_CLOEXEC, unix.F_GETFD, unix.F_SETFD, unix.F_GETFL, unix.F_SETFL,
			unix.F_GETLK, unix.F_SETLK, unix.F_SETLKW)},
		guardedCall{unix.SYS_IOCTL, only(1, allBits,
			unix.TCGETS, unix.TCGETS2, unix.TIOCGWINSZ, setNonblocking, clearCloseOnExec, setCloseOnExec)},
	)
}

// These are the requests FIONBIO, FIONCLEX and FIOCLEX, which package unix lacks.
const (
	setNonblocking   = 0x5421
	clearCloseOnExec = 0x5450
	setCloseOnExec   = 0x5451
)

// noTruncatingUnlessWriting is for an open's flags. Before Linux 6.2, Landlock checks only the mode.
func noTruncatingUnlessWriting(argument uint32) condition {
	return only(argument, unix.O_ACCMODE|unix.O_TRUNC,
		unix.O_RDONLY, unix.O_WRONLY, unix.O_RDWR, unix.O_WRONLY|unix.O_TRUNC, unix.O_RDWR|unix.O_TRUNC)
}
