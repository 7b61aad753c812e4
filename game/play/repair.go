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

// A repairer makes D* Lite into an agent.Planner. It outlives an edit, so that it can mend its old plan.
type repairer struct {
	planner *dstar.Planner
	play    *Play

	// These are the world as D* Lite last heard of it.
	board   *grid.Maze
	route   *grid.Route
	pellets arcade.Set
	danger  map[grid.Cell]float64
	turn    int
	stale   bool // the game has been edited or rewound since, so any cell may differ

	// These are for the plan being made.
	problem *arcade.Nearest
	seen    map[grid.Cell]bool        // the cells in Thought.Cells
	astar   *search.Search[grid.Cell] // plans from scratch, to compare with
}

// repair begins a plan by D* Lite, which keeps the costs of its last one.
func (p *Play) repair(state arcade.State) agent.Planner[grid.Dir] {
	p.Thought = &Thought{Method: p.Method}
	if old := p.repairer; old != nil {
		p.Thought.Reused = true
		p.Thought.Repair = old.board != state.Board && !old.board.Equal(state.Board)
		p.Thought.Ate = old.hasEaten(state)
	} else {
		p.repairer = &repairer{planner: dstar.New(state.Board, p.dirs, state.Agent), play: p}
	}

	p.repairer.catchUp(state)
	return p.repairer
}

// catchUp tells D* Lite about each cell that may have changed since its last plan.
func (r *repairer) catchUp(state arcade.State) {
	p := r.play
	changed := slices.Collect(maps.Keys(r.danger))
	if r.stale || r.board != state.Board {
		r.board = state.Board
		r.route = grid.NewRoute(state.Board, p.dirs)
		for c := range grid.Cell(len(r.board.Terrain)) {
			changed = append(changed, c)
		}
	}
	if r.stale {
		r.turn = p.Moves()
	}
	for _, t := range p.Turns[r.turn:] {
		changed = append(changed, t.Agent) // It may have eaten there.
	}

	r.stale = false
	r.turn = p.Moves()
	r.pellets = state.Pellets
	r.problem = arcade.NewNearest(state, r.route)
	r.danger = maps.Collect(r.problem.Danger())
	r.seen = map[grid.Cell]bool{}
	changed = slices.AppendSeq(changed, maps.Keys(r.danger))

	slices.Sort(changed) // A map has no order, and a seed must give the same counts every time.
	r.planner.MoveTo(state.Agent)
	for _, c := range changed {
		r.planner.Set(c, r.costToEnter(c), state.Pellets.Has(c))
	}
}

// costToEnter is the cost of a step into a cell, with the danger of ghosts. For a wall it is infinite.
func (r *repairer) costToEnter(c grid.Cell) float64 {
	if !r.board.Open(c) {
		return math.Inf(1)
	}
	return float64(r.board.Terrain[c].Cost()) + r.danger[c]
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

// Step expands one cell, or reports false if the plan is ready.
func (r *repairer) Step() bool {
	cell, more := r.planner.Step()
	if !more {
		return false
	}

	t := r.play.Thought
	t.Counts.Explored++
	t.Counts.Expanded++
	if !r.seen[cell] {
		r.seen[cell] = true
		t.Cells = append(t.Cells, cell)
	}
	return true
}

// Plan returns the moves to the pellet that is cheapest to reach.
func (r *repairer) Plan() ([]grid.Dir, search.Status) {
	plan := r.planner.Path()
	t := r.play.Thought
	t.Moves = len(plan)
	t.Status = search.Solved
	if plan == nil {
		t.Status = search.NoPath
	}

	began := time.Now()
	t.FromScratch = r.expandedFromScratch()
	r.play.thinking -= time.Since(began) // The comparison is no part of the agent's thinking.
	return plan, t.Status
}

// expandedFromScratch counts the nodes that A* expands for the same plan.
func (r *repairer) expandedFromScratch() int {
	if r.astar == nil {
		r.astar = search.New(r.problem, search.AStar(search.Conventions{}), search.Options[grid.Cell]{})
	}
	r.astar.Reset(r.problem, r.problem.Manhattan)
	r.astar.Run()
	return r.astar.Counts().Expanded
}

// explainRepair tells of D* Lite's work after an edit. Its count of cells is that of the cells that are lit.
func explainRepair(t *Thought) string {
	if len(t.Cells) == 0 {
		return "D* Lite had no cell to repair after your edit. Its old costs still lead to a pellet."
	}
	return fmt.Sprintf("D* Lite repaired %s after your edit. That took %s, and A* from scratch takes %s.",
		words.Plural(len(t.Cells), "cell"),
		words.Plural(t.Counts.Expanded, "expansion"),
		words.Count(t.FromScratch))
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
		return "A* wins. The agent has eaten a pellet, so D* Lite must also repair the costs that led to it."
	case t.Moves <= nearPellet:
		return "A* wins. A pellet is so near that a new search has little to do."
	}
	return "A* wins. This edit made D* Lite work out many costs again. " +
		"It does best when the edit is near the agent and far from the pellet."
}
