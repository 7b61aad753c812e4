package python

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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

	Count        int  `json:"count,omitempty"`         // the most states to list or to estimate, from State on
	PastGoals    bool `json:"past_goals,omitempty"`    // goals are among those to list
	PastFailures bool `json:"past_failures,omitempty"` // a search that fails does not end its batch

	Arguments []any `json:"arguments,omitempty"` // of a plain call

	PathTrials []PathTrial `json:"path_trials,omitempty"`

	NewProblems []transcript.Page `json:"new_problems,omitempty"` // for the bridge to keep
	Problems    []int             `json:"problems,omitempty"`     // those to search, by their places among the kept ones

	Games []TreeGame `json:"games,omitempty"`
	Renew Renewal    `json:"renew,omitempty"`
}

// A reply is one line back: the answer, or a question about a state.
// The user's code shares a process with the bridge, so nothing in a reply can be trusted.
type reply struct {
	transcript.Transcript
	More     *int      `json:"more"` // a state whose edges it needs, before it can answer
	Contents []Thing   `json:"contents"`
	H        []float64 `json:"h"` // nil if Python ended without a word
	Answers  []Answer  `json:"answers"`
	Value    Value     `json:"value"`
	TreeRuns []TreeRun `json:"tree_runs"`

	PathOutcomes []PathOutcome `json:"path_outcomes"`
	Listings     []listing     `json:"listings"`

	Runs []transcript.Transcript `json:"runs"` // for Problems; the reply's Failure is that of the last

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
	child
	sent     sentProblem
	kept     map[*transcript.Table]int // the problems of all its batches, with their places
	replayed bool                      // its child has done all its work again, to take a further page
	ended    bool                      // or it is in no state to go on
}

// launch starts Python, and waits until the bridge is ready.
func launch(ctx context.Context, runtime *Runtime, program Program) (*interpreter, error) {
	c, err := runtime.start(program)
	if err != nil {
		return nil, fmt.Errorf("starting Python: %w", err)
	}

	in := &interpreter{child: c, kept: map[*transcript.Table]int{}}
	if _, err := in.exchange(ctx, nil, 0); err != nil {
		return nil, fmt.Errorf("starting Python: %w", err)
	}
	return in, nil
}

// patience is how long to wait by the clock for a call that has some seconds of processor time.
// The bridge enforces that limit itself. This one is a last resort, and so it allows for a very busy machine.
func patience(seconds float64) time.Duration {
	return time.Minute + time.Duration(20*seconds*float64(time.Second))
}

// exchange sends a line and reads one. After an error the interpreter has been stopped.
func (in *interpreter) exchange(ctx context.Context, line []byte, seconds float64) (reply, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience(seconds), errSilent)
	defer cancel()
	unwatch := context.AfterFunc(ctx, in.stop)

	r, err := in.replyTo(line, seconds)
	if !unwatch() {
		err = context.Cause(ctx)
	}
	if err != nil {
		in.ended = true
		in.stop()
	}
	return r, err
}

func (in *interpreter) replyTo(line []byte, seconds float64) (r reply, err error) {
	answer, err := in.converse(line, seconds)
	if err != nil {
		return reply{}, err
	}
	if err := json.Unmarshal(answer, &r); err != nil {
		return reply{}, err
	}
	if !r.mentionsOnly(in.sent.states) {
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
		in.sent = sentProblem{}
	}
	for {
		in.sent.add(q.Page)
		text, err := json.Marshal(q)
		if err != nil {
			in.ended = true
			return failed(transcript.Interrupted, "the problem could not be sent to Python: "+err.Error())
		}

		r, err := in.exchange(ctx, text, q.Seconds)
		if err != nil {
			return in.explain(err, q)
		}
		if r.More == nil {
			in.ended = r.Failure != nil && endsPython(r.Failure.Kind)
			return r
		}

		q.Board = nil
		if !in.replays() {
			q.Page = more(*r.More)
			continue
		}
		if in.sent.isFull() {
			in.ended = true
			return failed(transcript.Interrupted, q.Name+": "+tooManyPages())
		}
		in.replayed = true
		q.Page = in.sent.widePage(*r.More, more)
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
	cause := in.causeOfDeath(q.Seconds)
	return failed(cause.Kind, who+": "+cause.Text)
}
