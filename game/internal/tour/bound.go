package tour

import (
	"math"
	"slices"
)

// A matrix holds the cost of the cells strictly between each two stops.
type matrix [][]int32

// spanningTree links some stops by Prim's method, with a toll added to each
// link at each of its ends, and counts the links at each stop. It reorders stops.
func (m matrix) spanningTree(stops []int, toll []float64, links []int) (total float64) {
	type offer struct {
		cost float64
		from int
	}
	best := slices.Repeat([]offer{{cost: math.Inf(1)}}, len(stops))
	for n := len(stops) - 1; n > 0; n-- {
		newest, pick := stops[n], 0
		for i, stop := range stops[:n] {
			if cost := float64(m[newest][stop]) + toll[newest] + toll[stop]; cost < best[i].cost {
				best[i] = offer{cost, newest}
			}
			if best[i].cost < best[pick].cost {
				pick = i
			}
		}
		total += best[pick].cost
		if links != nil {
			links[stops[pick]]++
			links[best[pick].from]++
		}
		stops[pick], stops[n-1], best[pick] = stops[n-1], stops[pick], best[n-1]
	}
	return total
}

// An ascent raises a lower bound by Held and Karp's method (1971).
//
// A tour is a spanning tree with two links at every stop but its ends. Tolls on
// the stops add the same to every tour, but change which tree is cheapest; so
// raising them where the tree branches makes it look more like a tour.
type ascent struct {
	distance matrix
	toll     []float64
	rounds   int
}

const ascentRounds = 300

// step returns a cost that no order of the stops can beat, given one that some order has.
func (a *ascent) step(achieved int) int {
	n := len(a.distance)
	stops, links := make([]int, n), make([]int, n)
	for i := range stops {
		stops[i] = i
	}
	bound := a.distance.spanningTree(stops, a.toll, links)
	links[0]++
	links[1+slices.Index(a.toll[1:], slices.Min(a.toll[1:]))]++ // the kindest place to finish
	norm := 0.0
	for i, count := range links {
		norm += float64((count - 2) * (count - 2))
		bound -= 2 * a.toll[i]
	}
	bound += a.toll[0] + slices.Min(a.toll[1:])

	stride := 2 * math.Pow(0.98, float64(a.rounds)) * (float64(achieved) - bound) / max(norm, 1)
	for i, count := range links {
		a.toll[i] += stride * float64(count-2)
	}
	a.rounds++
	return int(math.Ceil(bound - 1e-6))
}
