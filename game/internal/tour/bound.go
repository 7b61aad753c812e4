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

type link struct{ from, to int }

// An ascent raises a lower bound by Held and Karp's method (1971).
//
// A route is a spanning tree with two links at every stop but its ends. Tolls on
// the stops add the same to every route, but change which tree is cheapest; so
// raising them where the tree branches makes it look more like a route.
type ascent struct {
	weight      [][]int64
	toll, drift []int64
	tree        []link // the cheapest, under the last tolls
	isRoute     bool
}

// spanningTree links the stops by Prim's method. The last can only be a leaf.
func (a *ascent) spanningTree() {
	type offer struct {
		weight   int64
		from, to int32
	}
	last := len(a.weight) - 1
	offers := make([]offer, last-1)
	for i := range offers {
		offers[i] = offer{math.MaxInt64, 0, int32(i + 1)}
	}
	a.tree = a.tree[:0]
	for newest, toll := int32(0), a.toll; len(offers) > 0; offers = offers[:len(offers)-1] {
		row, paid := a.weight[newest], toll[newest]
		pick, least := 0, int64(math.MaxInt64)
		for i := range offers {
			o := &offers[i]
			if w := row[o.to] + paid + toll[o.to]; w < o.weight {
				o.weight, o.from = w, newest
			}
			if o.weight < least {
				pick, least = i, o.weight
			}
		}
		a.tree = append(a.tree, link{int(offers[pick].from), int(offers[pick].to)})
		newest, offers[pick] = offers[pick].to, offers[len(offers)-1]
	}
	finish := 1
	for i := 2; i < last; i++ {
		if a.weight[last][i]+a.toll[i] < a.weight[last][finish]+a.toll[finish] {
			finish = i
		}
	}
	a.tree = append(a.tree, link{finish, last})
}

// step returns a weight that no route can beat. Then it moves the tolls, by a
// stride that is some thousandths of what would take that weight to a target.
func (a *ascent) step(target, stride int64) (bound int64) {
	a.spanningTree()
	excess := slices.Repeat([]int64{-2}, len(a.toll))
	excess[0], excess[len(excess)-1] = -1, -1
	for _, l := range a.tree {
		excess[l.from]++
		excess[l.to]++
		w := a.weight[l.from][l.to]
		if w >= heavy {
			return heavy
		} else if w < 0 {
			w += heavy
		}
		bound += w
	}
	a.isRoute = true
	norm := int64(1)
	for i, e := range excess {
		bound, a.isRoute = bound+e*a.toll[i], a.isRoute && e == 0
		a.drift[i] += (e*256 - a.drift[i]) * 3 / 10 // an average, or the tolls would zigzag
		norm += e * e
	}
	for i, d := range a.drift {
		a.toll[i] += (target - bound) * stride / 1000 * d / 256 / norm
	}
	return bound
}
