package search

import "slices"

// isRepeat reports whether a new node, for a state reached at cost g, should be dropped.
func (s *Search[S]) isRepeat(state S, g float64) bool {
	switch s.options.Repeats {
	case NoCheck:
		return false
	case CurrentPath:
		return s.path.contains(state)
	}
	id := s.reached.get(state)
	if id == None {
		return false
	}
	old := s.nodes.at(id)
	switch s.strategy.Keep {
	case KeepNewest:
		return old.Fate != Waiting
	case KeepCheapest:
		return g >= old.G || old.Fate != Waiting && !s.strategy.Reopen
	}
	return true
}

// drop notes a successor that will not join the frontier.
func (s *Search[S]) drop(state S, parent NodeID, g float64, why Fate) {
	if s.options.History == KeepDropped {
		s.add(state, parent, g, s.estimate(state), why)
	}
}

// reached maps each state to its latest node. It is the explored set and an
// index of the frontier in one.
type reached[S comparable] struct {
	index  Indexed[S]
	dense  []NodeID // holds id+1, so that zero is None
	sparse map[S]NodeID
}

func (r *reached[S]) reset(p Problem[S]) {
	r.index, _ = p.(Indexed[S])
	if r.index == nil {
		r.sparse = map[S]NodeID{}
		return
	}
	n := r.index.NumStates()
	r.dense = slices.Grow(r.dense[:0], n)[:n]
	clear(r.dense)
}

func (r *reached[S]) get(state S) NodeID {
	if r.index != nil {
		return r.dense[r.index.Index(state)] - 1
	}
	return r.sparse[state] - 1
}

// swap stores a state's new node and returns its old one.
func (r *reached[S]) swap(state S, id NodeID) (old NodeID) {
	if r.index != nil {
		slot := &r.dense[r.index.Index(state)]
		old, *slot = *slot-1, id+1
		return old
	}
	old, r.sparse[state] = r.sparse[state]-1, id+1
	return old
}

// currentPath holds the states from the root to the node being expanded.
// Scanning a short path beats hashing, so only the deep part is in a set.
type currentPath[S comparable] struct {
	ids    []NodeID
	states []S
	deep   map[S]bool
}

const scanDepth = 80

func (p *currentPath[S]) contains(state S) bool {
	// Backwards, since a repeat is most often the step just undone.
	for i := min(len(p.states), scanDepth) - 1; i >= 0; i-- {
		if p.states[i] == state {
			return true
		}
	}
	return len(p.states) > scanDepth && p.deep[state]
}

func (p *currentPath[S]) truncate(n int) {
	for i := max(n, scanDepth); i < len(p.states); i++ {
		delete(p.deep, p.states[i])
	}
	p.ids, p.states = p.ids[:n], p.states[:n]
}

// rememberPath makes the current path end at a node. A depth-first search
// changes only the last few entries.
func (s *Search[S]) rememberPath(id NodeID, node *Node) {
	if s.options.Repeats != CurrentPath {
		return
	}
	p, length := &s.path, int(node.Depth)+1
	shared := length - 1
	for at := node.Parent; shared > 0 && (shared > len(p.ids) || p.ids[shared-1] != at); shared-- {
		at = s.nodes.at(at).Parent
	}
	p.truncate(shared)
	p.ids = slices.Grow(p.ids, length-shared)[:length]
	p.states = slices.Grow(p.states, length-shared)[:length]
	for depth := length - 1; depth >= shared; depth-- {
		p.ids[depth], p.states[depth] = id, s.State(id)
		if depth >= scanDepth {
			if p.deep == nil {
				p.deep = map[S]bool{}
			}
			p.deep[p.states[depth]] = true
		}
		id = s.nodes.at(id).Parent
	}
}
