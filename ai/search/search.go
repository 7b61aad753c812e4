package search

import (
	"math"
	"slices"
)

// A Search is one run of a strategy on a problem.
type Search[S comparable] struct {
	Tree

	problem  Problem[S]
	strategy Strategy
	options  Options[S]

	states  arena[S] // states.at(id) is the state of node id
	reached reached[S]
	path    currentPath[S]
	edges   []Edge[S] // reused by every expansion

	nextBound float64 // the least bound that would let a cut-off node in
}

// New returns a search with the start on its frontier.
func New[S comparable](p Problem[S], strategy Strategy, options Options[S]) *Search[S] {
	s := &Search[S]{strategy: strategy, options: options.resolve(strategy)}
	s.frontier = strategy.NewFrontier()
	s.Reset(p, options.Heuristic)
	return s
}

// Reset starts over on another problem, reusing the search's memory.
func (s *Search[S]) Reset(p Problem[S], h Heuristic[S]) {
	s.problem, s.options.Heuristic = p, nil
	if s.strategy.Informed {
		s.options.Heuristic = h
	}
	s.Tree.reset()
	s.states.truncate(0)
	switch s.options.Repeats {
	case ExploredSet:
		s.reached.reset(p)
	case CurrentPath:
		s.path.reset(p)
	}
	s.bound = math.Inf(1)
	switch s.strategy.Deepen {
	case ByDepth:
		s.bound = 0
	case ByCost:
		s.bound = s.estimate(p.Start())
	}
	s.plantRoot(0)
	s.record(None)
}

// Run steps the search to its end.
func (s *Search[S]) Run() Status {
	for s.Step() {
	}
	return s.status
}

// Step takes one node from the frontier, tests it and expands it.
// It reports whether there is more to do.
func (s *Search[S]) Step() bool {
	if s.status != Running {
		return false
	}
	if s.counts.Frontier == 0 {
		s.deepen()
	}

	id, node := s.pop()
	s.forgetAfter(id)
	state := s.State(id)
	switch {
	case s.problem.IsGoal(state):
		node.Fate = Goal
		s.status, s.goal = Solved, id
	case s.atDepthLimit(node):
		node.Fate = AtLimit
	default:
		s.expand(id, node, state)
	}

	if s.status == Running && s.counts.Frontier == 0 && math.IsInf(s.nextBound, 1) {
		s.status = NoPath
		if s.cutOff {
			s.status = GaveUp
		}
	}
	s.record(id)
	return s.status == Running
}

// expand generates the children of a node.
func (s *Search[S]) expand(id NodeID, node *Node, state S) {
	s.edges = s.problem.AppendEdges(s.edges[:0], state)
	if s.counts.Generated+len(s.edges) > s.options.MaxNodes || s.nodes.len >= maxKept {
		node.Fate, s.status = AtLimit, GaveUp
		return
	}
	node.Fate = Expanded
	s.counts.Expanded++
	s.rememberPath(id, node)
	if s.strategy.Reverse {
		slices.Reverse(s.edges)
	}
	for _, edge := range s.edges {
		s.counts.Generated++
		g := node.G + edge.Cost
		if s.isRepeat(edge.To, g) {
			s.drop(edge.To, id, g, Repeat)
			continue
		}
		h := s.estimate(edge.To)
		if s.strategy.Deepen == ByCost && g+h > s.bound {
			s.nextBound = min(s.nextBound, g+h)
			s.drop(edge.To, id, g, OverBound)
			continue
		}
		if s.strategy.TestOnGeneration && s.problem.IsGoal(edge.To) {
			s.status, s.goal = Solved, s.add(edge.To, id, g, h, Goal)
			return
		}
		s.push(edge.To, id, g, h)
	}
}

// push adds a node to the tree and to the frontier.
func (s *Search[S]) push(state S, parent NodeID, g, h float64) {
	id := s.add(state, parent, g, h, Waiting)
	if s.options.Repeats == ExploredSet {
		s.replace(s.reached.swap(state, id))
	}
	s.frontier.Push(s.entry(id))
	s.counts.Frontier++
}

func (s *Search[S]) add(state S, parent NodeID, g, h float64, fate Fate) NodeID {
	*s.states.grow() = state
	return s.Tree.add(parent, g, h, fate)
}

func (s *Search[S]) estimate(state S) float64 {
	if s.options.Heuristic == nil {
		return 0
	}
	return s.options.Heuristic(state)
}

// State returns the state of a node.
func (s *Search[S]) State(id NodeID) S { return *s.states.at(id) }

// Solution returns the states from the start to the goal and the cost of that
// path, or nil unless the status is Solved.
func (s *Search[S]) Solution() (path []S, cost float64) {
	if s.status != Solved {
		return nil, 0
	}
	for _, id := range s.PathTo(s.goal) {
		path = append(path, s.State(id))
	}
	return path, s.Node(s.goal).G
}
