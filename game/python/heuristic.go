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

// Estimator returns a function of a state and a problem as a heuristic for our problems,
// with some seconds of processor time for each estimate.
func (s *Session) Estimator(ctx context.Context, function string, seconds float64) transcript.Estimator {
	p := &posing{ctx: ctx, session: s, seconds: seconds}
	var posed *transcript.Table

	return func(t *transcript.Table, state int) (float64, error) {
		more := func(state int) transcript.Page { return t.Page(state, pageSize) }
		if posed != t {
			posed = t
			t.Rewind()
			p.ask(request{Op: "pose", Question: transcript.Question{Page: t.Page(0, 0), Board: t.Board}}, more)
		}

		q := request{Op: "estimate", Name: function, State: state}
		q.States = t.Unsent()
		r := p.ask(q, more)
		return r.H, p.err
	}
}

// Heuristic offers one of the file's functions to a Lab. Each estimate waits for Python.
func (f *File) Heuristic(function string) domain.Heuristic {
	return domain.Heuristic{
		Info:    words.Info{Name: function, Title: function, About: "In " + f.Name() + "."},
		Outside: f.NewSession().Estimator(f.ctx, function, f.Seconds),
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
