package search

import (
	"cmp"
	"math"
	"slices"
)

// This file has the parts of the loop, in the order in which it calls them.
// They add what the lecture's pseudocode leaves out: budgets, bounds and conventions.

// frontierIsEmpty reports whether nothing is left to try. A deepening search that
// has cut off a node is not there yet, since its next round begins with the start again.
func (s *Search[S]) frontierIsEmpty() bool {
	return s.counts.Frontier == 0 && math.IsInf(s.nextBound, 1)
}

// mustStop reports whether the loop must return although nodes are waiting.
// An expansion ends the search if it is over the budget, or finds a goal on generation.
func (s *Search[S]) mustStop() bool {
	return s.counts.Explored == s.lastStep || s.status != Running
}

// pop takes the next node from the frontier, and returns it with its state and its cost so far.
func (s *Search[S]) pop() (id NodeID, state S, g float64) {
	if s.counts.Frontier == 0 {
		s.deepen()
	}

	for {
		id = s.frontier.Pop()
		node := s.nodes.at(id)
		if node.Fate != Waiting { // a better node has replaced it
			continue
		}

		s.take(id, node)
		s.forgetAfter(id)
		return id, s.State(id), node.G
	}
}

// success ends the search, and its last step, at a goal.
func (s *Search[S]) success(goal NodeID) Status {
	s.succeed(goal)
	s.record()
	return Solved
}

// expand returns a node's successors in the order to push them, or none if a limit forbids it.
// It may leave out some that are sure to be repeats: see sieve.go. The next call overwrites them.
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
		s.sortEdgesByEstimate()
	}
	if s.strategy.Reverse {
		slices.Reverse(s.edges)
	}
	if s.strategy.TestOnGeneration {
		return s.edgesUpToGoal()
	}
	if s.sieve.sifter != nil {
		return s.sieve.sifter.sift(s.edges, node.G, s.sieve.best)
	}
	return s.edges
}

// listEdges asks the problem for the edges of a node, and keeps them in s.edges.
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

func (s *Search[S]) sortEdgesByEstimate() {
	slices.SortStableFunc(s.edges, func(a, b Edge[S]) int {
		return cmp.Compare(s.estimate(a.To), s.estimate(b.To))
	})
}

// edgesUpToGoal leaves out the edges after the first that leads to a goal, since they are never generated.
func (s *Search[S]) edgesUpToGoal() []Edge[S] {
	for i, edge := range s.edges {
		if s.problem.IsGoal(edge.To) {
			generated := s.edges[:i+1]
			s.counts.Generated -= len(s.edges) - len(generated)
			return generated
		}
	}
	return s.edges
}

// push adds a node to the tree and, unless a bound or a goal test stops it there, to the frontier.
func (s *Search[S]) push(state S, parent NodeID, g float64) {
	h := s.estimate(state)
	if s.strategy.Deepen == ByCost && g+h > s.bound {
		s.nextBound = min(s.nextBound, g+h)
		s.drop(state, parent, g, OverBound)
		return
	}

	entry := s.add(state, parent, g, h, Waiting)
	if s.strategy.TestOnGeneration && parent != None && s.problem.IsGoal(state) {
		s.succeed(entry.ID)
		return
	}

	if s.options.Repeats == ExploredSet {
		if s.options.MaxDepth > 0 {
			s.reachWithinLimit(state, entry.ID)
		} else {
			older := s.reached.swap(state, entry.ID)
			s.retire(older, Replaced)
		}
	}

	s.frontier.Push(entry)
	s.counts.Frontier++
}

// estimate is h: the heuristic's value for a state, or 0 if the search has no heuristic.
func (s *Search[S]) estimate(state S) float64 {
	if s.options.Heuristic == nil {
		return 0
	}
	return s.options.Heuristic(state)
}

// add makes a node of the tree, and returns what a frontier is told of it.
func (s *Search[S]) add(state S, parent NodeID, g, h float64, fate Fate) Entry {
	*s.states.grow() = state

	node := s.nodes.grow() // it may hold an old node, so every field is set
	node.G = g
	node.H = h
	node.Parent = parent
	node.Depth = 0
	node.Fate = fate
	node.Backward = false
	node.left = 0
	if parent != None {
		above := s.nodes.at(parent)
		node.Depth = above.Depth + 1
		node.Backward = above.Backward
	}
	return Entry{ID: s.nodes.len - 1, Depth: node.Depth, G: g, H: h}
}

// failure ends a search that has nothing left to try, unless its last expansion has ended it already.
// It has proved that there is no path only if it left nothing out.
func (t *Tree) failure() Status {
	if t.status != Running {
		return t.status
	}

	t.status = NoPath
	if t.cutOff || t.discarded {
		t.status = GaveUp
	}
	return t.status
}
