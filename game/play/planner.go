package play

import (
	"cmp"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/run"
)

// A searchTree is what a planner reads of a search, whatever its states are.
type searchTree interface {
	Counts() search.Counts
	Status() search.Status
	Now() search.Frame
	Goal() search.NodeID
	PathTo(search.NodeID) []search.NodeID
}

// A searchPlanner makes a search into an agent.Planner, and keeps its Thought up to date.
type searchPlanner struct {
	*Thought
	board  *grid.Maze
	tree   searchTree
	step   func() bool
	cellOf func(search.NodeID) grid.Cell
	seen   []bool // by cell: whether it is in Thought.Cells
}

// Step explores one node, and reports whether the search goes on.
func (s *searchPlanner) Step() bool {
	more := s.step()
	s.Counts = s.tree.Counts()
	s.Status = s.tree.Status()

	if node := s.tree.Now().Current; node != search.None {
		if cell := s.cellOf(node); !s.seen[cell] {
			s.seen[cell] = true
			s.Cells = append(s.Cells, cell)
		}
	}
	return more
}

// Plan returns the moves along the path that the search found.
func (s *searchPlanner) Plan() ([]grid.Dir, search.Status) {
	var plan []grid.Dir
	path := s.tree.PathTo(s.tree.Goal())
	for i := 1; i < len(path); i++ {
		plan = append(plan, s.board.Heading(s.cellOf(path[i-1]), s.cellOf(path[i])))
	}
	s.Moves = len(plan)

	for _, cell := range s.Cells {
		s.seen[cell] = false // The next search uses the same slice.
	}
	return plan, s.Status
}

// plannerOf makes a run into the planner of p.Thought.
func (p *Play) plannerOf(r *run.Run, board *grid.Maze, seen []bool) *searchPlanner {
	return &searchPlanner{
		Thought: p.Thought,
		board:   board,
		tree:    r,
		step:    func() bool { return p.advance(r) },
		cellOf:  func(node search.NodeID) grid.Cell { return grid.Cell(r.Place(node)) },
		seen:    seen,
	}
}

// advance takes a step of a run. If that fails, or a user's search ends with a bad plan, the game says so.
func (p *Play) advance(r *run.Run) bool {
	more := r.Step()
	p.Err = cmp.Or(p.Err, r.Err)

	if replay := r.Replay; replay != nil {
		if !more {
			p.Thought.Call = replay.At(replay.Steps())
		}
		if p.Err == nil && r.Status() == search.GaveUp {
			p.Err = r.ReplayFault()
		}
	}
	return more
}
