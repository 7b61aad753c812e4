package python

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"searchlab/game/transcript"
)

// A request is one line to the bridge, whose method Op answers it.
type request struct {
	transcript.Question
	Op      string  `json:"op"`
	Name    string  `json:"name,omitempty"` // of a function or a class
	Seconds float64 `json:"seconds"`        // of processor time
	File    string  `json:"file,omitempty"`
	State   int     `json:"state,omitempty"`
	Cases   []Case  `json:"cases,omitempty"`
}

// A reply is one line back: the answer, or a question about a state.
type reply struct {
	transcript.Transcript
	transcript.Page
	More     *int     `json:"more"`
	Contents []Thing  `json:"contents"`
	H        float64  `json:"h"`
	Answers  []string `json:"answers"`
}

// An interpreter is one Python, with the bridge running in it.
type interpreter struct {
	input   io.Writer
	output  *bufio.Reader
	stop    func()
	unwatch func() bool // ends its wait for the File to close
	spent   bool        // it has ended, or may be in no state to go on
}

// release is stop, for its owner.
func (in *interpreter) release() {
	in.unwatch()
	in.stop()
}

func launch(ctx context.Context, runtime *Runtime, program Program) (*interpreter, error) {
	c, err := runtime.start(program)
	if err != nil {
		return nil, err
	}
	in := &interpreter{input: c.input, output: bufio.NewReader(c.output), stop: func() { c.stop() }}
	if _, err := in.exchange(ctx, nil, 20*time.Second); err != nil {
		return nil, err
	}
	return in, nil
}

// exchange sends some text and reads a line. After an error the interpreter has been stopped.
func (in *interpreter) exchange(ctx context.Context, text []byte, patience time.Duration) (r reply, err error) {
	unwatch := context.AfterFunc(ctx, in.stop)
	defer unwatch()
	timer := time.AfterFunc(patience, in.stop)
	defer timer.Stop()
	var line []byte
	if _, err = in.input.Write(text); err == nil {
		line, err = in.output.ReadBytes('\n')
	}
	if err == nil {
		err = json.Unmarshal(line, &r)
	}
	if err != nil {
		in.spent = true
		in.stop()
	}
	return r, cmp.Or(ctx.Err(), err)
}

// ask makes a request, and gives it the pages that it asks for. Whatever goes wrong is the reply's Failure.
func (in *interpreter) ask(ctx context.Context, q request, more func(state int) transcript.Page) reply {
	patience := time.Duration((3*q.Seconds + 5) * float64(time.Second)) // for code that sleeps, or a busy machine
	for {
		text, err := json.Marshal(q)
		var r reply
		if err == nil {
			r, err = in.exchange(ctx, append(text, '\n'), patience)
		}
		if err == nil && r.More != nil {
			q.Page, q.Board = more(*r.More), nil
			continue
		}
		if err != nil {
			r.Failure = &transcript.Failure{Kind: "limit", Text: fmt.Sprintf("%s: it ended Python, or was still running after %g s", cmp.Or(q.Name, "its top level"), q.Seconds)}
		}
		in.spent = in.spent || ctx.Err() != nil
		return r
	}
}
