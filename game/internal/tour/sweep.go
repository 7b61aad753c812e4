package tour

import (
	"math/rand/v2"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
)

// maxWidth is the most junctions that a boundary can hold.
const maxWidth = 12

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
	states    float64 // a guess at how many there are
	layers    []layer
	needed    int       // all that must be visited lies in this many layers
	rest      []float64 // the least that the layers from each on can cost
}

// A layer is what one corridor does to the boundary.
type layer struct {
	slots  [2]int    // of its ends
	leaves []leaving // those ends, if it is their last corridor
}

type leaving struct {
	slot int
	cell grid.Cell
}

// A cut is a state: how many corridors are decided, and all that matters about those decisions.
type cut struct {
	boundary uint64 // a packed boundary
	layer    int64
}

// A boundary describes the junctions that are half done. Each has a slot.
type boundary struct {
	group    [maxWidth]uint8 // 0 if unvisited; equal for junctions that are connected
	odd      uint16          // a bit for each with an odd number of passes
	finished bool            // the tour's end is placed
}

// pack numbers the groups from the left, so that equal boundaries are equal numbers.
func (b *boundary) pack() uint64 {
	var renumbered [16]uint8
	code, groups := uint64(b.odd)<<(4*maxWidth), uint8(0)
	for i, g := range b.group {
		if g != 0 && renumbered[g] == 0 {
			groups++
			renumbered[g] = groups
		}
		code |= uint64(renumbered[g]) << (4 * i)
	}
	if b.finished {
		code |= 1 << 63
	}
	return code
}

func unpack(code uint64) (b boundary) {
	for i := range b.group {
		b.group[i] = uint8(code >> (4 * i) & 15)
	}
	b.odd, b.finished = uint16(code>>(4*maxWidth))&(1<<maxWidth-1), code>>63 == 1
	return b
}

// newSweep returns nil if the board is too open for one.
func newSweep(b *board, rng *rand.Rand) *sweep {
	junctions, corridors := b.corridors()
	states := sweepOrder(len(junctions), corridors, rng)
	if states == 0 {
		return nil
	}
	s := &sweep{board: b, corridors: corridors, states: states,
		layers: make([]layer, len(corridors)), rest: make([]float64, len(corridors)+1)}
	last := make([]int, len(junctions))
	for k, c := range corridors {
		last[c.ends[0]], last[c.ends[1]] = k, k
	}
	slots := slices.Repeat([]int{-1}, maxWidth)
	for k, c := range corridors {
		l := &s.layers[k]
		for side, j := range c.ends {
			if !slices.Contains(slots, j) {
				slots[slices.Index(slots, -1)] = j
			}
			l.slots[side] = slices.Index(slots, j)
		}
		for side, j := range c.ends {
			if last[j] == k && slots[l.slots[side]] == j {
				slots[l.slots[side]], l.leaves = -1, append(l.leaves, leaving{l.slots[side], junctions[j]})
			}
		}
		if slices.ContainsFunc(c.cells, func(cell grid.Cell) bool { return b.food[cell] || cell == b.start }) {
			s.needed = k + 1
		}
		corridors[k].ways = b.ways(c.cells)
	}
	s.estimateRest()
	return s
}

// estimateRest sums each corridor's cheapest way.
func (s *sweep) estimateRest() {
	for k, c := range slices.Backward(s.corridors) {
		cheapest := slices.MinFunc(c.ways, func(a, b way) int { return a.cost - b.cost })
		s.rest[k] = s.rest[k+1] + float64(cheapest.cost)
	}
}

// likely reports whether the sweep should end within a few seconds.
func (s *sweep) likely() bool { return s.states < 1e6 }

func (s *sweep) Start() cut             { return cut{} }
func (s *sweep) IsGoal(c cut) bool      { return int(c.layer) == len(s.layers) }
func (s *sweep) estimate(c cut) float64 { return s.rest[c.layer] }

func (s *sweep) AppendEdges(dst []search.Edge[cut], c cut) []search.Edge[cut] {
	b, ways := unpack(c.boundary), s.corridors[c.layer].ways
	for i := range ways {
		if edge, ok := s.choose(b, int(c.layer), &ways[i]); ok {
			dst = append(dst, edge)
		}
	}
	return dst
}

// choose applies a way to a boundary, and reports false if no tour can come of that.
func (s *sweep) choose(b boundary, k int, w *way) (edge search.Edge[cut], ok bool) {
	l, cost := &s.layers[k], w.cost
	if w.finishes && b.finished {
		return edge, false
	}
	b.finished = b.finished || w.finishes
	for side, slot := range l.slots {
		if w.passes[side] > 0 && b.group[slot] == 0 {
			b.group[slot] = uint8(maxWidth + 1 + side) // a new group: pack uses no number above maxWidth
		}
		b.odd ^= uint16(w.passes[side]&1) << slot
	}
	if keep, merged := b.group[l.slots[0]], b.group[l.slots[1]]; w.joins {
		for i, g := range b.group {
			if g == merged {
				b.group[i] = keep
			}
		}
	}

	closed := 0
	for _, j := range l.leaves {
		group, odd := b.group[j.slot], b.odd>>j.slot&1 == 1
		b.group[j.slot], b.odd = 0, b.odd&^(1<<j.slot)
		switch {
		case j.cell == s.start && odd:
		case j.cell == s.start: // the tour would end where it began, after its last pellet
			return edge, false
		case group == 0 && s.food[j.cell]: // a pellet is missed
			return edge, false
		case odd && (b.finished || !s.food[j.cell]): // the tour would have a second finish, or a pointless one
			return edge, false
		case odd: // a walk has an odd number of passes only at its two ends
			b.finished, cost = true, cost+s.cost(j.cell)
		}
		if group != 0 && !slices.Contains(b.group[:], group) {
			closed++
		}
	}
	if closed > 0 { // nothing can join that group now, so it had better be the whole tour
		whole := closed == 1 && b.group == [maxWidth]uint8{} && k+1 >= s.needed
		return search.Edge[cut]{To: cut{layer: int64(len(s.layers))}, Cost: float64(cost)}, whole
	}
	return search.Edge[cut]{To: cut{b.pack(), int64(k + 1)}, Cost: float64(cost)}, k+1 < len(s.layers)
}

// walk turns a path of cuts into the cells of the tour.
func (s *sweep) walk(path []cut) []grid.Cell {
	chosen := make([]way, len(path)-1)
	for k := range chosen {
		least := -1.0
		for _, w := range s.corridors[k].ways {
			edge, ok := s.choose(unpack(path[k].boundary), k, &w)
			if ok && edge.To == path[k+1] && (least < 0 || edge.Cost < least) {
				chosen[k], least = w, edge.Cost
			}
		}
	}
	return s.euler(s.corridors, chosen)
}

// walkCost turns a cost of the sweep into the cost of a walk, rounded up.
func (s *sweep) walkCost(doubled float64) int { return (int(doubled) - s.cost(s.start) + 1) / 2 }
