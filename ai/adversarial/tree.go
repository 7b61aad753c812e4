package adversarial

import (
	"math"
	"slices"
)

// A Tree records a search, so that it can be replayed one Event at a time.
// The zero value records everything.
type Tree[S, A any] struct {
	// MaxPly, if not 0, bounds the record. Deeper nodes are searched and
	// counted but not kept.
	MaxPly int

	Nodes  []Node[S, A] // Nodes[0] is the root
	Events []Event

	open []visit // the nodes that the search is inside, from the root down
	seen int
}

// A Node is a state in the recorded tree.
type Node[S, A any] struct {
	State    S
	Action   A // what led here
	Parent   int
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

// A visit is a node that is being searched. Its Node is -1 if it is below MaxPly.
type visit struct {
	Event
	player    Player
	children  int // how many it has, recorded or not
	done      int
	low, high float64 // bounds over the children that are done
}

// The methods below are called by the search. A nil Tree records nothing.

func (t *Tree[S, A]) enter(state S, alpha, beta float64) {
	if t != nil { // apart from push so that it is inlined, and costs nothing when nil
		t.push(state, alpha, beta)
	}
}

func (t *Tree[S, A]) push(state S, alpha, beta float64) {
	t.seen++
	id := 0
	if len(t.open) == 0 {
		t.Nodes = append(t.Nodes, Node[S, A]{State: state, Parent: -1})
	} else if t.hidesChildren() {
		id = -1
	} else {
		parent := t.top()
		id = t.Nodes[parent.Node].Children[parent.done]
	}
	t.open = append(t.open, visit{Event: Event{Node: id, Alpha: alpha, Beta: beta,
		Low: math.Inf(-1), High: math.Inf(1), Child: -1, Best: -1}})
}

func (t *Tree[S, A]) branch(g Game[S, A], state S, actions []A) {
	if t == nil {
		return
	}
	v := t.top()
	v.player, v.children = g.Player(state), len(actions)
	if t.hidesChildren() {
		return
	}
	for _, action := range actions {
		t.Nodes[v.Node].Children = append(t.Nodes[v.Node].Children, len(t.Nodes))
		t.Nodes = append(t.Nodes, Node[S, A]{State: g.Result(state, action), Action: action, Parent: v.Node})
	}
	t.emit(Enter)
}

func (t *Tree[S, A]) leaf(kind EventKind, value float64) float64 {
	if t != nil {
		t.top().Low, t.top().High = value, value
		t.pop(kind, value)
	}
	return value
}

func (t *Tree[S, A]) update(best float64, index int, alpha, beta float64, cut bool) {
	if t == nil {
		return
	}
	v := t.top()
	v.Value, v.Alpha, v.Beta = best, alpha, beta
	if v.Child >= 0 {
		v.Best = t.Nodes[v.Node].Children[index]
		if !cut && v.done < v.children {
			t.emit(Update)
		}
	}
}

// weigh notes that a child of a chance node has come back.
func (t *Tree[S, A]) weigh() {
	if t != nil && t.top().Child >= 0 && t.top().done < t.top().children {
		t.emit(Update)
	}
}

func (t *Tree[S, A]) leave(value float64) float64 {
	if t != nil {
		kind := Return
		if v := t.top(); v.done < v.children && v.Child >= 0 {
			kind = Cut
		} else if v.player == Chance { // its children are searched in full
			v.Low, v.High = value, value
		}
		t.pop(kind, value)
	}
	return value
}

// pop closes a node and tells its parent what is now known. Bounds are carried
// up as intervals, so that a number is called exact only when it is.
func (t *Tree[S, A]) pop(kind EventKind, value float64) {
	t.top().Value = value
	t.emit(kind)
	child := t.top().Event
	t.open = t.open[:len(t.open)-1]
	if len(t.open) == 0 {
		return
	}
	v := t.top()
	v.Child = child.Node
	v.done++
	switch {
	case v.player == Chance:
		return
	case v.done == 1:
		v.low, v.high = child.Low, child.High
	case v.player == Max:
		v.low, v.high = max(v.low, child.Low), max(v.high, child.High)
	default:
		v.low, v.high = min(v.low, child.Low), min(v.high, child.High)
	}
	if v.done == v.children || v.player == Max {
		v.Low = v.low
	}
	if v.done == v.children || v.player == Min {
		v.High = v.high
	}
}

func (t *Tree[S, A]) top() *visit { return &t.open[len(t.open)-1] }

func (t *Tree[S, A]) hidesChildren() bool { return t.MaxPly > 0 && len(t.open) > t.MaxPly }

func (t *Tree[S, A]) emit(kind EventKind) {
	e := t.top().Event
	if e.Node < 0 {
		return
	}
	e.Kind, e.Examined = kind, t.seen
	t.Nodes[e.Node].Events = append(t.Nodes[e.Node].Events, len(t.Events))
	t.Events = append(t.Events, e)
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
