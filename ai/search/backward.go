package search

// Ends says where a Routine begins. A search that begins at the goals needs a [Reversible] problem,
// and gives up on any other.
type Ends uint8

const (
	FromStart Ends = iota
	FromBoth
	FromGoals // Start is then in the tree, but not on the frontier
)

// plantGoals puts a backward node for each goal on the frontier. Their IDs come straight after Start.
func (s *Search[S]) plantGoals() {
	problem, ok := s.problem.(Reversible[S])
	if !ok {
		s.status = GaveUp
		return
	}

	if s.strategy.From == FromGoals {
		s.retire(Start, Joined)
	}
	for _, goal := range problem.Goals() {
		id := s.add(goal, None, 0, s.estimate(goal), Waiting).ID
		s.nodes.at(id).Backward = true
		s.counts.Frontier++
	}
}

// Roots returns the nodes that wait at the outset. Call it before Explore.
func (s *Script) Roots() (roots []NodeID) {
	for id := range s.search.tree().nodes.len {
		if s.Node(id).Fate == Waiting {
			roots = append(roots, id)
		}
	}
	return roots
}

// Meet ends the search with the path through two nodes of one state, one from each end.
func (s *Script) Meet(forward, backward NodeID) { s.search.meet(forward, backward) }

// meet copies the backward path onto the forward one, so that a solution is always one branch of the tree.
func (s *Search[S]) meet(forward, backward NodeID) {
	s.meeting = forward
	total := s.Node(forward).G + s.Node(backward).G
	for back := s.Node(backward).Parent; back != None; back = s.Node(back).Parent {
		forward = s.add(s.State(back), forward, total-s.Node(back).G, 0, Joined).ID
	}

	s.retire(forward, Joined)
	s.succeed(forward)
}

// Meeting returns the forward node at which the two halves of the solution met, or None.
func (t *Tree) Meeting() NodeID { return t.meeting }
