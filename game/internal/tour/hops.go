package tour

import (
	"math"
	"math/bits"

	"searchlab/ai/search"
)

// maxHops is the most pellets that hops can hold, and more than it can usually manage.
const maxHops = 40

// hops is the problem of ordering the pellets, with the walks between them
// measured beforehand. It suits few pellets on open floor. Stop 0 is the start.
type hops struct {
	distance matrix
	trees    map[uint64]int32 // the spanning tree of each set met so far
}

// A hop is a state: the stop that the agent is at, and a bit for each that is left.
type hop struct{ at, left uint64 }

func (h *hops) Start() hop        { return hop{0, 1<<len(h.distance) - 2} }
func (h *hops) IsGoal(s hop) bool { return s.left == 0 }

func (h *hops) AppendEdges(dst []search.Edge[hop], s hop) []search.Edge[hop] {
	for rest := s.left; rest != 0; rest &= rest - 1 {
		to := uint64(bits.TrailingZeros64(rest))
		dst = append(dst, search.Edge[hop]{To: hop{to, s.left &^ (1 << to)}, Cost: float64(h.distance[s.at][to])})
	}
	return dst
}

// estimate is the nearest stop left, plus a spanning tree of them all.
func (h *hops) estimate(s hop) float64 {
	if s.left == 0 {
		return 0
	}
	var members [maxHops]int
	stops, nearest := members[:0], int32(math.MaxInt32)
	for rest := s.left; rest != 0; rest &= rest - 1 {
		stops = append(stops, bits.TrailingZeros64(rest))
		nearest = min(nearest, h.distance[s.at][bits.TrailingZeros64(rest)])
	}
	tree, known := h.trees[s.left]
	if !known {
		var none [maxHops + 1]float64
		tree = int32(h.distance.spanningTree(stops, none[:], nil))
		h.trees[s.left] = tree
	}
	return float64(nearest + tree)
}
