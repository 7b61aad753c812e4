package python

import (
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/game/transcript"
)

// A session is an interpreter that holds one problem from call to call.
type session struct {
	file *File
	in   *interpreter
	err  error // the first; nothing is asked after it
}

func (s *session) ask(q request, more func(int) transcript.Page) reply {
	if s.in == nil && s.err == nil {
		s.in, _, s.err = s.file.start(s.file.ctx)
	}
	if s.err != nil {
		return reply{}
	}
	q.Seconds = s.file.Seconds
	r := s.in.ask(s.file.ctx, q, more)
	if r.Failure != nil {
		s.err = r.Failure
	}
	return r
}

// Heuristic offers a function of a state and a problem as a heuristic for our problems. Each estimate waits for Python.
func (f *File) Heuristic(function string) lab.Heuristic {
	s := &session{file: f}
	var posed *transcript.Table
	return lab.Heuristic{Info: lab.Info{Name: function, Title: function, About: "In " + f.Name() + "."},
		Outside: func(t *transcript.Table, state int) (float64, error) {
			more := func(state int) transcript.Page { return t.Page(state, 256) }
			if posed != t {
				posed = t
				t.Rewind()
				s.ask(request{Op: "pose", Question: transcript.Question{Page: t.Page(0, 0), Board: t.Board}}, more)
			}
			r := s.ask(request{Op: "estimate", Name: function, State: state, Question: transcript.Question{Page: transcript.Page{States: t.Unsent()}}}, more)
			return r.H, s.err
		}}
}

// CourseClass returns the class that the course uses with a heuristic, if the file has it.
func (f *File) CourseClass(heuristic string) (class string, ok bool) {
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	for _, course := range []struct{ word, class string }{{"food", "foodsearchproblem"}, {"corner", "cornersproblem"}} {
		for _, t := range f.Contents {
			if strings.Contains(plain(heuristic), course.word) && plain(t.Name) == course.class {
				return t.Name, true
			}
		}
	}
	return "", false
}

// A Problem is one of a user's classes, as far as it has been asked.
type Problem struct {
	transcript.Table
	session
	board  *grid.Maze
	byName map[string]int
	sealed int // how many states were listed, if no more will be
}

// Problem makes an instance of a class. One of the course's classes needs a board; for others that is nil.
func (f *File) Problem(class string, board *grid.Maze) (*Problem, error) {
	p := &Problem{session: session{file: f}, board: board, byName: map[string]int{}}
	p.List = p.list
	if board != nil {
		for _, format := range mazefile.Formats() {
			if format.Ext == ".lay" {
				text, _ := format.Write(board)
				p.Board = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
			}
		}
	}
	p.ask(request{Op: "pose", Name: class, Question: transcript.Question{Board: p.Board}}, nil)
	p.Edges(0) // which lists the start too
	return p, p.err
}

func (p *Problem) list(state int) []transcript.Edge {
	r := p.ask(request{Op: "expand", State: state}, nil)
	for _, s := range r.States {
		if p.board != nil && s.At != nil {
			s.Name = p.board.Name(p.Cell(*s.At)) + " as " + s.Name
		}
		if _, taken := p.byName[s.Name]; taken {
			s.Name += fmt.Sprint(" #", len(p.States))
		}
		p.byName[s.Name] = len(p.States)
		p.States = append(p.States, s)
	}
	return r.Edges[state]
}

// Cell turns one of Berkeley's into one of the board's.
func (p *Problem) Cell(at [2]int) grid.Cell { return max(p.board.At(at[0], p.board.H-1-at[1]), 0) }

// State finds one by its name.
func (p *Problem) State(name string) transcript.State { return p.States[p.byName[name]] }

// Release ends its interpreter.
func (p *Problem) Release() {
	if p.in != nil {
		p.in.release()
	}
}

// Seal lists states for a while, the nearest first. After that no search waits for Python, and one that goes further fails.
func (p *Problem) Seal(most int, patience time.Duration) error {
	defer p.Release()
	listed := 0
	for began := time.Now(); listed < min(len(p.States), most) && time.Since(began) < patience && p.err == nil; listed++ {
		p.Edges(listed)
	}
	p.sealed = listed
	return p.err
}

// Open poses the problem, with some of the file's functions as heuristics.
func (p *Problem) Open(heuristics ...string) (lab.Problem, error) {
	var beyond atomic.Bool // the last step went past what was sealed
	rules := lab.Rules[int]{
		IsGoal: func(s int) bool { return p.States[s].Goal },
		Name:   func(s int) string { return p.States[s].Name },
		Err: func() error {
			if beyond.Swap(false) {
				return fmt.Errorf("the window holds only the %s nearest to the start, and this search goes further: searchlab solve can follow it", lab.Plural(p.sealed, "state"))
			}
			return p.err
		},
		Actions: func(s int) (actions []lab.Action[int]) {
			if p.sealed > 0 && s >= p.sealed {
				beyond.Store(true)
				return nil
			}
			for _, e := range p.Edges(s) {
				actions = append(actions, lab.Action[int]{Name: e.Action, To: e.To, Cost: e.Cost})
			}
			return actions
		},
	}
	for _, function := range heuristics {
		rules.Heuristics = append(rules.Heuristics, lab.Estimate[int]{Info: lab.Info{Name: function, Title: function},
			H: func(s int) float64 { return p.ask(request{Op: "estimate", Name: function, State: s}, nil).H }})
	}
	return rules.Problem(), p.err
}
