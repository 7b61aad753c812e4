//go:build linux && (amd64 || arm64)

package confine

import (
	"math"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A guardedCall is a system call that is allowed if a condition holds.
type guardedCall struct {
	number    uint32
	condition condition
}

// A condition holds if an argument, under a mask, has one of some values.
// It sees the low 32 bits, which hold all that Linux heeds in the arguments that we test.
type condition struct {
	argument uint32 // from 0
	mask     uint32
	values   []uint32
}

const allBits = math.MaxUint32

func only(argument, mask uint32, values ...uint32) condition {
	return condition{argument, mask, values}
}

// These are places in the struct seccomp_data, which a filter reads.
const (
	numberOffset       = 0
	architectureOffset = 4
	argumentsOffset    = 16
	argumentSize       = 8
)

// These are a filter's answers.
const (
	allowed = unix.SECCOMP_RET_ALLOW
	refused = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	unknown = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
)

// firstRecentCall begins the calls for which the C library has an older way, if it is told that
// they are unknown. It must be told so of clone3, whose flags a filter cannot read.
const firstRecentCall = unix.SYS_PIDFD_SEND_SIGNAL

// restrictCalls denies this thread every system call that is not listed.
func restrictCalls() error {
	steps := filter(harmlessCalls(), guardedCalls(uint32(os.Getpid())))
	program := unix.SockFprog{Len: uint16(len(steps)), Filter: &steps[0]}
	_, _, errno := unix.Syscall(unix.SYS_PRCTL,
		unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return errno
	}
	return nil
}

// filter writes the lists as a program in classic BPF.
func filter(harmless []uint32, guarded []guardedCall) []unix.SockFilter {
	steps := []unix.SockFilter{load(architectureOffset)}
	ours := []unix.SockFilter{{Code: unix.BPF_JMP | unix.BPF_JEQ, K: architecture, Jt: 1}, answer(unknown)}
	steps = append(steps, ours...) // another architecture numbers its calls differently

	steps = append(steps, load(numberOffset))
	for _, number := range harmless {
		steps = append(steps, when(unix.BPF_JEQ, number, answer(allowed))...)
	}
	for _, call := range guarded {
		steps = append(steps, when(unix.BPF_JEQ, call.number, call.condition.steps()...)...)
	}

	steps = append(steps, when(unix.BPF_JGE, firstRecentCall, answer(unknown))...)
	return append(steps, answer(refused))
}

// steps always end in an answer.
func (c condition) steps() []unix.SockFilter {
	steps := []unix.SockFilter{
		load(argumentsOffset + argumentSize*c.argument),
		{Code: unix.BPF_ALU | unix.BPF_AND, K: c.mask},
	}
	for _, value := range c.values {
		steps = append(steps, when(unix.BPF_JEQ, value, answer(allowed))...)
	}
	return append(steps, answer(refused))
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

func answer(action uint32) unix.SockFilter { return unix.SockFilter{Code: unix.BPF_RET, K: action} }

// when compares what was last loaded with a value, and skips the body unless the comparison holds.
func when(comparison uint16, value uint32, body ...unix.SockFilter) []unix.SockFilter {
	jump := unix.SockFilter{Code: unix.BPF_JMP | comparison, K: value, Jf: uint8(len(body))}
	return append([]unix.SockFilter{jump}, body...)
}
