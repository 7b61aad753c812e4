package tour

import (
	"slices"

	"searchlab/game/grid"
)

// A window of n stops needs n² distances. So a long tour is improved a small window at a time.
const (
	mostStopsInOneWindow = 2000
	smallWindow          = 200
	stepsInASmallWindow  = 10
)

// openWindow picks the stops to improve next: all of them, if they fit.
func (p *Planner) openWindow() {
	size := len(p.stops)
	if size > mostStopsInOneWindow {
		size = smallWindow
		middle := p.rng.IntN(len(p.stops))
		p.first = min(max(middle-size/2, 0), len(p.stops)-size)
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

	const improverWork = 10_000
	p.Effort++
	p.improver.step(improverWork, p.rng)
	p.adopt(p.improver.best)

	if p.prover != nil {
		p.prove()
	} else if p.improver.steps == stepsInASmallWindow {
		p.openWindow()
	}
}

// prove gives branch and bound its share of a step. A round that takes more is paid for by later steps.
func (p *Planner) prove() {
	const proverWork, workForAStop = 100_000, 40
	n := len(p.cells)
	workInARound := n * (n/2 + workForAStop) // A spanning tree looks at each pair of stops.

	p.credit += proverWork
	for p.credit > 0 && p.Bound < p.spent {
		if route := p.prover.step(p.spent - p.outside); route != nil {
			p.adopt(route)
		}
		p.Bound = max(p.Bound, p.outside+p.prover.lowest(p.spent-p.outside))
		p.credit -= workInARound
	}

	if p.sweeping == nil {
		p.Counts = p.prover.counts
	}
}

// adopt takes an order for the window's stops, if it is better.
func (p *Planner) adopt(route []int) {
	cost := p.outside
	for i := 1; i < len(route); i++ {
		cost += int(p.distance[route[i-1]][route[i]])
	}
	if cost >= p.spent {
		return
	}

	p.spent = cost
	for i, stop := range route[:len(p.cells)] {
		p.stops[p.first+i] = p.cells[stop]
	}
}

// measure adds some rows to the window's distances, and sets to work on them once they are complete.
func (p *Planner) measure() {
	stopAt := make(map[grid.Cell]int, len(p.cells))
	for stop, c := range p.cells {
		stopAt[c] = stop
	}

	work := 0
	for work < floodedInAStep && len(p.distance) < len(p.cells) {
		p.distance = append(p.distance, p.distancesFrom(len(p.distance), stopAt))
		work += len(p.flood.Touched)
	}
	if !p.windowIsWhole() { // A whole tour is measured only once, so that is not counted.
		p.Effort += work / floodedInAStep
	}

	if len(p.distance) == len(p.cells) {
		p.beginImproving()
	}
}

func (p *Planner) windowIsWhole() bool { return len(p.cells) == len(p.stops) }

// distancesFrom returns one row of the window's distances. stopAt gives the number of the stop in a cell.
func (p *Planner) distancesFrom(stop int, stopAt map[grid.Cell]int) []int32 {
	row := make([]int32, len(p.cells))
	missing := len(p.cells) - 1
	p.flood.Run(p.Maze, p.cells[stop:stop+1], func(c grid.Cell) bool {
		if other, isStop := stopAt[c]; isStop {
			row[other] = int32(p.flood.Between(p.Maze, c))
			missing--
		}
		return missing == 0
	})
	return row
}

// beginImproving hands the window's distances to an improver and, if it is the whole tour, to a prover.
func (p *Planner) beginImproving() {
	// A route has a fixed last stop, but a tour may end anywhere. So add a stop that is beside all the others.
	endsTheTour := p.first+len(p.cells) == len(p.stops)
	if endsTheTour {
		for i := range p.distance {
			p.distance[i] = append(p.distance[i], 0)
		}
		p.distance = append(p.distance, make([]int32, len(p.cells)+1))
	}

	p.improver = newImprover(p.distance)
	p.outside = p.spent - int(p.improver.cost)
	if p.windowIsWhole() {
		p.prover = newProver(p.distance)
	}
}
