package adversarial

import "math"

// This file writes a Tree as the search goes. A nil Tree records nothing.

// noNode stands for a node that does not exist, or is below MaxPly and so is not kept.
const noNode = -1

// A visit is a node that is being searched.
type visit struct {
	Event
	player    Player
	children  int     // how many it has, recorded or not
	done      int     // how many of them have been searched
	low, high float64 // bounds over the children that are done
}

// enter notes that the search has arrived at a node.
func (t *Tree[S, A]) enter(state S, alpha, beta float64) {
	if t != nil { // apart from push so that it is inlined, and costs nothing when nil
		t.push(state, alpha, beta)
	}
}

// push opens a node. Its parent has made its entry in Nodes already, unless it is the root.
func (t *Tree[S, A]) push(state S, alpha, beta float64) {
	t.seen++

	id := 0
	if len(t.open) == 0 {
		t.Nodes = append(t.Nodes, Node[S, A]{State: state, Parent: noNode})
	} else if t.hidesChildren() {
		id = noNode
	} else {
		parent := t.top()
		id = t.Nodes[parent.Node].Children[parent.done]
	}

	arrival := Event{
		Node:  id,
		Alpha: alpha,
		Beta:  beta,
		Low:   math.Inf(-1),
		High:  math.Inf(1),
		Child: noNode,
		Best:  noNode,
	}
	t.open = append(t.open, visit{Event: arrival})
}

// branch gives the open node its children, before any of them is searched.
func (t *Tree[S, A]) branch(g Game[S, A], state S, actions []A) {
	if t == nil {
		return
	}
	v := t.top()
	v.player = g.Player(state)
	v.children = len(actions)
	if t.hidesChildren() {
		return
	}

	for _, action := range actions {
		t.Nodes[v.Node].Children = append(t.Nodes[v.Node].Children, len(t.Nodes))
		child := Node[S, A]{State: g.Result(state, action), Action: action, Parent: v.Node}
		t.Nodes = append(t.Nodes, child)
	}
	t.emit(Enter)
}

// leaf closes a node whose value needed no search, and passes on that value.
func (t *Tree[S, A]) leaf(kind EventKind, value float64) float64 {
	if t != nil {
		t.top().Low = value
		t.top().High = value
		t.pop(kind, value)
	}
	return value
}

// update notes that a child of Max or Min has come back. index is that of the best child so far.
func (t *Tree[S, A]) update(best float64, index int, alpha, beta float64, cut bool) {
	if t == nil {
		return
	}
	v := t.top()
	v.Value = best
	v.Alpha = alpha
	v.Beta = beta
	if v.Child == noNode {
		return
	}

	v.Best = t.Nodes[v.Node].Children[index]
	if !cut && v.isPartWay() {
		t.emit(Update)
	}
}

// weigh notes that a child of a chance node has come back.
func (t *Tree[S, A]) weigh() {
	if t != nil && t.top().isPartWay() {
		t.emit(Update)
	}
}

// leave closes an inner node, and passes on its value.
func (t *Tree[S, A]) leave(value float64) float64 {
	if t != nil {
		kind := Return
		if v := t.top(); v.isPartWay() {
			kind = Cut
		} else if v.player == Chance { // its children are searched in full
			v.Low = value
			v.High = value
		}
		t.pop(kind, value)
	}
	return value
}

// pop closes a node and tells its parent what is now known.
func (t *Tree[S, A]) pop(kind EventKind, value float64) {
	t.top().Value = value
	t.emit(kind)

	child := t.top().Event
	t.open = t.open[:len(t.open)-1]
	if len(t.open) > 0 {
		t.top().learn(child)
	}
}

// isPartWay reports whether a recorded child has come back, and others have not.
func (v *visit) isPartWay() bool { return v.Child != noNode && v.done < v.children }

// learn takes in a child's last event. Bounds are carried up as intervals,
// so that a number is called exact only when it is.
func (v *visit) learn(child Event) {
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

	// The children that are left can only raise the value of Max, and only lower that of Min.
	if v.done == v.children || v.player == Max {
		v.Low = v.low
	}
	if v.done == v.children || v.player == Min {
		v.High = v.high
	}
}

// top returns the node that the search is in now.
func (t *Tree[S, A]) top() *visit { return &t.open[len(t.open)-1] }

// hidesChildren reports whether the children of the top node are deeper than MaxPly.
func (t *Tree[S, A]) hidesChildren() bool { return t.MaxPly > 0 && len(t.open) > t.MaxPly }

// emit records the open node as it now stands.
func (t *Tree[S, A]) emit(kind EventKind) {
	e := t.top().Event
	if e.Node == noNode {
		return
	}

	e.Kind = kind
	e.Examined = t.seen
	t.Nodes[e.Node].Events = append(t.Nodes[e.Node].Events, len(t.Events))
	t.Events = append(t.Events, e)
}
