package play

import (
	"cmp"
	"time"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/internal/tour"
	"searchlab/game/words"
)

// Best describes plan-once's default, which is no one search.
func Best() words.Info {
	return words.Info{Name: "best", Title: "Best", About: "Picks a state space that suits the board, and proves its tour the cheapest if it can."}
}

// A bestPlanner makes a tour.Planner into an agent's planner, and keeps its Thought.
type bestPlanner struct {
	*Thought
	planner *tour.Planner
	maze    *grid.Maze
	at      grid.Cell
	seconds float64
	spent   time.Duration
}

func (p *Play) planBest(board *grid.Maze, at grid.Cell, pellets []grid.Cell) *bestPlanner {
	t := p.Thought
	t.MaxNodes = cmp.Or(t.MaxNodes, search.DefaultMaxNodes)
	return &bestPlanner{
		Thought: t,
		planner: tour.New(board, at, pellets, t.LowerBound, t.MaxNodes),
		maze:    board,
		at:      at,
		seconds: p.Spec.Seconds,
	}
}

func (b *bestPlanner) Step() bool {
	began := time.Now()
	more := b.planner.Step()
	b.spent += time.Since(began)
	b.Counts, b.LowerBound, b.Formulation = b.planner.Counts, b.planner.Bound, b.planner.Method
	b.Progress = float64(b.planner.Effort) / float64(b.planner.Budget()) // in work, so that every machine finds the same plan
	if b.seconds > 0 {
		b.Progress = b.spent.Seconds() / b.seconds
	}
	if !b.planner.Ready() {
		return true
	}
	b.Cost = b.planner.Cost()
	return more && b.Progress < 1 && !b.Enough
}

func (b *bestPlanner) Plan() (plan []grid.Dir, _ search.Status) {
	b.Cost = 0
	for _, c := range b.planner.Walk() {
		plan, b.at, b.Cost = append(plan, b.maze.Heading(b.at, c)), c, b.Cost+b.maze.Terrain[c].Cost()
	}
	b.Moves, b.Status, b.Optimal = len(plan), search.Solved, b.Cost == b.LowerBound
	return plan, b.Status
}
