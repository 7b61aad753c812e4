package search

import "slices"

// isRepeat reports whether a new node, for a state reached at cost g, should be dropped.
func (s *Search[S]) isRepeat(state S, g float64) bool {
	if s.options.Repeats != ExploredSet {
		return s.options.Repeats == CurrentPath && s.path.contains(state)
	}
	if s.options.MaxDepth > 0 {
		return s.isRepeatWithinLimit(state, g)
	}
	id := s.reached.get(state)
	return id != None && s.givesWay(state, g, id)
}

// givesWay reports whether a new node, for a state reached at cost g, loses to an older node of that state.
func (s *Search[S]) givesWay(state S, g float64, id NodeID) bool {
	old := s.nodes.at(id)
	switch s.strategy.Keep {
	case KeepNewest:
		return old.Fate != Waiting
	case KeepCheapest:
		if g != old.G {
			return g > old.G || old.Fate != Waiting && !s.strategy.Reopen
		}
	}
	return s.options.Ties != ByPath || !s.winsTie(state, g, id)
}

// drop notes a successor that will not join the frontier.
func (s *Search[S]) drop(state S, parent NodeID, g float64, why Fate) {
	if s.options.History == KeepDropped {
		s.addDropped(state, parent, g, why)
	}
}

// addDropped stands apart so that drop is small enough to be inlined.
func (s *Search[S]) addDropped(state S, parent NodeID, g float64, why Fate) {
	s.add(state, parent, g, s.estimate(state), why)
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

// number serves a Script, which has no use for the nodes.
func (r *reached[S]) number(state S) StateID {
	if r.index != nil {
		return StateID(r.index.Index(state))
	}
	if r.get(state) == None {
		r.swap(state, NodeID(len(r.sparse)))
	}
	return StateID(r.get(state))
}

func (r *reached[S]) forget(state S) {
	if r.index != nil {
		r.dense[r.index.Index(state)] = 0
	} else {
		delete(r.sparse, state)
	}
}

// currentPath holds the states from the root to the node being expanded.
// Scanning a short path beats hashing, so only the deep part is in a set.
type currentPath[S comparable] struct {
	ids     []NodeID
	states  []S
	scanned int // how many states make the short part
	deep    reached[S]
}

func (p *currentPath[S]) reset(problem Problem[S]) {
	p.ids, p.states = p.ids[:0], p.states[:0]
	p.deep.reset(problem)
	p.scanned = 80
	if p.deep.index != nil { // nothing is hashed
		p.scanned = 0
	}
}

func (p *currentPath[S]) contains(state S) bool {
	// Backwards, since a repeat is most often the step just undone.
	for i := min(len(p.states), p.scanned) - 1; i >= 0; i-- {
		if p.states[i] == state {
			return true
		}
	}
	return len(p.states) > p.scanned && p.deep.get(state) != None
}

func (p *currentPath[S]) truncate(n int) {
	for i := max(n, p.scanned); i < len(p.states); i++ {
		p.deep.forget(p.states[i])
	}
	p.ids, p.states = p.ids[:n], p.states[:n]
}

// rememberPath makes the current path end at a node. A depth-first search
// changes only the last few entries.
func (s *Search[S]) rememberPath(id NodeID, node *Node) {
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
		if depth >= p.scanned {
			p.deep.swap(p.states[depth], id)
		}
		id = s.nodes.at(id).Parent
	}
}
