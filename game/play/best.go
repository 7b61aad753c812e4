package play

import (
	"cmp"
	"time"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/internal/tour"
	"searchlab/game/words"
)

// Best describes the way that plan-once plans by default. It is not one search: see package tour.
func Best() words.Info {
	return words.Info{
		Name:  "best",
		Title: "Best",
		About: "It chooses a state space that suits the board. If it can, it proves that its tour is the cheapest.",
	}
}

// UsesBest reports whether the agent plans by [Best].
func (p *Play) UsesBest() bool { return p.Algorithm.Name == Best().Name }

// allowsBest reports whether a Spec is free of the settings that only an ordinary search can obey.
func allowsBest(spec config.Spec) bool {
	usualRepeats := spec.Repeats == "" || spec.Repeats == algo.RepeatChecks()[search.ExploredSet].Name
	return usualRepeats && !spec.KeepScared && spec.Heuristic == "" && spec.Depth == 0
}

// A bestPlanner makes a tour.Planner into an agent.Planner, and keeps its Thought up to date.
type bestPlanner struct {
	*Thought
	planner *tour.Planner
	board   *grid.Maze
	start   grid.Cell
	seconds float64 // its budget, or 0 if that is counted in work
	spent   time.Duration
}

// planBest begins the work on p.Thought, which is a tour of some pellets.
func (p *Play) planBest(board *grid.Maze, start grid.Cell, pellets []grid.Cell) *bestPlanner {
	t := p.Thought
	t.MaxNodes = cmp.Or(t.MaxNodes, search.DefaultMaxNodes)
	return &bestPlanner{
		Thought: t,
		planner: tour.New(board, start, pellets, t.LowerBound, t.MaxNodes),
		board:   board,
		start:   start,
		seconds: p.Spec.Seconds,
	}
}

// Step does a little work, and reports whether to do more. It never stops before it has some tour.
func (b *bestPlanner) Step() bool {
	began := time.Now()
	more := b.planner.Step()
	b.spent += time.Since(began)

	b.Counts = b.planner.Counts
	b.LowerBound = b.planner.Bound
	b.Formulation = b.planner.Method
	b.Progress = b.budgetUsed()
	if !b.planner.Ready() {
		return true
	}

	b.Cost = b.planner.Cost()
	return more && b.Progress < 1 && !b.Enough
}

// budgetUsed counts work unless it was given seconds, so that every machine finds the same plan.
func (b *bestPlanner) budgetUsed() float64 {
	if b.seconds > 0 {
		return b.spent.Seconds() / b.seconds
	}
	return float64(b.planner.Effort) / float64(b.planner.Budget())
}

// Plan returns the moves of the cheapest tour so far.
func (b *bestPlanner) Plan() ([]grid.Dir, search.Status) {
	var plan []grid.Dir
	at := b.start
	cost := 0
	for _, next := range b.planner.Walk() {
		plan = append(plan, b.board.Heading(at, next))
		cost += b.board.Terrain[next].Cost()
		at = next
	}

	b.Moves = len(plan)
	b.Cost = cost
	b.Optimal = cost == b.LowerBound
	b.Status = search.Solved
	return plan, b.Status
}
