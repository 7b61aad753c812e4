package search

import (
	"math"
	"math/bits"
)

// A ranked entry is compared as if it were one long number: f, then the tie-break, then the ID.
// The lowest comes first.
type ranked struct {
	f, tie uint64
	id     NodeID
}

// rank flips the tie-break, since the highest of those comes first.
func rank(f, tie float64, id NodeID) ranked { return ranked{f: ordinal(f), tie: ^ordinal(tie), id: id} }

// ordinal maps numbers to integers in the same order. It flips every bit of a
// negative number, and only the sign of any other.
func ordinal(x float64) uint64 {
	const signBit = 1 << 63
	n := math.Float64bits(x + 0) // adding 0 turns -0 into 0
	return n ^ (uint64(int64(n)>>63) | signBit)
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

func (q *priorityQueue) pushHeap(r ranked) {
	q.heap = append(q.heap, r)
	q.rise(len(q.heap)-1, r)
}

func (q *priorityQueue) popHeap() NodeID {
	best := q.heap[0].id
	last := q.heap[len(q.heap)-1]
	heap := q.heap[:len(q.heap)-1]
	q.heap = heap
	if len(heap) == 0 {
		return best
	}

	// The last entry nearly always belongs at the bottom, so sink the hole
	// all the way first: that is one comparison a level instead of two.
	hole := 0
	for child := 1; child < len(heap); child = 2*hole + 1 {
		if child+1 < len(heap) {
			child += heap[child+1].lead(heap[child]) // the better of the two children
		}
		heap[hole] = heap[child]
		hole = child
	}
	q.rise(hole, last)
	return best
}

// rise moves a hole up the heap until r can fill it.
func (q *priorityQueue) rise(hole int, r ranked) {
	heap := q.heap
	for hole > 0 {
		parent := (hole - 1) / 2
		if !r.before(heap[parent]) {
			break
		}
		heap[hole] = heap[parent]
		hole = parent
	}
	heap[hole] = r
}
