package search

// priorityQueue gives the node with the lowest f. That is all that you need to know to follow A*:
// the rest of this file, with heap.go, buckets.go and bucket_sort.go, is only about speed.
//
// It is a binary heap with two short cuts, which never change the order.
//
// A well-informed search mostly pushes nodes that beat everything waiting, and
// pops them again at once. Those go on a stack. Nodes that must wait go in
// buckets if their priority is near, and join the stack a bucket at a time.
type priorityQueue struct {
	f       func(g, h float64) float64
	largerG bool

	front []ranked // sorted, best last; all are before every bucket
	later buckets
	heap  []ranked // whatever fits neither
}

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
	q.front = q.front[:0]
	q.heap = q.heap[:0]
	q.later.clear()
}

func (q *priorityQueue) Push(e Entry) {
	f, tie := q.keys(e)
	if q.later.reaches(f) {
		wheel, place := q.later.wheelFor(f)
		bucket := wheel.open(place)
		*bucket = append(*bucket, bucketed{f: f, tie: tie, id: e.ID})
		return
	}

	r := rank(f, tie, e.ID)
	if q.heapBeats(r) || q.isDeepInFront(r) || !q.later.keepAbove(f) {
		q.pushHeap(r)
		return
	}

	q.front = append(q.front, r)
	settle(q.front, r)
}

func (q *priorityQueue) Pop() NodeID {
	if len(q.front) == 0 && !q.later.areEmpty() {
		q.front = q.later.takeLowest(q.front)
	}

	last := len(q.front) - 1
	if last < 0 || q.heapBeats(q.front[last]) {
		return q.popHeap()
	}
	id := q.front[last].id
	q.front = q.front[:last]
	return id
}

// heapBeats reports whether some node in the heap comes before r.
func (q *priorityQueue) heapBeats(r ranked) bool { return len(q.heap) > 0 && q.heap[0].before(r) }

// isDeepInFront reports whether r could join the front only by shifting many nodes.
// To refuse those keeps a push O(log n).
func (q *priorityQueue) isDeepInFront(r ranked) bool {
	const maxShift = 8
	n := len(q.front)
	return n > maxShift && q.front[n-maxShift].before(r)
}
