package adversarial

import "slices"

// A Tree records a search, so that it can be replayed one Event at a time.
// The zero value records everything.
type Tree[S, A any] struct {
	// MaxPly, if not 0, bounds the record. Deeper nodes are searched and
	// counted but not kept.
	MaxPly int

	Nodes  []Node[S, A] // Nodes[0] is the root
	Events []Event

	open []visit // the nodes that the search is inside, from the root down
	seen int     // how many nodes it has entered
}

// A Node is a state in the recorded tree.
type Node[S, A any] struct {
	State    S
	Action   A     // what led here
	Parent   int   // -1 for the root
	Children []int // in the order they are tried, pruned ones included
	Events   []int // what happened to it; empty if it was pruned
}

// EventKind tells the moments of a node's search apart.
type EventKind uint8

const (
	Enter    EventKind = iota // the search arrives at an inner node
	Utility                   // it reads a terminal state's utility
	Estimate                  // it evaluates a state at the depth limit
	Update                    // a child's value comes back
	Cut                       // that value prunes the remaining children
	Return                    // the last child's value comes back
)

// An Event is one step of a recorded search, with all that is known of its node after it.
type Event struct {
	Kind        EventKind
	Node        int
	Alpha, Beta float64
	Low, High   float64 // the node's true value lies between these
	Value       float64 // the number the algorithm holds for the node
	Child, Best int     // the child that came back and the best so far, or -1
	Examined    int     // nodes so far, recorded or not
}

// At returns the latest of the first step events that concerns a node.
// It reports false if the search had not reached the node by then.
func (t *Tree[S, A]) At(node, step int) (Event, bool) {
	for _, event := range slices.Backward(t.Nodes[node].Events) {
		if event < step {
			return t.Events[event], true
		}
	}
	return Event{}, false
}

// Pruned reports whether a cut among the first step events has ruled a node out.
func (t *Tree[S, A]) Pruned(node, step int) bool {
	n := t.Nodes[node]
	if len(n.Events) > 0 || n.Parent < 0 {
		return false
	}
	e, reached := t.At(n.Parent, step)
	return reached && e.Kind == Cut
}

// Known returns the number to show for the event's node, and whether it is the
// node's value or only a bound. It reports false if nothing is known yet.
func (e Event) Known() (value float64, bound Bound, ok bool) {
	switch {
	case e.Low == e.High:
		return e.Low, Exactly, true
	case e.Kind != Enter && e.Value == e.High:
		return e.High, AtMost, true
	case e.Kind != Enter && e.Value == e.Low:
		return e.Low, AtLeast, true
	}
	return 0, Exactly, false
}
