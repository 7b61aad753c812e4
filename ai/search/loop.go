package search

import (
	"cmp"
	"slices"
)

// explore is one turn of the loop that DFS, BFS, UCS, greedy and A* share.
// They differ only in which node their frontier gives next.
func (s *Search[S]) explore() {
	node, state := s.pop()
	if s.problem.IsGoal(state) {
		s.succeed(node)
		return
	}
	g := s.nodes.at(node).G
	for _, edge := range s.expand(node, state) {
		if s.isRepeat(edge.To, g+edge.Cost) {
			s.drop(edge.To, node, g+edge.Cost, Repeat)
		} else {
			s.push(edge.To, node, g+edge.Cost)
		}
	}
}

// The rest of this file is what the lecture's pseudocode leaves out: budgets, bounds and conventions.

// pop takes the next node from the frontier.
func (s *Search[S]) pop() (NodeID, S) {
	if s.counts.Frontier == 0 {
		s.deepen()
	}
	id := s.frontier.Pop()
	for s.nodes.at(id).Fate != Waiting { // it was replaced
		id = s.frontier.Pop()
	}
	s.take(id)
	s.forgetAfter(id)
	return id, s.State(id)
}

// expand returns a node's successors in the order to push them, or none if a limit forbids it.
func (s *Search[S]) expand(id NodeID, state S) []Edge[S] {
	node := s.nodes.at(id)
	if s.atDepthLimit(node) {
		return nil
	}
	s.listEdges(node, state)
	if !s.afford(node, len(s.edges)) {
		return nil
	}
	if s.options.Repeats == CurrentPath {
		s.rememberPath(id, node)
	}
	if s.strategy.LowestHFirst {
		slices.SortStableFunc(s.edges, func(a, b Edge[S]) int { return cmp.Compare(s.estimate(a.To), s.estimate(b.To)) })
	}
	if s.strategy.Reverse {
		slices.Reverse(s.edges)
	}
	if s.strategy.TestOnGeneration { // nothing is generated after a goal
		if i := slices.IndexFunc(s.edges, func(e Edge[S]) bool { return s.problem.IsGoal(e.To) }); i >= 0 {
			s.counts.Generated -= len(s.edges) - i - 1
			return s.edges[:i+1]
		}
	}
	return s.edges
}

func (s *Search[S]) listEdges(node *Node, state S) {
	if node.Backward {
		s.edges = s.problem.(Reversible[S]).AppendEdgesInto(s.edges[:0], state)
	} else {
		s.edges = s.problem.AppendEdges(s.edges[:0], state)
	}
}

// afford counts an expansion, or gives up if it is over the budget.
func (s *Search[S]) afford(node *Node, successors int) bool {
	if s.counts.Generated+successors > s.options.MaxNodes || s.nodes.len >= maxKept {
		s.status = GaveUp
		return false
	}
	node.Fate = Expanded
	s.counts.Expanded++
	s.counts.Generated += successors
	return true
}

// push adds a node to the tree and, unless a bound or a goal test stops it there, to the frontier.
func (s *Search[S]) push(state S, parent NodeID, g float64) {
	h := s.estimate(state)
	if s.strategy.Deepen == ByCost && g+h > s.bound {
		s.nextBound = min(s.nextBound, g+h)
		s.drop(state, parent, g, OverBound)
		return
	}
	id := s.add(state, parent, g, h, Waiting)
	if s.strategy.TestOnGeneration && parent != None && s.problem.IsGoal(state) {
		s.succeed(id)
		return
	}
	switch {
	case s.options.Repeats != ExploredSet:
	case s.options.MaxDepth > 0:
		s.reachWithinLimit(state, id)
	default:
		s.retire(s.reached.swap(state, id), Replaced)
	}
	s.frontier.Push(s.entry(id))
	s.counts.Frontier++
}
