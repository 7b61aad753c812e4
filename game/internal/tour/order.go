package tour

import (
	"math"
	"math/rand/v2"
	"slices"
)

// sweepOrder sorts corridors so that few junctions are half done at any time.
// It tries a greedy order from many places, and returns a guess at the states of the best.
// It reports false if all have too many.
func sweepOrder(junctions int, corridors []corridor, rng *rand.Rand) (states float64, ok bool) {
	const (
		mostStates         = 8e6
		triesForAJunction  = 4
		mostJunctionsInAll = 40_000 // so that a large board gets few tries
	)
	neighbours := neighboursOf(junctions, corridors)

	var best []int
	states = mostStates
	for range min(triesForAJunction*junctions, mostJunctionsInAll/junctions+1) {
		if rank, guess := greedyOrder(neighbours, states, rng); guess < states {
			best, states = rank, guess
		}
	}
	if best == nil {
		return 0, false
	}

	// A corridor is decided when the later of its two junctions is taken.
	key := func(c corridor) int {
		u, v := best[c.ends[0]], best[c.ends[1]]
		return max(u, v)*junctions + min(u, v)
	}
	slices.SortStableFunc(corridors, func(a, b corridor) int { return key(a) - key(b) })
	return states, true
}

// neighboursOf lists, for each junction, the others that some corridor joins it to.
func neighboursOf(junctions int, corridors []corridor) [][]int {
	neighbours := make([][]int, junctions)
	for _, c := range corridors {
		u, v := c.ends[0], c.ends[1]
		if u != v && !slices.Contains(neighbours[u], v) {
			neighbours[u] = append(neighbours[u], v)
			neighbours[v] = append(neighbours[v], u)
		}
	}
	return neighbours
}

// An ordering is some junctions that have been taken, one after another.
type ordering struct {
	neighbours [][]int
	rank       []int // when each junction was taken, from 1; 0 if it has not been
	untaken    []int // how many neighbours of each are not yet taken
	candidates []int // the junctions that may be next, the oldest first
}

// greedyOrder always takes the junction that widens the boundary least. It returns each one's rank,
// and a guess at the states of a sweep in that order. If the guess reaches a limit, it gives infinity.
func greedyOrder(neighbours [][]int, limit float64, rng *rand.Rand) (rank []int, states float64) {
	const statesForASlot = 4 // roughly
	junctions := len(neighbours)
	o := ordering{neighbours: neighbours, rank: make([]int, junctions), untaken: make([]int, junctions)}
	for v := range o.untaken {
		o.untaken[v] = len(neighbours[v])
	}
	o.candidates = []int{rng.IntN(junctions)}
	ageWeight := rng.NormFloat64() // some boards want the oldest candidate, and some the newest

	width := 0
	for n := 1; len(o.candidates) > 0; n++ {
		pick := o.bestCandidate(ageWeight, rng)
		states += math.Pow(statesForASlot, float64(width+1))
		if width+1 > maxWidth || states >= limit {
			return nil, math.Inf(1)
		}
		width += o.growth(o.candidates[pick])
		o.take(pick, n)
	}
	return o.rank, states
}

// growth returns how much wider the boundary becomes if a junction is taken next.
func (o *ordering) growth(v int) int {
	growth := min(o.untaken[v], 1) // It joins the boundary, unless all its neighbours are taken.
	for _, u := range o.neighbours[v] {
		waitsOnlyForV := o.rank[u] > 0 && o.untaken[u] == 1
		if waitsOnlyForV {
			growth--
		}
	}
	return growth
}

// bestCandidate returns an index of candidates. A little chance makes each try different.
func (o *ordering) bestCandidate(ageWeight float64, rng *rand.Rand) (pick int) {
	const growthWeight = 3
	least := math.Inf(1)
	for i, v := range o.candidates {
		lateness := ageWeight * float64(i) / float64(len(o.candidates))
		score := growthWeight*float64(o.growth(v)) + float64(o.untaken[v]) + lateness + rng.Float64()
		if score < least {
			pick, least = i, score
		}
	}
	return pick
}

// take gives a candidate its rank, and makes its neighbours candidates.
func (o *ordering) take(pick, rank int) {
	v := o.candidates[pick]
	o.rank[v] = rank
	o.candidates = slices.Delete(o.candidates, pick, pick+1)
	for _, u := range o.neighbours[v] {
		o.untaken[u]--
		if o.rank[u] == 0 && !slices.Contains(o.candidates, u) {
			o.candidates = append(o.candidates, u)
		}
	}
}
