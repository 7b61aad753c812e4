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

	older := s.reached.get(state)
	return older != None && s.givesWay(state, g, older)
}

// givesWay reports whether a new node, for a state reached at cost g, loses to an older node of that state.
func (s *Search[S]) givesWay(state S, g float64, id NodeID) bool {
	old := s.nodes.at(id)
	switch s.strategy.Keep {
	case KeepNewest:
		return old.Fate != Waiting
	case KeepCheapest:
		if g > old.G {
			return true
		}
		if g != old.G { // the new node is cheaper
			return old.Fate != Waiting && !s.strategy.Reopen
		}
	}

	// The older node stays, unless ties go by path and the new node's path comes first.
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
	index Indexed[S] // if the problem has one, dense is used, and otherwise sparse

	// Both hold id+1, so that an empty entry reads as None.
	dense  []NodeID
	sparse map[S]NodeID
}

// reset forgets every state, and gets ready for those of a problem.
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

// get returns a state's node, or None.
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
		old = *slot - 1
		*slot = id + 1
		return old
	}

	old = r.sparse[state] - 1
	r.sparse[state] = id + 1
	return old
}

// number gives each state a number of its own. A Script uses the set for this, in place of nodes.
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
