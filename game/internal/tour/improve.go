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

	order, position []int
	cost            int32
	unsettled       []int // stops with a new link, where a move may now pay
	work, steps     int

	best     []int
	bestCost int32
}

func newImprover(distance matrix) *improver {
	m := &improver{distance: distance, near: make([][]int, len(distance))}
	for i := range distance {
		m.order = append(m.order, i)
		m.cost += distance[max(i-1, 0)][i]
	}
	m.position, m.unsettled = slices.Clone(m.order), slices.Clone(m.order)
	m.best, m.bestCost = slices.Clone(m.order), m.cost
	return m
}

// nearest lists a stop's neighbours, nearest first.
func (m *improver) nearest(stop int) []int {
	if m.near[stop] == nil {
		const most = 8
		row, near := m.distance[stop], make([]int, 0, most)
		for other, d := range row {
			at := len(near)
			for at > 0 && d < row[near[at-1]] {
				at--
			}
			if other != stop && at < most {
				near = slices.Insert(near[:min(len(near), most-1)], at, other)
			}
		}
		m.near[stop], m.work = near, m.work+len(row)/8
	}
	return m.near[stop]
}

// step does about so much work: a unit is a move weighed.
func (m *improver) step(work int, rng *rand.Rand) {
	m.steps++
	for m.work = 0; m.work < work; m.work += 4 {
		if n := len(m.unsettled) - 1; n >= 0 {
			stop := m.unsettled[n]
			m.unsettled = m.unsettled[:n]
			_ = m.move(stop, 1) || m.move(stop, -1)
			continue
		}
		if m.cost <= m.bestCost {
			m.bestCost = m.cost
			copy(m.best, m.order)
		} else {
			m.cost = m.bestCost
			copy(m.order, m.best)
			m.locate(0, len(m.order)-1)
		}
		m.kick(rng)
		m.work += len(m.order) / 4
	}
}

// kick makes a double bridge, which no one move undoes: it cuts four links
// that lie close together, and takes the three pieces between in the opposite order.
func (m *improver) kick(rng *rand.Rand) {
	var cuts [4]int
	stop := rng.IntN(len(m.order) - 1)
	for i := range cuts {
		cuts[i] = min(m.position[stop], len(m.order)-2)
		for range 2 {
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

// beside returns the stop after another, or with side -1 before it.
func (m *improver) beside(stop, side int) (int, bool) {
	if at := m.position[stop] + side; uint(at) < uint(len(m.order)) {
		return m.order[at], true
	}
	return 0, false
}

// move makes the first move it finds that pays. As in Lin and Kernighan's method it cuts a-b,
// links b-c, cuts c-d, perhaps links d-e and cuts e-f, and links back to a. It must be in profit all the way.
func (m *improver) move(a, side int) bool {
	b, ok := m.beside(a, side)
	if !ok {
		return false
	}
	distance, n := m.distance, len(m.order)
	along := func(stop int) int { // how far on from b, if the route were a ring
		steps := (m.position[stop] - m.position[b]) * side
		if steps < 0 {
			steps += n
		}
		return steps
	}
	for _, c := range m.nearest(b) {
		if distance[b][c] >= distance[a][b] {
			break
		}
		for _, turn := range [2]int{-side, side} {
			d, ok := m.beside(c, turn)
			if !ok || along(c) < 2 {
				continue
			}
			gain := distance[a][b] - distance[b][c] + distance[c][d]
			if turn != side && gain > distance[d][a] {
				m.exchange(a, b, d, c)
				return true
			}
			for _, e := range m.nearest(d) {
				m.work++
				if distance[d][e] >= gain {
					break
				} else if e == c {
					continue
				}
				inside := along(e) < along(c)
				pays := func(side int) (int, bool) {
					f, ok := m.beside(e, side)
					return f, ok && gain-distance[d][e]+distance[e][f] > distance[f][a]
				}
				if turn != side { // two 2-opt moves
					towardsD := -side
					if inside {
						towardsD = side
					}
					if f, ok := pays(towardsD); ok {
						m.exchange(a, b, d, c)
						m.exchange(a, d, f, e)
						return true
					}
				} else if !inside { // b to c is now a loop, and e must open it
				} else if f, ok := pays(side); ok { // two pieces change places
					m.exchange(a, b, e, f)
					m.exchange(b, f, c, d)
					m.exchange(a, e, f, d)
					return true
				} else if f, ok := pays(-side); ok && e != b { // two pieces turn round
					m.exchange(a, b, f, e)
					m.exchange(b, e, c, d)
					return true
				}
			}
		}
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
	m.work += (j - i) / 8
}

func (m *improver) locate(from, to int) {
	for i, stop := range m.order[from : to+1] {
		m.position[stop] = from + i
	}
}
