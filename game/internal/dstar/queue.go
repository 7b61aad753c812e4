package dstar

import (
	"container/heap"

	"searchlab/game/grid"
)

// A key is A*'s f, and then g.
type key struct{ f, g float64 }

func (a key) less(b key) bool {
	if a.f != b.f {
		return a.f < b.f
	}
	return a.g < b.g
}

type entry struct {
	cell grid.Cell
	key  key
}

// A queue is a heap of cells in which any can be moved or removed.
type queue struct {
	entries []entry
	place   []int // of each cell in entries, from 1
}

// put adds a cell, or changes its key if it is there already.
func (q *queue) put(c grid.Cell, k key) {
	if i := q.place[c] - 1; i >= 0 {
		q.entries[i].key = k
		heap.Fix(q, i)
	} else {
		heap.Push(q, entry{c, k})
	}
}

func (q *queue) remove(c grid.Cell) {
	if i := q.place[c] - 1; i >= 0 {
		heap.Remove(q, i)
	}
}

// The rest is what container/heap needs.

func (q *queue) Len() int           { return len(q.entries) }
func (q *queue) Less(i, j int) bool { return q.entries[i].key.less(q.entries[j].key) }

func (q *queue) Swap(i, j int) {
	q.entries[i], q.entries[j] = q.entries[j], q.entries[i]
	q.place[q.entries[i].cell] = i + 1
	q.place[q.entries[j].cell] = j + 1
}

func (q *queue) Push(e any) {
	q.entries = append(q.entries, e.(entry))
	q.place[e.(entry).cell] = len(q.entries)
}

func (q *queue) Pop() any {
	last := len(q.entries) - 1
	q.place[q.entries[last].cell] = 0
	q.entries = q.entries[:last]
	return nil
}
