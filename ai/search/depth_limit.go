package search

// Under a depth limit, one node for each state is not enough. The cheapest way to a state
// may use up the steps that are needed to go on from it, so a way of fewer steps is kept too.

// isRepeatWithinLimit is isRepeat for a graph search with a depth limit:
// a new node gives way only to one that is no deeper.
func (s *Search[S]) isRepeatWithinLimit(state S, g float64) bool {
	depth := s.nodes.at(s.current).Depth + 1
	for id := s.reached.get(state); id != None; id = s.rivals[id] {
		if s.nodes.at(id).Depth <= depth && s.givesWay(state, g, id) {
			return true
		}
	}
	return false
}

// reachWithinLimit adds a node to those of its state, and drops the ones that it makes needless.
func (s *Search[S]) reachWithinLimit(state S, id NodeID) {
	for NodeID(len(s.rivals)) <= id {
		s.rivals = append(s.rivals, None)
	}

	node := s.nodes.at(id)
	last := id
	for rival := s.reached.swap(state, id); rival != None; rival = s.rivals[rival] {
		old := s.nodes.at(rival)
		isCheaper := s.strategy.Keep == KeepCheapest && old.G < node.G
		if old.Depth < node.Depth || isCheaper {
			s.rivals[last] = rival
			last = rival
		} else {
			s.retire(rival, Replaced)
		}
	}
	s.rivals[last] = None
}

// HasDepthLimit reports whether a path may have only so many steps.
func (s *Script) HasDepthLimit() bool { return s.search.maxDepth() > 0 }

// CanMeet reports whether the path through two nodes, one from each end, is within the depth limit.
// If it is not, the search counts as cut off.
func (s *Script) CanMeet(forward, backward NodeID) bool {
	steps := int(s.Node(forward).Depth + s.Node(backward).Depth)
	if s.HasDepthLimit() && steps > s.search.maxDepth() {
		s.search.tree().cutOff = true
		return false
	}
	return true
}

func (s *Search[S]) maxDepth() int { return s.options.MaxDepth }
