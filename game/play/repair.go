package play

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/internal/dstar"
	"searchlab/game/words"
)

// A repairer is the replanner's D* Lite, with the world as that last heard of it. It outlives an edit, which is its point.
type repairer struct {
	*dstar.Planner
	board   *grid.Maze
	pellets arcade.Set
	route   *grid.Route
	turn    int
	danger  map[grid.Cell]float64

	play    *Play
	problem *arcade.Nearest
	seen    map[grid.Cell]bool
	astar   *search.Search[grid.Cell] // from scratch, to compare with
}

// repair tells D* Lite what has changed since its last plan.
func (p *Play) repair(state arcade.State) agent.Planner[grid.Dir] {
	if p.repairer == nil {
		p.repairer = &repairer{Planner: dstar.New(state.Board, p.dirs, state.Agent), play: p}
	}
	r := p.repairer
	p.Thought = &Thought{Method: p.Method, Reused: r.board != nil}
	if p.Thought.Reused {
		p.Thought.Repair = r.board != state.Board && !r.board.Equal(state.Board)
		p.Thought.Ate = r.hasEaten(state)
	}
	r.pellets = state.Pellets

	changed := slices.Collect(maps.Keys(r.danger))
	if r.board != state.Board || r.turn > p.Moves() {
		r.board, r.route = state.Board, grid.NewRoute(state.Board, p.dirs)
		for c := range grid.Cell(len(r.board.Terrain)) {
			changed = append(changed, c)
		}
	}
	for _, t := range p.Turns[min(r.turn, p.Moves()):] { // where it has eaten
		changed = append(changed, t.Agent)
	}
	r.problem, r.turn, r.seen = arcade.NewNearest(state, r.route), p.Moves(), map[grid.Cell]bool{}
	r.danger = maps.Collect(r.problem.Danger())
	changed = slices.AppendSeq(changed, maps.Keys(r.danger))
	slices.Sort(changed) // so that a seed gives the same counts every time
	r.MoveTo(state.Agent)
	for _, c := range changed {
		cost := math.Inf(1)
		if r.board.Open(c) {
			cost = float64(r.board.Terrain[c].Cost()) + r.danger[c]
		}
		r.Set(c, cost, state.Pellets.Has(c))
	}
	return r
}

// hasEaten reports whether a pellet of the last plan has gone, and was not just erased from the board.
func (r *repairer) hasEaten(state arcade.State) bool {
	for c := range r.pellets.All() {
		if !state.Pellets.Has(c) && state.Board.Items[c] == grid.Pellet {
			return true
		}
	}
	return false
}

func (r *repairer) Step() bool {
	t := r.play.Thought
	cell, more := r.Planner.Step()
	if more {
		t.Counts.Explored++
		t.Counts.Expanded++
		if !r.seen[cell] {
			r.seen[cell], t.Cells = true, append(t.Cells, cell)
		}
	}
	return more
}

func (r *repairer) Plan() ([]grid.Dir, search.Status) {
	t := r.play.Thought
	plan := r.Path()
	t.Moves, t.Status = len(plan), search.Solved
	if plan == nil {
		t.Status = search.NoPath
	}
	began := time.Now()
	if r.astar == nil {
		r.astar = search.New(r.problem, search.AStar(search.Conventions{}), search.Options[grid.Cell]{})
	}
	r.astar.Reset(r.problem, r.problem.Manhattan)
	r.astar.Run()
	t.FromScratch = r.astar.Counts().Expanded
	r.play.thinking -= time.Since(began) // that was only for comparison
	return plan, t.Status
}

// explainRepair tells of D* Lite's work after an edit. Its count of cells is that of the cells that are lit.
func explainRepair(t *Thought) string {
	if len(t.Cells) == 0 {
		return "D* Lite had no cell to repair after your edit. Its old costs still lead to a pellet."
	}
	return fmt.Sprintf("D* Lite repaired %s after your edit. That took %s, and A* from scratch takes %s.",
		words.Plural(len(t.Cells), "cell"), words.Plural(t.Counts.Expanded, "expansion"), words.Count(t.FromScratch))
}

// RepairVerdict says who did less work after an edit, D* Lite or A* from scratch, and why.
func (t *Thought) RepairVerdict() string {
	const nearPellet = 6 // steps

	switch {
	case t.Counts.Expanded < t.FromScratch:
		return "D* Lite wins, because most of its old costs are still right."
	case t.Counts.Expanded == t.FromScratch:
		return "The two did the same amount of work."
	case t.Status == search.NoPath:
		return "A* wins. No path is left, and D* Lite must take back its old costs to learn that."
	case t.Ate:
		return "A* wins. The agent has eaten a pellet, so D* Lite must also mend the costs that led to it."
	case t.Moves <= nearPellet:
		return "A* wins. A pellet is so near that a new search has little to do."
	}
	return "A* wins. This edit made D* Lite work out many costs again. " +
		"It does best when the edit is near the agent and far from the pellet."
}
