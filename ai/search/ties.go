package search

import (
	"cmp"
	"container/heap"
	"slices"
	"strings"
)

// Ties says which of two nodes with the same priority comes first.
// Names compare without letter case, and if they are equal the older node wins.
type Ties uint8

const (
	ByAge  Ties = iota // or whatever the strategy says
	ByName             // of the state
	ByPath             // name by name, from the start
)

// A namedQueue is a priority queue that breaks ties as an exam does.
type namedQueue struct {
	tree    *Tree
	f       func(g, h float64) float64
	name    func(NodeID) string
	byPath  bool
	entries []Entry
	leaps   []NodeID // an ancestor of each node, spaced so that any other is O(log depth) leaps away
}

func (q *namedQueue) Push(e Entry) { heap.Push(entryHeap{q}, e) }
func (q *namedQueue) Pop() NodeID  { return heap.Pop(entryHeap{q}).(Entry).ID }

func (q *namedQueue) Clear() {
	q.entries = q.entries[:0]
	q.leaps = q.leaps[:0]
}

func (q *namedQueue) Before(a, b Entry) bool {
	order := cmp.Compare(q.f(a.G, a.H), q.f(b.G, b.H))
	if order == 0 && q.byPath {
		order = q.comparePaths(a.ID, b.ID)
	} else if order == 0 {
		order = q.compareNames(a.ID, b.ID)
	}
	return cmp.Or(order, cmp.Compare(a.ID, b.ID)) < 0
}

func (q *namedQueue) compareNames(a, b NodeID) int {
	return strings.Compare(strings.ToLower(q.name(a)), strings.ToLower(q.name(b)))
}

// comparePaths looks only at the place where two paths part, unless their names agree there.
func (q *namedQueue) comparePaths(a, b NodeID) int {
	depth := min(q.depth(a), q.depth(b))
	x, y := q.ancestor(a, depth), q.ancestor(b, depth)
	if x == y { // one path is the beginning of the other
		return cmp.Compare(q.depth(a), q.depth(b))
	}

	// Climb until x and y are siblings.
	for q.parent(x) != q.parent(y) {
		if q.leap(x) != q.leap(y) {
			x, y = q.leap(x), q.leap(y)
		} else {
			x, y = q.parent(x), q.parent(y)
		}
	}

	if order := q.compareNames(x, y); order != 0 {
		return order
	}
	return slices.CompareFunc(q.tree.PathTo(a), q.tree.PathTo(b), q.compareNames)
}

func (q *namedQueue) depth(id NodeID) int32   { return q.tree.nodes.at(id).Depth }
func (q *namedQueue) parent(id NodeID) NodeID { return q.tree.nodes.at(id).Parent }

// ancestor returns the node at some depth on the path to id.
func (q *namedQueue) ancestor(id NodeID, depth int32) NodeID {
	for q.depth(id) > depth {
		if far := q.leap(id); q.depth(far) >= depth {
			id = far
		} else {
			id = q.parent(id)
		}
	}
	return id
}

// leap returns a node's jump pointer (Myers, 1983). It works out those of all older nodes first.
func (q *namedQueue) leap(id NodeID) NodeID {
	for next := NodeID(len(q.leaps)); next <= id; next++ {
		q.leaps = append(q.leaps, q.newLeap(next))
	}
	return q.leaps[id]
}

// newLeap leads to a node's parent or, if two equal leaps begin there, to where those end.
func (q *namedQueue) newLeap(id NodeID) NodeID {
	if id == Start {
		return Start
	}

	parent := max(q.parent(id), Start) // a later round's root has no parent
	once := q.leaps[parent]
	twice := q.leaps[once]
	if q.depth(parent)-q.depth(once) == q.depth(once)-q.depth(twice) {
		return twice
	}
	return parent
}

// winsTie reports whether a new node for a waiting node's state would leave the frontier before it.
func (s *Search[S]) winsTie(state S, g float64, old NodeID) bool {
	q, named := s.frontier.(*namedQueue)
	if !named || s.nodes.at(old).Fate != Waiting {
		return false
	}

	// The frontier compares only nodes of the tree, so the new node joins it for a moment.
	trial := s.add(state, s.current, g, s.nodes.at(old).H, Waiting).ID
	wins := s.Before(trial, old)

	s.nodes.truncate(trial)
	s.states.truncate(trial)
	q.leaps = q.leaps[:min(len(q.leaps), int(trial))]
	return wins
}

// entryHeap adapts a namedQueue to container/heap.
type entryHeap struct{ *namedQueue }

func (h entryHeap) Len() int           { return len(h.entries) }
func (h entryHeap) Less(i, j int) bool { return h.Before(h.entries[i], h.entries[j]) }
func (h entryHeap) Swap(i, j int)      { h.entries[i], h.entries[j] = h.entries[j], h.entries[i] }
func (h entryHeap) Push(e any)         { h.entries = append(h.entries, e.(Entry)) }

func (h entryHeap) Pop() any {
	last := h.entries[len(h.entries)-1]
	h.entries = h.entries[:len(h.entries)-1]
	return last
}
