package search

import (
	"math"
	"math/bits"
)

// priorityQueue is a binary heap with two short cuts, which never change the order.
//
// A well-informed search mostly pushes nodes that beat everything waiting, and
// pops them again at once. Those go on a stack. Nodes that must wait go in
// buckets if their numbers are whole, and join the stack a bucket at a time.
type priorityQueue struct {
	f       func(g, h float64) float64
	largerG bool

	front []ranked // sorted, best last; all are before every bucket
	later buckets
	heap  []ranked // whatever fits neither
}

// A ranked entry is one long number, lowest first: f, then the tie-break, then age.
type ranked struct {
	f, tie uint64
	id     NodeID
}

// lead is 1 if a comes before b, and 0 otherwise. It subtracts and keeps the
// borrow: a branch here would be mispredicted half of the time.
func (a ranked) lead(b ranked) int {
	_, borrow := bits.Sub64(uint64(a.id), uint64(b.id), 0)
	_, borrow = bits.Sub64(a.tie, b.tie, borrow)
	_, borrow = bits.Sub64(a.f, b.f, borrow)
	return int(borrow)
}

func (a ranked) before(b ranked) bool { return a.lead(b) == 1 }

// ordinal maps numbers to integers in the same order.
func ordinal(x float64) uint64 {
	n := math.Float64bits(x + 0) // adding 0 turns -0 into 0
	return n ^ (uint64(int64(n)>>63) | 1<<63)
}

func rank(f, tie float64, id NodeID) ranked { return ranked{ordinal(f), ^ordinal(tie), id} }

// keys returns an entry's f, of which the lowest is first, and its tie-break, of which the highest is.
func (q *priorityQueue) keys(e Entry) (f, tie float64) {
	if q.largerG {
		tie = e.G
	}
	return q.f(e.G, e.H), tie
}

func (q *priorityQueue) Before(a, b Entry) bool {
	fa, tieA := q.keys(a)
	fb, tieB := q.keys(b)
	return rank(fa, tieA, a.ID).before(rank(fb, tieB, b.ID))
}

func (q *priorityQueue) Clear() {
	q.front, q.heap = q.front[:0], q.heap[:0]
	q.later.clear()
}

func (q *priorityQueue) Push(e Entry) {
	const maxShift = 8 // keeps a push O(log n)
	f, tie := q.keys(e)
	if q.later.add(f, tie, e.ID) {
		return
	}
	r, i := rank(f, tie, e.ID), len(q.front)
	if len(q.heap) > 0 && q.heap[0].before(r) || i > maxShift && q.front[i-maxShift].before(r) || !q.later.keepAbove(f) {
		q.pushHeap(r)
		return
	}
	q.front = append(q.front, r)
	for ; i > 0 && q.front[i-1].before(r); i-- {
		q.front[i] = q.front[i-1]
	}
	q.front[i] = r
}

func (q *priorityQueue) Pop() NodeID {
	if len(q.front) == 0 {
		q.front = q.later.takeLowest(q.front)
	}
	last := len(q.front) - 1
	if last < 0 || len(q.heap) > 0 && q.heap[0].before(q.front[last]) {
		return q.popHeap()
	}
	id := q.front[last].id
	q.front = q.front[:last]
	return id
}

func (q *priorityQueue) popHeap() NodeID {
	id, last := q.heap[0].id, q.heap[len(q.heap)-1]
	heap := q.heap[:len(q.heap)-1]
	q.heap = heap
	if len(heap) == 0 {
		return id
	}
	// The last entry nearly always belongs at the bottom, so sink the hole
	// all the way first: that is one comparison a level instead of two.
	hole := 0
	for child := 1; child < len(heap); child = 2*hole + 1 {
		if child+1 < len(heap) {
			child += heap[child+1].lead(heap[child])
		}
		heap[hole], hole = heap[child], child
	}
	q.rise(hole, last)
	return id
}

func (q *priorityQueue) pushHeap(r ranked) {
	q.heap = append(q.heap, r)
	q.rise(len(q.heap)-1, r)
}

// rise moves a hole up the heap until r can fill it.
func (q *priorityQueue) rise(hole int, r ranked) {
	heap := q.heap
	for hole > 0 && r.before(heap[(hole-1)/2]) {
		heap[hole], hole = heap[(hole-1)/2], (hole-1)/2
	}
	heap[hole] = r
}
