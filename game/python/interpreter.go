package python

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
	"time"

	"searchlab/game/transcript"
)

// A request is one line to the bridge, whose method Op answers it.
type request struct {
	transcript.Question
	Op      string   `json:"op"`
	Name    string   `json:"name,omitempty"` // of a function or a class
	Seconds float64  `json:"seconds"`        // of processor time
	File    string   `json:"file,omitempty"`
	State   int      `json:"state,omitempty"`
	Cases   []Case   `json:"cases,omitempty"`
	Replace []string `json:"replace,omitempty"` // functions of tic-tac-toe, by ours

	Arguments []any `json:"arguments,omitempty"` // of a plain call
}

// A reply is one line back: the answer, or a question about a state.
// The user's code shares a process with the bridge, so nothing in a reply can be trusted.
type reply struct {
	transcript.Transcript
	transcript.Page
	More     *int     `json:"more"` // a state whose edges it needs, before it can answer
	Contents []Thing  `json:"contents"`
	H        float64  `json:"h"`
	Answers  []Answer `json:"answers"`
	Value    Value    `json:"value"`

	Lacked  string   `json:"lacked"`   // something that the code asked our objects for in vain
	Spent   float64  `json:"spent"`    // the processor time since Python began
	Slept   bool     `json:"slept"`    // the code has called time.sleep
	Absent  []string `json:"absent"`   // the course's files that ours stand in for, as they are not there
	Python2 []string `json:"python_2"` // those that ours stand in for, as they are Python 2
}

func failed(kind transcript.FailureKind, text string) reply {
	return reply{Transcript: transcript.Transcript{Failure: &transcript.Failure{Kind: kind, Text: text}}}
}

// longestReply bounds the memory that a program can make us use.
const longestReply = 64 << 20

// errSilent ends a wait for the bridge.
var errSilent = errors.New("no reply")

// An interpreter is one Python, with the bridge running in it.
type interpreter struct {
	*child
	lines  *bufio.Scanner
	states int  // how many of our problem's it has been sent
	ended  bool // or it is in no state to go on
}

// launch starts Python, and waits until the bridge is ready.
func launch(ctx context.Context, runtime *Runtime, program Program) (*interpreter, error) {
	c, err := runtime.start(program)
	if err != nil {
		return nil, fmt.Errorf("starting Python: %w", err)
	}

	in := &interpreter{child: c, lines: bufio.NewScanner(c.output)}
	in.lines.Buffer(nil, longestReply)
	if _, err := in.exchange(ctx, nil, patience(0)); err != nil {
		return nil, fmt.Errorf("starting Python: %w", err)
	}
	return in, nil
}

// patience is how long to wait by the clock for a call that has some seconds of processor time.
// The bridge enforces that limit itself. This one is a last resort, and so it allows for a very busy machine.
func patience(seconds float64) time.Duration {
	return time.Minute + time.Duration(20*seconds*float64(time.Second))
}

// exchange sends some text and reads a line. After an error the interpreter has been stopped.
func (in *interpreter) exchange(ctx context.Context, text []byte, patience time.Duration) (reply, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errSilent)
	defer cancel()
	unwatch := context.AfterFunc(ctx, func() { in.stop() })

	r, err := in.converse(text)
	if !unwatch() {
		err = context.Cause(ctx)
	}
	if err != nil {
		in.ended = true
		in.stop()
	}
	return r, err
}

func (in *interpreter) converse(text []byte) (r reply, err error) {
	if _, err := in.input.Write(text); err != nil {
		return r, io.EOF
	}
	if !in.lines.Scan() {
		if errors.Is(in.lines.Err(), bufio.ErrTooLong) {
			return r, in.lines.Err()
		}
		return r, io.EOF
	}
	if err := json.Unmarshal(in.lines.Bytes(), &r); err != nil {
		return reply{}, err
	}
	if !r.mentionsOnly(in.states) {
		return reply{}, errors.New("it names a state that there is not")
	}
	return r, nil
}

// mentionsOnly reports whether every state of our problem that a reply names is one of the first few.
func (r reply) mentionsOnly(states int) bool {
	if r.More != nil && (*r.More < 0 || *r.More >= states) {
		return false
	}
	return r.MentionsOnly(max(states, 1))
}

// ask makes a request, and gives it the pages that it asks for. Whatever goes wrong is the reply's Failure.
func (in *interpreter) ask(ctx context.Context, q request, more func(state int) transcript.Page) reply {
	if q.Op != "estimate" { // which adds to the problem that was posed
		in.states = 0
	}
	for {
		in.states += len(q.States)
		text, err := json.Marshal(q)
		if err != nil {
			in.ended = true
			return failed(transcript.Interrupted, "the problem could not be sent to Python: "+err.Error())
		}

		r, err := in.exchange(ctx, append(text, '\n'), patience(q.Seconds))
		if err != nil {
			return in.explain(err, q)
		}
		if r.More == nil {
			in.ended = r.Failure != nil && endsPython(r.Failure.Kind)
			return r
		}
		q.Page = more(*r.More)
		q.Board = nil
	}
}

// endsPython reports whether the bridge gives up, or may have no memory left, after a kind of failure.
func endsPython(kind transcript.FailureKind) bool {
	return kind.RanAway() && kind != transcript.TooManyCalls
}

// explain says why there was no reply to a request.
func (in *interpreter) explain(err error, q request) reply {
	who := q.Name
	if who == "" {
		who = "the file"
	}

	switch {
	case errors.Is(err, errSilent):
		silence := patience(q.Seconds).Seconds()
		return failed(transcript.Interrupted, fmt.Sprintf("%s: it gave no sign of life for %.0f s", who, silence))
	case !errors.Is(err, io.EOF):
		return failed(transcript.Interrupted, fmt.Sprintf("%s: its answer could not be read: %v", who, err))
	}
	kind, phrase := causeOfDeath(in.stop(), q.Seconds)
	return failed(kind, who+": "+phrase)
}

// How a system says that it has ended a process. Linux and macOS number these signals alike.
const (
	processorLimitSignal = syscall.Signal(24) // SIGXCPU
	badAddressSignal     = syscall.Signal(11) // SIGSEGV
	windowsStackOverflow = 0xC00000FD
)

// causeOfDeath says why a Python ended that we had not asked to.
func causeOfDeath(state *os.ProcessState, seconds float64) (kind transcript.FailureKind, phrase string) {
	var signal syscall.Signal
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		signal = status.Signal()
	}

	switch {
	case signal == processorLimitSignal:
		return transcript.Endless, fmt.Sprintf("it was still running after %.3g s of processor time", seconds)
	case signal == badAddressSignal, uint32(state.ExitCode()) == windowsStackOverflow:
		return transcript.Recursion, "Python itself crashed, as it does when calls go too deep"
	case state.Exited():
		return transcript.Exit, fmt.Sprintf("it ended Python, with status %d", state.ExitCode())
	}
	return transcript.Interrupted, fmt.Sprintf("Python was ended by the system (%v)", state)
}
