package tour

import (
	"math"
	"math/rand/v2"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
)

// A sweep is the problem of choosing a way for each corridor in turn, so that
// together they make one walk from the start through every pellet.
// docs/tours.md explains it.
//
// The direction of a pass is not known until the end, so a pass between two
// cells is charged the cost of both, and the finish once more. That comes to
// twice the walk's cost, plus the start's.
type sweep struct {
	*board
	corridors []corridor
	states    float64   // a guess at how many there are
	layers    []layer   // one for each corridor
	needed    int       // all that must be visited lies in this many layers
	rest      []float64 // the least that the layers from each on can cost
}

// A layer is what one corridor does to the boundary.
type layer struct {
	slots  [2]int    // of its ends
	leaves []leaving // those ends, if it is their last corridor
}

// A leaving junction has all its corridors decided, and so it leaves the boundary.
type leaving struct {
	slot int
	cell grid.Cell
}

// A cut is a state: how many corridors are decided, and all that matters about those decisions.
type cut struct {
	boundary uint64 // a packed boundary
	layer    int64
}

// newSweep returns nil if the board is too open for one.
func newSweep(b *board, rng *rand.Rand) *sweep {
	junctions, corridors := b.network().corridors()
	states, ok := sweepOrder(len(junctions), corridors, rng)
	if !ok {
		return nil
	}

	s := &sweep{board: b, corridors: corridors, states: states, layers: layersOf(junctions, corridors)}
	mustBeVisited := func(c grid.Cell) bool { return b.food[c] || c == b.start }
	for k, c := range corridors {
		corridors[k].ways = b.ways(c.cells)
		if slices.ContainsFunc(c.cells, mustBeVisited) {
			s.needed = k + 1
		}
	}
	s.estimateRest()
	return s
}

// layersOf gives each junction a slot of the boundary, from its first corridor to its last.
func layersOf(junctions []grid.Cell, corridors []corridor) []layer {
	lastCorridor := make([]int, len(junctions))
	for k, c := range corridors {
		for _, j := range c.ends {
			lastCorridor[j] = k
		}
	}

	const free = -1
	junctionIn := slices.Repeat([]int{free}, maxWidth) // by slot
	layers := make([]layer, len(corridors))
	for k, c := range corridors {
		l := &layers[k]
		for side, j := range c.ends {
			if !slices.Contains(junctionIn, j) {
				junctionIn[slices.Index(junctionIn, free)] = j
			}
			l.slots[side] = slices.Index(junctionIn, j)
		}
		for side, j := range c.ends {
			slot := l.slots[side]
			if lastCorridor[j] == k && junctionIn[slot] == j { // A loop has one junction at both ends.
				junctionIn[slot] = free
				l.leaves = append(l.leaves, leaving{slot: slot, cell: junctions[j]})
			}
		}
	}
	return layers
}

// estimateRest sums each corridor's cheapest way.
func (s *sweep) estimateRest() {
	s.rest = make([]float64, len(s.corridors)+1)
	for k, c := range slices.Backward(s.corridors) {
		cheapest := slices.MinFunc(c.ways, func(a, b way) int { return a.cost - b.cost })
		s.rest[k] = s.rest[k+1] + float64(cheapest.cost)
	}
}

// likely reports whether the sweep should end within a few seconds.
func (s *sweep) likely() bool {
	const statesInAFewSeconds = 1e6
	return s.states < statesInAFewSeconds
}

func (s *sweep) Start() cut             { return cut{} }
func (s *sweep) IsGoal(c cut) bool      { return int(c.layer) == len(s.layers) }
func (s *sweep) estimate(c cut) float64 { return s.rest[c.layer] }

// AppendEdges appends an edge for each way through the next corridor that can still lead to a tour.
func (s *sweep) AppendEdges(dst []search.Edge[cut], c cut) []search.Edge[cut] {
	b := unpack(c.boundary)
	ways := s.corridors[c.layer].ways
	for i := range ways {
		if edge, ok := s.choose(b, int(c.layer), &ways[i]); ok {
			dst = append(dst, edge)
		}
	}
	return dst
}

// choose applies a way through corridor k to a boundary, and reports false if no tour can come of that.
func (s *sweep) choose(b boundary, k int, w *way) (edge search.Edge[cut], ok bool) {
	if w.finishes && b.finished {
		return edge, false
	}
	b.addWay(s.layers[k].slots, w.effect)
	edge.Cost = float64(w.cost)

	closedGroups := 0
	for _, j := range s.layers[k].leaves {
		group, odd := b.remove(j.slot)
		switch {
		case j.cell == s.start && odd: // as it should be
		case j.cell == s.start: // the tour would end where it began, after its last pellet
			return edge, false
		case group == 0 && s.food[j.cell]: // a pellet is missed
			return edge, false
		case odd && (b.finished || !s.food[j.cell]): // the tour would have a second finish, or a pointless one
			return edge, false
		case odd: // a walk has an odd number of passes only at its two ends
			b.finished = true
			edge.Cost += float64(s.cost(j.cell))
		}
		if group != 0 && !slices.Contains(b.group[:], group) {
			closedGroups++
		}
	}

	decided := k + 1
	if closedGroups > 0 { // Nothing can join that group now, so it must be the whole tour.
		isOnlyGroup := closedGroups == 1 && b.group == [maxWidth]uint8{}
		edge.To = cut{layer: int64(len(s.layers))}
		return edge, isOnlyGroup && decided >= s.needed
	}
	edge.To = cut{boundary: b.pack(), layer: int64(decided)}
	return edge, decided < len(s.layers)
}

// walk turns a path of cuts into the cells of the tour.
func (s *sweep) walk(path []cut) []grid.Cell {
	chosen := make([]way, len(path)-1)
	for k := range chosen {
		least := math.Inf(1)
		for _, w := range s.corridors[k].ways {
			edge, ok := s.choose(unpack(path[k].boundary), k, &w)
			if ok && edge.To == path[k+1] && edge.Cost < least {
				chosen[k], least = w, edge.Cost
			}
		}
	}
	return eulerWalk(s.start, passesOf(s.corridors, chosen))
}

// walkCost turns a cost of the sweep into the cost of a walk, rounded up.
func (s *sweep) walkCost(doubled float64) int { return (int(doubled) - s.cost(s.start) + 1) / 2 }
