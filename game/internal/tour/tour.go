// Package tour finds the cheapest walk that eats every pellet. It has a plan
// almost at once, and then works on two fronts until they meet: a better plan,
// and a higher bound under all plans. docs/tours.md explains how.
//
// Start with [Planner.Step]. It uses three methods:
//
//   - Local search finds better plans: improve.go.
//   - Branch and bound raises the bound on open floor: branch.go, with the spanning trees of bound.go.
//   - The sweep solves a board of corridors exactly: sweep.go, with corridor.go, boundary.go and order.go.
package tour

import (
	"math/rand/v2"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/internal/flood"
)

// A board is a maze, the cell to start from, and whether each cell has a pellet.
type board struct {
	*grid.Maze
	start grid.Cell
	food  []bool
}

func (b *board) cost(c grid.Cell) int { return b.Terrain[c].Cost() }

// These are budgets, in units of Effort.
const (
	shortBudget = 400 // about half a second, after which little is gained on open floor
	longBudget  = 8 * shortBudget
)

// floodedInAStep is about how many cells the floods of one Step may touch.
const floodedInAStep = 20_000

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

	uneaten []bool // by cell, while the first plan is being made
	pellets int
	stops   []grid.Cell // the start, and then the pellets in the best order so far
	spent   int         // the cost of going from stop to stop
	proven  []grid.Cell // the walk that an exact search found

	// The window is the run of stops whose order is being improved: see window.go.
	first    int         // it begins at this stop
	cells    []grid.Cell // its stops, in the order that they had when it was opened
	distance matrix      // between those
	outside  int         // the part of spent that is not in those distances
	improver *improver   // nil until they are all measured
	prover   *prover     // if the window is the whole tour
	credit   int         // the work that the prover may still do

	sweep    *sweep              // if the board allows one, until it ends
	sweeping *search.Search[cut] // A* on the sweep
}

// New begins on a tour of pellets that can all be reached. bound is any known lower bound,
// and maxNodes is the budget of the sweep.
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
	const closePercent = 2
	mayBeFarOff := 100*(p.spent-p.Bound) > closePercent*p.Bound
	if p.sweep != nil && (p.sweep.likely() || mayBeFarOff) {
		return longBudget
	}
	return max(shortBudget, min(p.pellets/2, longBudget))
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
	case p.spent <= p.Bound: // There is nothing left to do.
	case p.sweep != nil && (p.sweep.likely() || p.Effort > shortBudget):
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
	const workToBeginAFlood = 20
	isUneaten := func(c grid.Cell) bool { return p.uneaten[c] }

	for work := 0; work < floodedInAStep && !p.Ready(); {
		lastStop := p.stops[len(p.stops)-1:]
		next := p.flood.Run(p.Maze, lastStop, isUneaten)
		p.stops = append(p.stops, next)
		p.spent += int(p.flood.Cost[next])
		p.uneaten[next] = false
		work += len(p.flood.Touched) + workToBeginAFlood
	}
}

// beginSweep prepares a sweep, unless there are so few pellets that the prover is quicker.
func (p *Planner) beginSweep() {
	const fewPellets = 20
	if p.pellets > fewPellets {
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

	const nodesInASlice = 800
	s := p.sweeping
	for n := 0; n < nodesInASlice && s.Step(); n++ {
	}

	at := s.Node(s.Now().Current)
	p.Counts = s.Counts()
	p.Bound = max(p.Bound, p.sweep.walkCost(at.G+at.H))
	if path, _ := s.Solution(); path != nil {
		p.proven = p.sweep.walk(path)
		p.spent = p.Bound
	}
	if s.Status() != search.Running {
		p.sweep = nil
	}
}

// connect walks from stop to stop, passing over those that were eaten on the way.
func (p *Planner) connect(stops []grid.Cell) (walk []grid.Cell) {
	eaten := make([]bool, len(p.food))
	at := p.start
	for _, stop := range stops[1:] {
		if eaten[stop] {
			continue
		}

		n := len(walk)
		p.flood.Run(p.Maze, []grid.Cell{at}, func(c grid.Cell) bool { return c == stop })
		walk = p.flood.AppendPath(walk, p.Maze, stop)
		at = stop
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
