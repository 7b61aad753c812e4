package play

import (
	"cmp"
	"fmt"
	"slices"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/domain"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/survivor"
	"searchlab/game/transcript"
)

// A Thought is one search by an agent.
type Thought struct {
	algo.Method
	Counts search.Counts
	Status search.Status
	Cells  []grid.Cell     // where it looked, each cell once
	Moves  int             // in the plan it found
	Call   transcript.Call // the last that a user's Python made

	// For D* Lite.
	Reused      bool // it began from the costs of its last plan
	Repair      bool // and the board has been edited since that plan
	Ate         bool // and a pellet has been eaten since
	FromScratch int  // how many nodes A* expands for the same plan

	Rounds, Ghosts int // of a game tree: how far it looked, and at how many ghosts

	Survival *survivor.Decision // the survivor's futures and ways out

	// The rest is for a whole tour.
	Run        *run.Run // the search, while it is at work
	Pellets    int      // how many the tour is to eat
	Cost       int
	LowerBound int
	Optimal    bool

	Formulation string     // the one that Best chose
	Progress    float64    // through Best's budget, from 0 to 1
	board       *grid.Maze // that it was planned on
	Enough      bool       // set this to have Best settle for the plan that it has
}

// A record is what a planner reads of a search.
type record interface {
	Counts() search.Counts
	Status() search.Status
	Now() search.Frame
	Goal() search.NodeID
	PathTo(search.NodeID) []search.NodeID
}

// searchPlanner makes a search into an agent's planner, and keeps its Thought.
type searchPlanner struct {
	*Thought
	maze  *grid.Maze
	tree  record
	step  func() bool
	place func(search.NodeID) int
	seen  []bool
}

func (s *searchPlanner) Step() bool {
	more := s.step()
	s.Counts, s.Status = s.tree.Counts(), s.tree.Status()
	if id := s.tree.Now().Current; id != search.None && !s.seen[s.place(id)] {
		s.seen[s.place(id)] = true
		s.Cells = append(s.Cells, grid.Cell(s.place(id)))
	}
	return more
}

func (s *searchPlanner) Plan() ([]grid.Dir, search.Status) {
	var plan []grid.Dir
	path := s.tree.PathTo(s.tree.Goal())
	for i := 1; i < len(path); i++ {
		plan = append(plan, s.maze.Heading(grid.Cell(s.place(path[i-1])), grid.Cell(s.place(path[i]))))
	}
	for _, c := range s.Cells {
		s.seen[c] = false
	}
	s.Moves = len(plan)
	return plan, s.Status
}

// planNearest returns the replanner's way to pose its problem. All its plans share one search's memory.
func (p *Play) planNearest() func(arcade.State) agent.Planner[grid.Dir] {
	board := p.Last().Board
	route, seen := grid.NewRoute(board, p.dirs), make([]bool, len(board.Terrain))
	var s *search.Search[grid.Cell]
	return func(state arcade.State) agent.Planner[grid.Dir] {
		problem := arcade.NewNearest(state, route)
		h := search.Heuristic[grid.Cell](problem.Manhattan)
		if p.heuristic.Estimate != nil {
			targets := slices.Collect(state.Pellets.All())
			h = (&run.Space[grid.Cell]{Heuristic: p.heuristic.Info, Label: board.Name, H: func(c grid.Cell) float64 {
				return p.heuristic.Estimate(domain.Situation{Maze: board, At: c, Targets: targets, Pellets: len(targets)})
			}}).Guarded(&p.Err)
		}
		p.Thought = &Thought{Method: p.Method}
		if p.Algorithm.Outside != nil {
			sp := run.Space[grid.Cell]{Problem: problem, H: h, Label: board.Name, Place: func(c grid.Cell) int { return int(c) }}
			r := sp.Open(run.Problem{Maze: board}, p.Method, search.NoHistory)
			return &searchPlanner{p.Thought, board, r, func() bool { return p.advance(r) }, r.Place, seen}
		}
		if s == nil {
			s = search.New(problem, p.Strategy, algo.Options(p.Method, board.Name))
		}
		s.Reset(problem, h)
		return &searchPlanner{p.Thought, board, &s.Tree, s.Step, func(id search.NodeID) int { return int(s.State(id)) }, seen}
	}
}

// planTour poses plan-once's problem: eat all that can be reached.
func (p *Play) planTour(state arcade.State) agent.Planner[grid.Dir] {
	board, pellets := state.Board, state.Reachable()
	route := grid.NewRoute(board, p.dirs).Between(state.Agent)
	problem := arcade.NewEatAll(board, route, pellets)
	if p.Spec.KeepScared {
		problem = arcade.NewKeepScared(board, route, pellets, slices.Collect(state.Capsules.All()))
	}
	t := &Thought{Method: p.Method, board: board, Pellets: len(pellets), LowerBound: int(problem.SpanningTree(problem.Start()))}
	p.Thought = t
	if p.Algorithm.Name == Best().Name {
		return p.planBest(board, state.Agent, pellets)
	}

	sp, _ := p.engine.EatAllSpace(board, problem, p.Spec.Heuristic) // the heuristic was checked when the game began
	r := sp.Open(run.Problem{Maze: board}, p.Method, search.NoHistory)
	t.Run, t.Method = r, r.Method
	step := func() bool {
		more := p.advance(r)
		if !more {
			t.Run = nil // let its memory go
		}
		if r.Status() == search.Solved {
			t.Cost, t.Optimal = int(r.Cost()), r.Optimal()
			if t.Optimal {
				t.LowerBound = t.Cost
			}
		}
		return more
	}
	return &searchPlanner{t, board, r, step, r.Place, make([]bool, len(board.Terrain))}
}

// advance takes a step of a run. If that fails, or a user's search ends with a bad plan, the game says so.
func (p *Play) advance(r *run.Run) bool {
	more := r.Step()
	if !more && r.Replay != nil {
		p.Thought.Call = r.Replay.At(r.Replay.Steps())
	}
	p.Err = cmp.Or(p.Err, r.Err)
	if p.Err == nil && r.Replay != nil && r.Status() == search.GaveUp {
		p.Err = fmt.Errorf("your %s %s", r.Replay.Function, r.Replay.Fault)
	}
	return more
}
