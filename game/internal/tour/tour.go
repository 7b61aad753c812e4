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
const window = 2000

// brief is the Effort that open floor gets: about half a second, after which little is gained.
const brief = 400

// A Planner works on one tour, a little at each Step. Its answers depend only on the number of steps.
type Planner struct {
	// Bound is a cost that no tour can beat.
	Bound int
	// Method names the formulation that is, or was last, at work on a proof.
	Method string
	// Counts is that search's work.
	Counts search.Counts
	// Effort measures the work of improving and proving, in units of a millisecond or so.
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
	outside  int // the part of spent that is not in the window's distances
	improver *improver
	prover   *prover // if the window is the whole tour
	credit   int     // the work that the prover may still do

	sweep    *sweep // if the board allows one, until it ends
	sweeping *search.Search[cut]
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

// Budget is the Effort worth spending. A sweep gets longer if it is likely to end, or the plan may be 2% off.
func (p *Planner) Budget() int {
	if p.sweep != nil && (p.sweep.likely() || 50*(p.spent-p.Bound) > p.Bound) {
		return 8 * brief
	}
	return max(brief, min(p.pellets/2, 8*brief))
}

// Step does a few milliseconds of work at most. It reports false once the plan is proven best.
func (p *Planner) Step() bool {
	switch {
	case !p.Ready():
		p.nearestFirst()
		if p.Ready() && p.spent > p.Bound {
			p.openWindow()
			p.beginSweep()
		}
	case p.spent <= p.Bound:
	case p.sweep != nil && (p.sweep.likely() || p.Effort > brief):
		p.improve()
		p.sweepOn()
	default:
		p.improve()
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
		p.stops = append(p.stops, next)
		p.spent += int(p.flood.Cost[next])
		p.uneaten[next] = false
	}
}

// openWindow picks the stops to improve next: all of them, if they fit.
func (p *Planner) openWindow() {
	size := len(p.stops)
	if size > window {
		size = 200
		p.first = min(max(p.rng.IntN(len(p.stops))-size/2, 0), len(p.stops)-size)
	}
	p.cells = slices.Clone(p.stops[p.first : p.first+size])
	p.distance = nil
	p.improver = nil
}

// improve works on the window: on its distances, and then on its order and its bound.
func (p *Planner) improve() {
	if p.improver == nil {
		p.measure()
		return
	}
	p.Effort++
	p.improver.step(10_000, p.rng)
	p.adopt(p.improver.best)
	if p.prover == nil {
		if p.improver.steps == 10 {
			p.openWindow()
		}
		return
	}
	n := len(p.cells)
	for p.credit += 100_000; p.credit > 0 && p.Bound < p.spent; p.credit -= n * (n/2 + 40) {
		if route := p.prover.step(p.spent - p.outside); route != nil {
			p.adopt(route)
		}
		p.Bound = max(p.Bound, p.outside+p.prover.lowest(p.spent-p.outside))
	}
	if p.sweeping == nil {
		p.Counts = p.prover.counts
	}
}

// adopt takes an order for the window's stops, if it is better.
func (p *Planner) adopt(route []int) {
	cost := p.outside
	for i, stop := range route[1:] {
		cost += int(p.distance[route[i]][stop])
	}
	if cost < p.spent {
		p.spent = cost
		for i, stop := range route[:len(p.cells)] {
			p.stops[p.first+i] = p.cells[stop]
		}
	}
}

// measure adds some rows to the window's distances, and sets to work on them once they are complete.
func (p *Planner) measure() {
	whole, index := len(p.cells) == len(p.stops), make(map[grid.Cell]int, len(p.cells))
	for i, c := range p.cells {
		index[c] = i
	}
	work := 0
	for work < 20_000 && len(p.distance) < len(p.cells) {
		i := len(p.distance)
		row, missing := make([]int32, len(p.cells)), len(p.cells)-1
		p.flood.Run(p.Maze, p.cells[i:i+1], func(c grid.Cell) bool {
			if j, ok := index[c]; ok {
				row[j], missing = int32(p.flood.Between(p.Maze, c)), missing-1
			}
			return missing == 0
		})
		p.distance, work = append(p.distance, row), work+len(p.flood.Touched)
	}
	if !whole { // the whole is measured once, whatever that takes
		p.Effort += work / 20_000
	}
	if len(p.distance) < len(p.cells) {
		return
	}
	if p.first+len(p.cells) == len(p.stops) { // the tour may end anywhere, so add a last stop that is beside all
		for i := range p.distance {
			p.distance[i] = append(p.distance[i], 0)
		}
		p.distance = append(p.distance, make([]int32, len(p.cells)+1))
	}
	p.improver = newImprover(p.distance)
	p.outside = p.spent - int(p.improver.cost)
	if whole {
		p.prover = newProver(p.distance)
	}
}

// beginSweep leaves a few pellets to the prover, which is quicker for those.
func (p *Planner) beginSweep() {
	if p.pellets > 20 {
		p.sweep = newSweep(&p.board, p.rng)
	}
}

// sweepOn gives the sweep a slice of A*. The g + h of the node that A* is at never
// falls and never passes the best cost, so every step of it raises the bound.
func (p *Planner) sweepOn() {
	if p.sweeping == nil {
		p.Method = "a sweep over the corridors"
		options := search.Options[cut]{Heuristic: p.sweep.estimate, MaxNodes: p.maxNodes}
		p.sweeping = search.New(p.sweep, search.AStar(search.Conventions{}), options)
	}
	s := p.sweeping
	for n := 0; n < 800 && s.Step(); n++ {
	}
	at := s.Node(s.Now().Current)
	p.Counts, p.Bound = s.Counts(), max(p.Bound, p.sweep.walkCost(at.G+at.H))
	if path, _ := s.Solution(); path != nil {
		p.proven, p.spent = p.sweep.walk(path), p.Bound
	}
	if s.Status() != search.Running {
		p.sweep = nil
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
