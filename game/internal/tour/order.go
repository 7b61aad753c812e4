package tour

import (
	"math"
	"math/rand/v2"
	"slices"
)

// sweepOrder sorts corridors so that few junctions are half done at any time.
// It tries a greedy order from many places, and returns a guess at the states of the best,
// or 0 if all have too many.
func sweepOrder(junctions int, corridors []corridor, rng *rand.Rand) (states float64) {
	neighbours := make([][]int, junctions)
	for _, c := range corridors {
		if u, v := c.ends[0], c.ends[1]; u != v && !slices.Contains(neighbours[u], v) {
			neighbours[u], neighbours[v] = append(neighbours[u], v), append(neighbours[v], u)
		}
	}
	var best []int
	least := 8e6
	for range min(4*junctions, 40_000/junctions+1) {
		if rank, work := greedyOrder(neighbours, least, rng); work < least {
			best, least = rank, work
		}
	}
	if best == nil {
		return 0
	}
	key := func(c corridor) int {
		u, v := best[c.ends[0]], best[c.ends[1]]
		return max(u, v)*junctions + min(u, v)
	}
	slices.SortStableFunc(corridors, func(a, b corridor) int { return key(a) - key(b) })
	return least
}

// greedyOrder always takes the junction that widens the boundary least. It
// returns each one's rank and a guess at the work, or gives up at a limit.
func greedyOrder(neighbours [][]int, limit float64, rng *rand.Rand) (rank []int, work float64) {
	rank = make([]int, len(neighbours))
	open := make([]int, len(neighbours)) // how many neighbours of each are not yet taken
	for v := range open {
		open[v] = len(neighbours[v])
	}
	candidates, width := []int{rng.IntN(len(neighbours))}, 0
	growth := func(v int) int {
		n := min(open[v], 1)
		for _, u := range neighbours[v] {
			if rank[u] > 0 && open[u] == 1 {
				n--
			}
		}
		return n
	}
	ageWeight := rng.NormFloat64() // some boards want the oldest candidate, and some the newest
	for n := 1; len(candidates) > 0; n++ {
		pick, least := 0, math.Inf(1)
		for i, v := range candidates {
			lateness := ageWeight * float64(i) / float64(len(candidates))
			score := 3*float64(growth(v)) + float64(open[v]) + lateness + rng.Float64()
			if score < least {
				pick, least = i, score
			}
		}
		v := candidates[pick]
		work += math.Pow(4, float64(width+1))
		if width+1 > maxWidth || work >= limit {
			return nil, math.Inf(1)
		}
		width += growth(v)
		rank[v] = n
		candidates = slices.Delete(candidates, pick, pick+1)
		for _, u := range neighbours[v] {
			open[u]--
			if rank[u] == 0 && !slices.Contains(candidates, u) {
				candidates = append(candidates, u)
			}
		}
	}
	return rank, work
}
