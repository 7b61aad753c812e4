// Package tour finds the cheapest walk that eats every pellet. It has a plan
// almost at once, and then works on two fronts until they meet: a better plan,
// and a higher bound under all plans. docs/tours.md explains how.
package tour

import (
	"math/rand/v2"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/internal/flood"
)

type board struct {
	*grid.Maze
	start grid.Cell
	food  []bool
}

func (b *board) cost(c grid.Cell) int { return b.Terrain[c].Cost() }

// window is the most stops that are improved at a time, since their distances take window² entries.
const window = 400

// A Planner works on one tour, a little at each Step. Its answers depend only on the number of steps.
type Planner struct {
	// Bound is a cost that no tour can beat.
	Bound int
	// Method names the formulation that is, or was last, at work on a proof.
	Method string
	// Counts is that search's work.
	Counts search.Counts
	// Effort measures the work so far, in units of about a fifth of a millisecond.
	Effort int

	board
	maxNodes int
	rng      *rand.Rand
	flood    flood.Flood

	uneaten []bool
	pellets int
	stops   []grid.Cell // the start, and then the pellets in the best order so far
	spent   int         // on going from stop to stop
	proven  []grid.Cell // the walk that an exact search found

	first    int // the window begins at this stop
	cells    []grid.Cell
	distance matrix
	annealer *annealer
	ascent   *ascent
	exact    func() // one slice of an exact search, if there is one
}

// New begins on a tour of pellets that can all be reached. bound is any known lower bound.
func New(m *grid.Maze, start grid.Cell, pellets []grid.Cell, bound, maxNodes int) *Planner {
	p := &Planner{
		Bound:    bound,
		Method:   "a local search against a spanning-tree bound",
		board:    board{m, start, make([]bool, len(m.Terrain))},
		maxNodes: maxNodes,
		rng:      rand.New(rand.NewPCG(1, 2)),
		pellets:  len(pellets),
		stops:    []grid.Cell{start},
	}
	for _, c := range pellets {
		p.food[c] = true
	}
	p.uneaten = slices.Clone(p.food)
	return p
}

// Ready reports whether there is a plan yet.
func (p *Planner) Ready() bool { return len(p.stops) > p.pellets }

// Cost is what the best plan so far costs at most.
func (p *Planner) Cost() int { return p.spent }

// Step does a millisecond or two of work at most. It reports false once the plan is proven best.
func (p *Planner) Step() bool {
	p.Effort++
	switch {
	case !p.Ready():
		p.nearestFirst()
		if p.Ready() && p.spent > p.Bound {
			p.openWindow()
			p.beginSweep()
		}
	case p.spent > p.Bound:
		p.improve()
		if p.exact != nil {
			p.exact()
		}
	}
	if p.Ready() && p.spent <= p.Bound && p.proven == nil {
		p.Method = "a local search that met its lower bound"
	}
	return !p.Ready() || p.spent > p.Bound
}

// nearestFirst extends the first plan, as the replanning agent would.
func (p *Planner) nearestFirst() {
	for work := 0; work < 20_000 && !p.Ready(); work += len(p.flood.Touched) + 20 {
		next := p.flood.Run(p.Maze, p.stops[len(p.stops)-1:], func(c grid.Cell) bool { return p.uneaten[c] })
		p.stops, p.spent, p.uneaten[next] = append(p.stops, next), p.spent+int(p.flood.Cost[next]), false
	}
}

// openWindow picks the stops to improve next: all of them, if they fit.
func (p *Planner) openWindow() {
	size := len(p.stops)
	if size > window {
		size = window / 2
		p.first = min(max(p.rng.IntN(len(p.stops))-size/2, 0), len(p.stops)-size)
	}
	p.cells, p.distance, p.annealer = slices.Clone(p.stops[p.first:p.first+size]), nil, nil
}

func (p *Planner) improve() {
	whole := len(p.cells) == len(p.stops)
	if p.annealer == nil {
		p.measure()
		if len(p.distance) == len(p.cells) {
			p.annealer = newAnnealer(p.distance, p.first+len(p.cells) < len(p.stops))
		}
		if p.annealer != nil && whole {
			p.ascent = &ascent{distance: p.distance, toll: make([]float64, len(p.cells))}
			p.beginHops()
		}
		return
	}

	before := p.annealer.bestCost
	cold := p.annealer.step(2000, p.rng)
	if gain := int(before - p.annealer.bestCost); gain > 0 {
		p.spent -= gain
		for i, stop := range p.annealer.best {
			p.stops[p.first+i] = p.cells[stop]
		}
	}
	if !whole && cold {
		p.openWindow()
	} else if whole && p.ascent.rounds < ascentRounds {
		p.Bound = max(p.Bound, p.ascent.step(int(p.annealer.bestCost))+p.pelletCost())
	}
}

// pelletCost is the part of any tour's cost that the matrix leaves out: each pellet's own cell.
func (p *Planner) pelletCost() int { return p.spent - int(p.annealer.bestCost) }

// measure adds some rows to the window's distances.
func (p *Planner) measure() {
	index := make(map[grid.Cell]int, len(p.cells))
	for i, c := range p.cells {
		index[c] = i
	}
	for work := 0; work < 10_000 && len(p.distance) < len(p.cells); work += len(p.flood.Touched) {
		i := len(p.distance)
		row, missing := make([]int32, len(p.cells)), len(p.cells)-1
		p.flood.Run(p.Maze, p.cells[i:i+1], func(c grid.Cell) bool {
			if j, ok := index[c]; ok {
				row[j], missing = int32(p.flood.Between(p.Maze, c)), missing-1
			}
			return missing == 0
		})
		p.distance, p.Effort = append(p.distance, row), p.Effort+len(p.flood.Touched)/5000
	}
}

// beginSweep leaves a few pellets to hops, which is quicker for those.
func (p *Planner) beginSweep() {
	if p.pellets <= 20 {
		return
	}
	if s := newSweep(&p.board, p.rng); s != nil {
		p.Method = "a sweep over the corridors"
		prove(p, s, s.estimate, 100, s.walkCost, s.walk)
	}
}

func (p *Planner) beginHops() {
	if p.exact != nil || p.proven != nil || p.pellets >= maxHops {
		return
	}
	h, extra := &hops{p.distance, map[uint64]int32{}}, p.pelletCost()
	p.Method = "a search from pellet to pellet"
	prove(p, h, h.estimate, 10, func(f float64) int { return int(f) + extra }, func(path []hop) []grid.Cell {
		var stops []grid.Cell
		for _, s := range path {
			stops = append(stops, p.cells[s.at])
		}
		return p.connect(stops)
	})
}

// prove sets A* to work on a formulation. The g + h of the node that A* is at never
// falls and never passes the best cost, so every step of it raises the bound.
func prove[S comparable](p *Planner, problem search.Problem[S], h search.Heuristic[S], slice int,
	cost func(float64) int, walk func([]S) []grid.Cell) {
	s := search.New(problem, search.AStar(search.Conventions{}), search.Options[S]{Heuristic: h, MaxNodes: p.maxNodes})
	p.exact = func() {
		for n := 0; n < slice && s.Step(); n++ {
		}
		at := s.Node(s.Now().Current)
		p.Counts, p.Bound = s.Counts(), max(p.Bound, cost(at.G+at.H))
		if s.Status() != search.Running {
			p.exact = nil
		}
		if path, _ := s.Solution(); path != nil {
			p.proven, p.spent = walk(path), p.Bound
		}
	}
}

// connect walks from stop to stop, passing over those that were eaten on the way.
func (p *Planner) connect(stops []grid.Cell) (walk []grid.Cell) {
	eaten, at := make([]bool, len(p.food)), p.start
	for _, stop := range stops[1:] {
		if eaten[stop] {
			continue
		}
		n := len(walk)
		p.flood.Run(p.Maze, []grid.Cell{at}, func(c grid.Cell) bool { return c == stop })
		walk, at = p.flood.AppendPath(walk, p.Maze, stop), stop
		for _, c := range walk[n:] {
			eaten[c] = true
		}
	}
	return walk
}

// Walk returns the cells of the best plan so far, after the start. The planner must be Ready.
func (p *Planner) Walk() []grid.Cell {
	if p.proven != nil {
		return p.proven
	}
	return p.connect(p.stops)
}
