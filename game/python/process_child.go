//go:build !js

package python

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"syscall"

	"searchlab/game/transcript"
)

// A processChild is the bridge in a process. The bridge and the system keep it to its processor time.
type processChild struct {
	process *pythonProcess
	lines   *bufio.Scanner
}

func (c processChild) stop()         { c.process.stop() }
func (c processChild) replays() bool { return false }

func (c processChild) converse(line []byte, _ float64) ([]byte, error) {
	if line != nil {
		if _, err := c.process.input.Write(append(line, '\n')); err != nil {
			return nil, io.EOF
		}
	}

	if c.lines.Scan() {
		return c.lines.Bytes(), nil
	}
	if errors.Is(c.lines.Err(), bufio.ErrTooLong) {
		return nil, bufio.ErrTooLong
	}
	return nil, io.EOF
}

// How a system says that it has ended a process. Linux and macOS number these signals alike.
const (
	processorLimitSignal = syscall.Signal(24) // SIGXCPU
	badAddressSignal     = syscall.Signal(11) // SIGSEGV
	windowsStackOverflow = 0xC00000FD
)

func (c processChild) causeOfDeath(seconds float64) transcript.Failure {
	state := c.process.stop()
	var signal syscall.Signal
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		signal = status.Signal()
	}

	switch {
	case signal == processorLimitSignal:
		return outOfTime(seconds)
	case signal == badAddressSignal, uint32(state.ExitCode()) == windowsStackOverflow:
		return stackOverflow()
	case state.Exited():
		return exited(state.ExitCode())
	}
	return interrupted(fmt.Sprintf("Python was ended by the system (%v)", state))
}
