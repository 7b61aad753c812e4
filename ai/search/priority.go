package search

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

type ranked struct {
	f, tie float64
	id     NodeID
}

func (a ranked) before(b ranked) bool {
	if a.f != b.f {
		return a.f < b.f
	}
	if a.tie != b.tie {
		return a.tie > b.tie
	}
	return a.id < b.id
}

func (q *priorityQueue) rank(e Entry) ranked {
	r := ranked{f: q.f(e.G, e.H), id: e.ID}
	if q.largerG {
		r.tie = e.G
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
		if child+1 < len(heap) && heap[child+1].before(heap[child]) {
			child++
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
