package tour

import (
	"math"
	"slices"
)

// Weights are whole numbers, so that every machine finds the same bound.
const (
	unit  = 1 << 12 // the weight of a cost of 1
	heavy = 1 << 48 // more than any route: added to a link that is barred, and taken from one that is required
)

// A link joins two stops.
type link struct{ from, to int }

// An ascent raises a lower bound by Held and Karp's method (1971).
//
// A route is a spanning tree with two links at every stop but its ends. Tolls on
// the stops add the same to every route, but change which tree is cheapest; so
// raising them where the tree branches makes it look more like a route.
type ascent struct {
	weight  [][]int64 // of each link
	toll    []int64   // of each stop, which every link to it pays
	drift   []int64   // how each toll has been wanting to move of late
	tree    []link    // the cheapest, under the last tolls
	isRoute bool      // that tree has no branch
}

// An offer is the cheapest link so far from the tree to a stop that is not in it.
type offer struct {
	weight   int64
	from, to int32
}

// spanningTree links the stops by Prim's method. The last stop can only be a leaf.
func (a *ascent) spanningTree() {
	last := len(a.weight) - 1
	offers := make([]offer, last-1)
	for i := range offers {
		offers[i] = offer{weight: math.MaxInt64, to: int32(i + 1)}
	}

	a.tree = a.tree[:0]
	newest := int32(0)
	for len(offers) > 0 {
		pick := a.bestOffer(offers, newest)
		a.tree = append(a.tree, link{int(offers[pick].from), int(offers[pick].to)})
		newest = offers[pick].to
		offers[pick] = offers[len(offers)-1]
		offers = offers[:len(offers)-1]
	}

	finish := 1
	for i := 2; i < last; i++ {
		if a.weight[last][i]+a.toll[i] < a.weight[last][finish]+a.toll[finish] {
			finish = i
		}
	}
	a.tree = append(a.tree, link{finish, last})
}

// bestOffer lowers the offers that the tree's newest stop can beat, and returns the index of the cheapest.
func (a *ascent) bestOffer(offers []offer, newest int32) (pick int) {
	row, toll := a.weight[newest], a.toll
	paid := toll[newest]
	least := int64(math.MaxInt64)
	for i := range offers {
		o := &offers[i]
		if w := row[o.to] + paid + toll[o.to]; w < o.weight {
			o.weight = w
			o.from = newest
		}
		if o.weight < least {
			pick, least = i, o.weight
		}
	}
	return pick
}

// fullStride is the stride that aims to reach the target in one step.
const fullStride = 1000

// step returns a weight that no route can beat. Then it moves the tolls, to take that weight
// towards a target. stride says how far, as a part of fullStride.
func (a *ascent) step(target, stride int64) (bound int64) {
	a.spanningTree()
	for _, l := range a.tree {
		w := a.weight[l.from][l.to]
		if w >= heavy { // It needs a link that is barred, so there is no route at all.
			return heavy
		}
		if w < 0 { // The link is required.
			w += heavy
		}
		bound += w
	}

	excess := a.excessLinks()
	a.isRoute = true
	for i, e := range excess {
		bound += e * a.toll[i]
		a.isRoute = a.isRoute && e == 0
	}

	a.moveTolls(excess, (target-bound)*stride/fullStride)
	return bound
}

// excessLinks returns how many more links each stop has in the tree than it would have in a route.
func (a *ascent) excessLinks() []int64 {
	excess := slices.Repeat([]int64{-2}, len(a.toll))
	excess[0] = -1
	excess[len(excess)-1] = -1
	for _, l := range a.tree {
		excess[l.from]++
		excess[l.to]++
	}
	return excess
}

// moveTolls raises the tolls where the tree has too many links, and lowers them where it has too few.
// It aims to raise the bound by gain.
func (a *ascent) moveTolls(excess []int64, gain int64) {
	const oneLink = 256 // of drift, which is a whole number too
	const newTenths = 3 // Drift is an average of old and new excess, or the tolls would zigzag.

	norm := int64(1)
	for i, e := range excess {
		a.drift[i] += (e*oneLink - a.drift[i]) * newTenths / 10
		norm += e * e
	}
	for i, d := range a.drift {
		a.toll[i] += gain * d / oneLink / norm
	}
}
