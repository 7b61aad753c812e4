package tour

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// An annealer improves an order of stops by random changes, taking a worse
// order less and less often as it cools. The first stop stays first.
type annealer struct {
	distance matrix
	fixedEnd bool // and the last stays last
	near     [][]int

	order, position []int
	cost            int32
	best            []int
	bestCost        int32
	tries, patience int // it has cooled after that many tries
	heat            float64
}

func newAnnealer(distance matrix, fixedEnd bool) *annealer {
	n := len(distance)
	a := &annealer{distance: distance, fixedEnd: fixedEnd, patience: 1500 * n}
	for i := range n {
		a.order = append(a.order, i)
		a.cost += distance[max(i-1, 0)][i]
	}
	for i := range n {
		others := slices.Delete(slices.Clone(a.order), i, i+1)
		slices.SortStableFunc(others, func(p, q int) int { return cmp.Compare(distance[i][p], distance[i][q]) })
		a.near = append(a.near, others[:min(n-1, 12)])
	}
	a.position, a.best, a.bestCost = slices.Clone(a.order), slices.Clone(a.order), a.cost
	a.heat = 0.6 + float64(a.cost)/float64(n)
	return a
}

// link is the distance between the stops at two positions. Past the end it is 0.
func (a *annealer) link(i, j int) int32 {
	if max(i, j) >= len(a.order) {
		return 0
	}
	return a.distance[a.order[i]][a.order[j]]
}

// reverse turns round the stops after position i, up to j.
func (a *annealer) reverse(i, j int) {
	slices.Reverse(a.order[i+1 : j+1])
	for k := i + 1; k <= j; k++ {
		a.position[a.order[k]] = k
	}
}

// step tries some changes, and reports whether it has finished cooling.
func (a *annealer) step(tries int, rng *rand.Rand) (cold bool) {
	n := len(a.order)
	last := n - 1
	if a.fixedEnd {
		last--
	}
	temperature := a.heat * math.Pow(0.15, float64(a.tries%a.patience)/float64(a.patience))
	accept := func(change int32) bool {
		ok := change <= 0 || float64(change) < temperature*rng.ExpFloat64()
		if ok {
			a.cost += change
		}
		return ok
	}
	for range tries {
		i := rng.IntN(n)
		near := a.near[a.order[i]]
		j := a.position[near[rng.IntN(len(near))]]
		switch kind := rng.IntN(16); {
		case kind == 0:
			j = last
		case kind < 8:
			i, j = i-1, j-1
		}
		i, j = min(i, j), max(i, j)
		if i < 0 || j > last || j == i {
			continue
		}
		if k := i + 1 + rng.IntN(j-i); k < j && rng.IntN(2) == 0 {
			// Swap the stretches after i and after k.
			if accept(a.link(i, k+1) + a.link(j, i+1) + a.link(k, j+1) - a.link(i, i+1) - a.link(k, k+1) - a.link(j, j+1)) {
				a.reverse(i, k)
				a.reverse(k, j)
				a.reverse(i, j)
			}
		} else if accept(a.link(i, j) + a.link(i+1, j+1) - a.link(i, i+1) - a.link(j, j+1)) {
			a.reverse(i, j)
		}
		if a.cost < a.bestCost {
			a.best, a.bestCost = append(a.best[:0], a.order...), a.cost
		}
	}
	a.tries += tries
	return a.tries >= a.patience
}
