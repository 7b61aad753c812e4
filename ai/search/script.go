package search

import "runtime"

// Written makes a Strategy of a search that is written as a plain function.
// The function keeps its own frontier, and tells the Script what it does, so it
// can be stepped and rewound like any other. before orders its waiting
// nodes for display; nil is the oldest first. Set Informed on the result if it reads H.
func Written(routine func(*Script), before func(a, b Entry) bool) Strategy {
	if before == nil {
		before = NewQueue().Before
	}
	return Strategy{Routine: routine, NewFrontier: func() Frontier { return listing(before) }}
}

// A listing is a Frontier that holds nothing, and only knows the order.
type listing func(a, b Entry) bool

func (listing) Push(Entry)               {}
func (listing) Pop() NodeID              { return None }
func (listing) Clear()                   {}
func (l listing) Before(a, b Entry) bool { return l(a, b) }

// Start is the node of the start state, which is waiting when a routine begins.
const Start NodeID = 0

// A StateID stands for a state, whatever its type. Equal states have equal ids.
type StateID int32

// A Successor is a node that has been generated, and is not yet in the tree.
type Successor struct {
	State  StateID
	G, H   float64
	Depth  int32
	parent NodeID
	edge   int // its place among the parent's edges
}

// A Script is what a routine calls to explore and expand nodes. Each call is recorded, as in the loop.
//
// The routine runs on its own goroutine, a step at a time. If it returns with no goal found,
// the status is NoPath if it has tried every node, and otherwise GaveUp.
type Script struct {
	search scripted // nil between steps, so that a search that is dropped can be collected
	resume chan scripted
	paused chan struct{}

	hasExplored bool // this step has explored its node
	untried     int  // explored nodes not expanded, and successors neither added nor skipped
}

// Explore takes a waiting node, which begins a new step, and reports whether that ends
// the search: it is a goal or, for a backward node, the start. The routine should then return.
func (s *Script) Explore(id NodeID) (goal bool) {
	if s.hasExplored {
		s.pause()
	}
	s.hasExplored = true
	s.untried++

	tree := s.search.tree()
	tree.take(id, tree.nodes.at(id))
	if s.Node(id).Backward {
		if s.State(id) == s.State(Start) {
			s.Meet(Start, id)
		}
	} else if s.search.isGoal(id) {
		tree.succeed(id)
	}
	return tree.status == Solved
}

// Expand generates the successors of the node just explored. Give each to Add or to Skip.
// At the depth limit there are none. If they are over the budget, the routine ends here.
func (s *Script) Expand(id NodeID) []Successor {
	successors := s.search.successors(id)
	if s.search.tree().status == GaveUp {
		runtime.Goexit()
	}

	s.untried += len(successors) - 1 // the node itself has now been tried
	return successors
}

// Add puts a successor on the frontier, and returns its node.
func (s *Script) Add(next Successor) NodeID {
	s.untried--
	return s.search.keep(next, Waiting)
}

// Skip drops a successor as a repeat.
func (s *Script) Skip(next Successor) {
	s.untried--
	s.search.keep(next, Repeat)
}

// Replace takes a node off the frontier, if it is there, because a better one has its state.
func (s *Script) Replace(id NodeID) { s.search.tree().retire(id, Replaced) }

// Discard takes a waiting node off the frontier unexplored, and does nothing for None.
// The search can then no longer prove that there is no path.
func (s *Script) Discard(id NodeID) {
	if id == None {
		return
	}
	tree := s.search.tree()
	tree.retire(id, Discarded)
	tree.discarded = true
}

// Node returns a node's costs, depth and parent.
func (s *Script) Node(id NodeID) Node { return s.search.tree().Node(id) }

// State returns a node's state.
func (s *Script) State(id NodeID) StateID { return s.search.stateID(id) }
