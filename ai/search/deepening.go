package search

import "math"

// firstBound returns the bound of a deepening search's first round. Other searches have no bound.
func (s *Search[S]) firstBound() float64 {
	switch s.strategy.Deepen {
	case ByDepth:
		return 0
	case ByCost:
		return s.estimate(s.problem.Start())
	}
	return math.Inf(1)
}

// atDepthLimit reports whether a node is too deep to expand, and notes which limit has cut it off.
func (s *Search[S]) atDepthLimit(node *Node) bool {
	switch {
	case s.options.MaxDepth > 0 && int(node.Depth) >= s.options.MaxDepth:
		s.cutOff = true
	case s.strategy.Deepen == ByDepth && float64(node.Depth) >= s.bound:
		s.nextBound = s.bound + 1
	default:
		return false
	}
	return true
}

// deepen starts the next round of a deepening search, under a larger bound.
func (s *Search[S]) deepen() {
	s.bound = s.nextBound
	s.forgetAfter(None)
	s.plantRoot(s.counts.Explored + 1)
}

// plantRoot begins a round that is first seen at the given step.
func (s *Search[S]) plantRoot(step int) {
	s.nextBound = math.Inf(1)
	if s.options.History != NoHistory {
		s.rounds = append(s.rounds, round{step: step, root: s.nodes.len, bound: s.bound})
	}
	s.push(s.problem.Start(), None, 0)
}

// forgetAfter frees the nodes made after id. Once a stack has come back down
// to id they are all finished with, which is why deepening needs so little memory.
func (s *Search[S]) forgetAfter(id NodeID) {
	if s.strategy.Deepen != Never && s.options.History == NoHistory {
		s.nodes.truncate(id + 1)
		s.states.truncate(id + 1)
	}
}
