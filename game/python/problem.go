package python

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"searchlab/game/domain"
	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/run"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A Problem is one of a user's classes, as far as it has been asked.
type Problem struct {
	transcript.Table
	posing
	board  *grid.Maze
	names  map[string]bool // that its states have
	sealed int             // how many states were listed, if no more will be

	estimates []ownEstimate // for each state, if the class has its own h, as AIMA's may
	ahead     lookahead
}

// An ownEstimate is what a class's own h gives for a state.
type ownEstimate struct {
	H     float64 `json:"h"`
	Fault string  `json:"fault"` // why it gives no number
}

// Problem makes an instance of a class in a Python of its own. One of the course's classes needs a board;
// for others that is nil.
func (f *File) Problem(class string, board *grid.Maze) (*Problem, error) {
	return f.NewSession().Problem(f.ctx, class, board, f.Seconds)
}

// Problem is [File.Problem] in this Session, which then holds no other problem.
// Each call of the class's code has some seconds of processor time.
func (s *Session) Problem(ctx context.Context, class string, board *grid.Maze,
	seconds float64) (*Problem, error) {
	p := &Problem{
		posing: posing{ctx: ctx, session: s, seconds: seconds},
		board:  board,
		names:  map[string]bool{},
		ahead:  lookahead{count: 1},
	}
	p.List = p.list
	if board != nil {
		p.Board = layoutRows(board)
	}

	p.ask(request{Op: "pose", Name: class, Question: transcript.Question{Board: p.Board}}, nil)
	p.Edges(0) // which lists the start too
	return p, p.err
}

func layoutRows(board *grid.Maze) []string {
	formats := mazefile.Formats()
	layout := formats[slices.IndexFunc(formats, func(f mazefile.Format) bool { return f.Ext == ".lay" })]
	text, _ := layout.Write(board) // what a layout cannot hold is left out
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// CellOf turns one of Berkeley's cells, whose y goes up, into one of a board's.
func CellOf(board *grid.Maze, at [2]int) grid.Cell { return max(board.At(at[0], board.H-1-at[1]), 0) }

// nameOnBoard puts our name for a state's cell before the class's name for the state.
// Replies use our cells, so a reader needs both.
func (p *Problem) nameOnBoard(state int) string {
	s := p.States[state]
	if p.board == nil || s.At == nil {
		return s.Name
	}
	return p.board.Name(CellOf(p.board, *s.At)) + " as " + s.Name
}

// Err returns the first failure of the class's code, or of a heuristic for it.
func (p *Problem) Err() error { return p.err }

// Estimate gives a state to one of the file's heuristics.
func (p *Problem) Estimate(function string, state int) (float64, error) {
	return only(p.EstimateEach(function, state, 1))
}

// EstimateEach gives some states to one of the file's heuristics, as [Estimates] says.
func (p *Problem) EstimateEach(function string, first, count int) ([]float64, error) {
	return p.estimate(request{Name: function, State: first, Count: count}, nil)
}

// Seal lists states for a while, the nearest first. After that no search waits for Python,
// and one that goes further fails.
func (p *Problem) Seal(most int, patience time.Duration) error {
	defer p.session.Close()

	p.ahead.pastGoals = true
	p.ListAhead()
	deadline := time.Now().Add(patience)
	for p.sealed < min(len(p.States), most) && time.Now().Before(deadline) && p.err == nil {
		p.Edges(p.sealed)
		p.sealed++
	}
	return p.err
}

// Open poses the problem, with some of the file's functions as heuristics, and then the class's own h.
func (p *Problem) Open(heuristics ...string) (run.Problem, error) {
	var beyond atomic.Bool            // the last step went past what was sealed
	var hFault atomic.Pointer[string] // of the class's own h, in the last step
	rules := domain.Rules[int]{
		IsGoal: func(s int) bool { return p.States[s].Goal },
		Name:   p.nameOnBoard,
		Err: func() error {
			if beyond.Swap(false) {
				return fmt.Errorf("the window holds only the %s nearest to the start, and this search goes further: searchlab solve can follow it",
					words.Plural(p.sealed, "state"))
			}
			if fault := hFault.Swap(nil); fault != nil {
				return errors.New(*fault)
			}
			return p.err
		},
		Actions: func(s int) (actions []domain.Action[int]) {
			if p.sealed > 0 && s >= p.sealed {
				beyond.Store(true)
				return nil
			}
			for _, e := range p.Edges(s) {
				actions = append(actions, domain.Action[int]{Name: e.Action, To: e.To, Cost: e.Cost})
			}
			return actions
		},
	}

	for _, function := range heuristics {
		estimate := func(s int) float64 {
			h, _ := p.Estimate(function, s) // rules.Err reports a failure
			return h
		}
		info := words.Info{Name: function, Title: function}
		rules.Heuristics = append(rules.Heuristics, domain.Estimate[int]{Info: info, H: estimate})
	}
	if len(p.estimates) == len(p.States) && !slices.Contains(heuristics, "h") {
		estimate := func(s int) float64 {
			if s >= len(p.estimates) { // the class's code has failed, and rules.Err says so
				return 0
			}
			if fault := p.estimates[s].Fault; fault != "" {
				hFault.CompareAndSwap(nil, &fault)
			}
			return p.estimates[s].H
		}
		info := words.Info{Name: "h", Title: "Its own h"}
		rules.Heuristics = append(rules.Heuristics, domain.Estimate[int]{Info: info, H: estimate})
	}

	posed := rules.Problem()
	hFault.Store(nil) // h has been called to draw the problem, but a search may not need it
	return posed, p.err
}
