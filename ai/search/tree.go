package search

import "slices"

// A NodeID names a node of a search tree. Nodes are numbered as they are made.
type NodeID int32

// None is the parent of a root.
const None NodeID = -1

// A Node is a path from the start. Many nodes can end in the same state.
type Node struct {
	G, H   float64 // the cost of the path, and the estimate of the rest
	Parent NodeID
	Depth  int32
	Fate   Fate
	// Backward nodes grow from a goal, and their G is the cost to it.
	Backward bool

	// left is the step at which it left the frontier. Nodes are numbered in the order in which
	// they join the frontier, so this stamp is enough to rebuild any earlier moment.
	left int32
}

// Left returns the step at which a node left the frontier. It means nothing while the node is Waiting.
func (n Node) Left() int { return int(n.left) }

// Fate is what has become of a node.
type Fate uint8

const (
	Waiting   Fate = iota // on the frontier
	Expanded              // explored, and its successors generated
	Goal                  // passed the goal test
	AtLimit               // explored, but a limit kept it from being expanded
	Replaced              // left the frontier for another node with its state
	Repeat                // dropped: its state had been seen
	OverBound             // dropped: its g + h is over the bound
	Discarded             // left the frontier unexplored, as when a beam is full
	Joined                // on the solution, as a copy of a Backward node
)

// A Tree is the part of a search that does not depend on the type of its
// states: the nodes, the frontier, the counts and the history.
type Tree struct {
	nodes     arena[Node]
	frontier  Frontier
	counts    Counts
	status    Status
	current   NodeID // the node explored last
	goal      NodeID
	meeting   NodeID  // where the solution turns into a copy of a backward path
	bound     float64 // of this round of a deepening search
	cutOff    bool    // Options.MaxDepth has hidden something
	discarded bool    // a Routine has thrown a node away

	moments arena[moment]
	rounds  []round
}

func (t *Tree) reset() {
	t.nodes.truncate(0)
	t.moments.truncate(0)
	t.frontier.Clear()
	t.rounds = t.rounds[:0]

	t.counts = Counts{}
	t.status = Running
	t.current = None
	t.goal = None
	t.meeting = None
	t.cutOff = false
	t.discarded = false
}

// Status reports how the search stands.
func (t *Tree) Status() Status { return t.status }

// Counts returns the work done so far.
func (t *Tree) Counts() Counts { return t.counts }

// Goal returns the node that passed the goal test, or None.
func (t *Tree) Goal() NodeID { return t.goal }

// CutOff reports whether Options.MaxDepth has kept a node from being expanded.
func (t *Tree) CutOff() bool { return t.cutOff }

// Discarded reports whether a Routine has thrown away a waiting node.
func (t *Tree) Discarded() bool { return t.discarded }

// Len returns the number of nodes in memory.
func (t *Tree) Len() int { return int(t.nodes.len) }

// Node returns a node as it is now. The id must be from 0 to Len()-1.
func (t *Tree) Node(id NodeID) Node { return *t.nodes.at(id) }

// PathTo returns the nodes from the root to id, both included. It returns nil for None.
func (t *Tree) PathTo(id NodeID) []NodeID {
	var path []NodeID
	for ; id != None; id = t.nodes.at(id).Parent {
		path = append(path, id)
	}
	slices.Reverse(path)
	return path
}

// Before reports whether a would leave the frontier before b, if both were on it.
func (t *Tree) Before(a, b NodeID) bool { return t.frontier.Before(t.entry(a), t.entry(b)) }

func (t *Tree) entry(id NodeID) Entry {
	n := t.nodes.at(id)
	return Entry{ID: id, Depth: n.Depth, G: n.G, H: n.H}
}

// take notes that a node has left the frontier to be explored. That begins a step.
func (t *Tree) take(id NodeID, node *Node) {
	t.counts.Explored++
	t.current = id
	t.leave(node, AtLimit) // until it is expanded, or found to be the goal
}

// succeed notes that a node has passed the goal test.
func (t *Tree) succeed(id NodeID) {
	t.nodes.at(id).Fate = Goal
	t.status = Solved
	t.goal = id
}

// retire gives a node its fate, if it is still waiting. It may stay in the Frontier
// until pop meets it, so that no Frontier needs a way to remove from its middle.
func (t *Tree) retire(id NodeID, fate Fate) {
	if id != None {
		t.leave(t.nodes.at(id), fate)
	}
}

// leave is retire for a node that has been looked up already.
func (t *Tree) leave(node *Node, fate Fate) {
	if node.Fate == Waiting {
		node.Fate = fate
		node.left = int32(t.counts.Explored)
		t.counts.Frontier--
	}
}
