package python

import (
	"context"
	"strings"

	"searchlab/game/domain"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// pageSize is how many states' edges are sent at once to a heuristic that searches for itself.
const pageSize = 256

// A posing is a Session whose Python holds one problem from call to call. The problem is lost
// if that Python ends, so nothing is asked after a failure.
type posing struct {
	ctx     context.Context
	session *Session
	seconds float64 // for each call
	err     error   // the first
}

func (p *posing) ask(q request, more func(int) transcript.Page) reply {
	if p.err != nil {
		return reply{}
	}

	q.Seconds = p.seconds
	r := p.session.ask(p.ctx, q, more)
	if r.Failure != nil {
		p.err = r.Failure
	}
	return r
}

// Estimates gives a heuristic some states in the order of their numbers, and returns its values for as many
// as it does in a moment, which is at least one. An error is that of the state after those.
// The values are nil, and not just empty, if Python ended without saying at which state.
type Estimates func(t *transcript.Table, first, count int) ([]float64, error)

// estimate makes a request for [Estimates].
func (p *posing) estimate(q request, more func(int) transcript.Page) ([]float64, error) {
	q.Op = "estimate"
	values := p.ask(q, more).H
	if p.err != nil {
		return values[:min(len(values), q.Count-1)], p.err
	}
	if len(values) == 0 || len(values) > q.Count {
		p.err = failed(transcript.Interrupted, q.Name+": its answer could not be read").Failure
		return nil, p.err
	}
	return values, nil
}

// only takes the value from the [Estimates] of one state.
func only(values []float64, err error) (float64, error) {
	if err != nil {
		return 0, err
	}
	return values[0], nil
}

// Estimator returns a function of a state and a problem as a heuristic for our problems,
// with some seconds of processor time for each estimate.
func (s *Session) Estimator(ctx context.Context, function string, seconds float64) Estimates {
	p := &posing{ctx: ctx, session: s, seconds: seconds}
	var posed *transcript.Table

	return func(t *transcript.Table, first, count int) ([]float64, error) {
		more := func(state int) transcript.Page { return t.Page(state, pageSize) }
		if posed != t {
			posed = t
			t.Rewind()
			p.ask(request{Op: "pose", Question: transcript.Question{Page: t.Page(0, 0), Board: t.Board}}, more)
		}

		q := request{Name: function, State: first, Count: count}
		q.States = t.Unsent()
		return p.estimate(q, more)
	}
}

// Heuristic offers one of the file's functions to a Lab. Each estimate waits for Python.
func (f *File) Heuristic(function string) domain.Heuristic {
	estimates := f.NewSession().Estimator(f.ctx, function, f.Seconds)
	return domain.Heuristic{
		Info:    words.Info{Name: function, Title: function, About: "In " + f.Name() + "."},
		Outside: func(t *transcript.Table, state int) (float64, error) { return only(estimates(t, state, 1)) },
	}
}

// PlainName makes getSuccessors and get_successors alike.
func PlainName(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// CourseClass returns the class that the course uses with a heuristic, if the file has it.
func (f *File) CourseClass(heuristic string) (class string, ok bool) {
	wanted := ""
	switch name := PlainName(heuristic); {
	case strings.Contains(name, "food"):
		wanted = "foodsearchproblem"
	case strings.Contains(name, "corner"):
		wanted = "cornersproblem"
	}

	for _, t := range f.Contents {
		if wanted != "" && PlainName(t.Name) == wanted {
			return t.Name, true
		}
	}
	return "", false
}
