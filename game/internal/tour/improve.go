package tour

import (
	"math/rand/v2"
	"slices"
)

// A matrix holds the cost of the cells strictly between each two stops.
// A route goes from its first stop to its last, by way of all the others.
type matrix [][]int32

// An improver shortens a route by iterated local search: it kicks the route, mends
// it with 2-opt and 3-opt moves, and keeps the result unless that is longer.
type improver struct {
	distance matrix
	near     [][]int // a new link is tried only to these

	order     []int // the route that it is working on
	position  []int // of each stop in order
	cost      int32
	unsettled []int // stops with a new link, where a move may now pay
	work      int   // done in this step
	steps     int

	best     []int
	bestCost int32
}

// newImprover begins with the stops in the order of their numbers.
func newImprover(distance matrix) *improver {
	m := &improver{distance: distance, near: make([][]int, len(distance))}
	for i := range distance {
		m.order = append(m.order, i)
		m.cost += distance[max(i-1, 0)][i]
	}

	m.position = slices.Clone(m.order)
	m.unsettled = slices.Clone(m.order)
	m.best = slices.Clone(m.order)
	m.bestCost = m.cost
	return m
}

// A unit of work is to weigh one move, or to scan so many stops.
const stopsInAUnit = 8

// nearest lists the few stops that are nearest to one, the nearest first.
func (m *improver) nearest(stop int) []int {
	if m.near[stop] != nil {
		return m.near[stop]
	}

	const most = 8
	row := m.distance[stop]
	near := make([]int, 0, most)
	for other, d := range row {
		at := len(near)
		for at > 0 && d < row[near[at-1]] {
			at--
		}
		if other != stop && at < most {
			near = slices.Insert(near[:min(len(near), most-1)], at, other)
		}
	}

	m.near[stop] = near
	m.work += len(row) / stopsInAUnit
	return near
}

// step does about so many units of work.
func (m *improver) step(work int, rng *rand.Rand) {
	const workInATurn = 4
	m.steps++
	for m.work = 0; m.work < work; m.work += workInATurn {
		last := len(m.unsettled) - 1
		if last < 0 { // No move pays any more.
			m.keepOrUndo()
			m.kick(rng)
			continue
		}

		stop := m.unsettled[last]
		m.unsettled = m.unsettled[:last]
		if !m.move(stop, +1) {
			m.move(stop, -1)
		}
	}
}

// keepOrUndo makes the route the best one or, if it is longer than that, goes back to the best.
func (m *improver) keepOrUndo() {
	if m.cost <= m.bestCost {
		m.bestCost = m.cost
		copy(m.best, m.order)
	} else {
		m.cost = m.bestCost
		copy(m.order, m.best)
		m.locate(0, len(m.order)-1)
	}
	m.work += 2 * len(m.order) / stopsInAUnit
}

// kick makes a double bridge, which no one move undoes: it cuts four links
// that lie close together, and takes the three pieces between in the opposite order.
func (m *improver) kick(rng *rand.Rand) {
	const hopsBetweenCuts = 2
	var cuts [4]int
	stop := rng.IntN(len(m.order) - 1)
	for i := range cuts {
		cuts[i] = min(m.position[stop], len(m.order)-2) // The last stop has no link after it.
		for range hopsBetweenCuts {
			near := m.nearest(stop)
			stop = near[rng.IntN(len(near))]
		}
	}

	slices.Sort(cuts[:])
	for i := range 3 {
		m.reverse(cuts[i], cuts[i+1])
	}
	m.reverse(cuts[0], cuts[3])
}

// beside returns the stop after another, or with side -1 before it. It reports false at the route's end.
func (m *improver) beside(stop, side int) (int, bool) {
	if at := m.position[stop] + side; uint(at) < uint(len(m.order)) {
		return m.order[at], true
	}
	return 0, false
}

// A halfMove has cut the link a-b, made the link b-c, and cut the link c-d.
type halfMove struct {
	a, b, c, d int
	side       int   // b is on this side of a
	gain       int32 // what it has saved so far
	hasLoop    bool  // d is on the same side of c, so the stops from b to c now make a loop
}

// move makes the first move that it finds that pays, and reports whether there was one.
// As in Lin and Kernighan's method it cuts a-b, links b-c, cuts c-d, perhaps links d-e and
// cuts e-f, and links back to a. It must have saved something after each new link.
func (m *improver) move(a, side int) bool {
	b, ok := m.beside(a, side)
	if !ok {
		return false
	}

	distance := m.distance
	for _, c := range m.nearest(b) {
		if distance[b][c] >= distance[a][b] {
			break
		}
		for _, turn := range [2]int{-side, side} {
			d, ok := m.beside(c, turn)
			if !ok || m.stepsOn(b, c, side) < 2 {
				continue
			}

			gain := distance[a][b] - distance[b][c] + distance[c][d]
			h := halfMove{a: a, b: b, c: c, d: d, side: side, gain: gain, hasLoop: turn == side}
			if m.finishTwoOpt(&h) || m.finishThreeOpt(&h) {
				return true
			}
		}
	}
	return false
}

// stepsOn counts the steps from one stop to another towards a side, as if the route were a ring.
func (m *improver) stepsOn(from, to, side int) int {
	steps := (m.position[to] - m.position[from]) * side
	if steps < 0 {
		steps += len(m.order)
	}
	return steps
}

// finishTwoOpt links d back to a, if that makes a route and pays.
func (m *improver) finishTwoOpt(h *halfMove) bool {
	if h.hasLoop || h.gain <= m.distance[h.d][h.a] {
		return false
	}
	m.exchange(h.a, h.b, h.d, h.c)
	return true
}

// finishThreeOpt tries to link d to each stop that is near it.
func (m *improver) finishThreeOpt(h *halfMove) bool {
	for _, e := range m.nearest(h.d) {
		m.work++
		if m.distance[h.d][e] >= h.gain {
			break
		}
		if e != h.c && m.finishThrough(h, e) {
			return true
		}
	}
	return false
}

// finishThrough links d to e, cuts e from a stop f beside it, and links f back to a,
// if some f makes that a route and it pays.
func (m *improver) finishThrough(h *halfMove, e int) bool {
	a, b := h.a, h.b
	c, d := h.c, h.d
	eIsBeforeC := m.stepsOn(b, e, h.side) < m.stepsOn(b, c, h.side)
	pays := func(side int) (f int, ok bool) {
		f, ok = m.beside(e, side)
		return f, ok && h.gain-m.distance[d][e]+m.distance[e][f] > m.distance[f][a]
	}

	if !h.hasLoop { // It is two 2-opt moves, one after the other.
		towardsD := -h.side
		if eIsBeforeC {
			towardsD = h.side
		}
		f, ok := pays(towardsD)
		if ok {
			m.exchange(a, b, d, c)
			m.exchange(a, d, f, e)
		}
		return ok
	}

	if !eIsBeforeC { // Only a stop on the loop can open it.
		return false
	}
	if f, ok := pays(h.side); ok { // Two pieces change places.
		m.exchange(a, b, e, f)
		m.exchange(b, f, c, d)
		m.exchange(a, e, f, d)
		return true
	}
	if f, ok := pays(-h.side); ok && e != b { // Two pieces turn round.
		m.exchange(a, b, f, e)
		m.exchange(b, e, c, d)
		return true
	}
	return false
}

// exchange is a 2-opt move: links a-b and c-d become a-c and b-d.
func (m *improver) exchange(a, b, c, d int) {
	i, j := min(m.position[a], m.position[b]), min(m.position[c], m.position[d])
	m.reverse(min(i, j), max(i, j))
}

// reverse turns round the stops after position i, up to j.
func (m *improver) reverse(i, j int) {
	if i == j {
		return
	}
	// The links from a to b and from c to d become links from a to c and from b to d.
	a, b := m.order[i], m.order[i+1]
	c, d := m.order[j], m.order[j+1]
	m.cost += m.distance[a][c] + m.distance[b][d] - m.distance[a][b] - m.distance[c][d]
	for _, stop := range [4]int{a, b, c, d} {
		if !slices.Contains(m.unsettled, stop) {
			m.unsettled = append(m.unsettled, stop)
		}
	}
	slices.Reverse(m.order[i+1 : j+1])
	m.locate(i+1, j)
	m.work += (j - i) / stopsInAUnit
}

// locate brings position up to date for a part of the route.
func (m *improver) locate(from, to int) {
	for i, stop := range m.order[from : to+1] {
		m.position[stop] = from + i
	}
}
