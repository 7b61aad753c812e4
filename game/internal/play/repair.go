package play

import (
	"maps"
	"math"
	"slices"
	"time"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/internal/dstar"
)

// A repairer is the replanner's D* Lite, with the world as that last heard of it. It outlives an edit, which is its point.
type repairer struct {
	*dstar.Planner
	board  *grid.Maze
	route  *grid.Route
	turn   int
	danger map[grid.Cell]float64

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
	p.Thought = &Thought{Method: p.Method, Repair: r.board != nil}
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
