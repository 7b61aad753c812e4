package search

import (
	"math"
	"math/bits"
)

// priorityQueue is a binary heap with a short stack in front of it.
//
// A well-informed search mostly pushes nodes that beat everything waiting, and
// pops them again at once. Those go on the stack and never pay for the heap.
type priorityQueue struct {
	f       func(g, h float64) float64
	largerG bool

	front []ranked // sorted, best last; all are before the whole heap
	heap  []ranked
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

func (q *priorityQueue) rank(e Entry) ranked {
	r := ranked{f: ordinal(q.f(e.G, e.H)), id: e.ID}
	if q.largerG {
		r.tie = ^ordinal(e.G)
	}
	return r
}

func (q *priorityQueue) Before(a, b Entry) bool { return q.rank(a).before(q.rank(b)) }
func (q *priorityQueue) Clear()                 { q.front, q.heap = q.front[:0], q.heap[:0] }

func (q *priorityQueue) Push(e Entry) {
	const maxShift = 8 // keeps a push O(log n), amortised
	r := q.rank(e)
	if len(q.heap) > 0 && !r.before(q.heap[0]) {
		q.pushHeap(r)
		return
	}
	if n := len(q.front); n > maxShift && q.front[n-maxShift].before(r) {
		if q.front[0].before(r) {
			q.pushHeap(r)
			return
		}
		for _, waiting := range q.front[:n-maxShift] {
			q.pushHeap(waiting)
		}
		q.front = append(q.front[:0], q.front[n-maxShift:]...)
		q.Push(e)
		return
	}
	i := len(q.front)
	q.front = append(q.front, r)
	for ; i > 0 && q.front[i-1].before(r); i-- {
		q.front[i] = q.front[i-1]
	}
	q.front[i] = r
}

func (q *priorityQueue) Pop() NodeID {
	if last := len(q.front) - 1; last >= 0 {
		id := q.front[last].id
		q.front = q.front[:last]
		return id
	}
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
