package search

import (
	"math"
	"runtime"
)

// A Search is one run of a strategy on a problem.
type Search[S comparable] struct {
	Tree

	problem  Problem[S]
	strategy Strategy
	options  Options[S]

	states   arena[S] // states.at(id) is the state of node id
	reached  reached[S]
	rivals   []NodeID // under a depth limit, rivals[id] is the next node that is kept for the same state
	path     currentPath[S]
	edges    []Edge[S] // reused by every expansion
	script   *Script   // if the strategy is a Routine
	expanded NodeID    // and whose edges it last asked for
	cleanup  runtime.Cleanup

	nextBound float64 // the least bound that would let a cut-off node in
}

// New returns a search with the start on its frontier.
func New[S comparable](p Problem[S], strategy Strategy, options Options[S]) *Search[S] {
	s := &Search[S]{strategy: strategy, options: options.resolve(strategy)}
	s.frontier = strategy.NewFrontier()
	if q, ranks := s.frontier.(*priorityQueue); ranks && options.Ties != ByAge && options.Name != nil {
		s.frontier = &namedQueue{tree: &s.Tree, f: q.f, byPath: options.Ties == ByPath,
			name: func(id NodeID) string { return options.Name(s.State(id)) }}
	}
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
	if s.strategy.From != FromStart {
		s.plantGoals()
	}
	s.record()
	if s.strategy.Routine != nil {
		s.beginScript()
	}
}

// Run steps the search to its end.
func (s *Search[S]) Run() Status {
	for s.Step() {
	}
	return s.status
}

// Step explores one node, and reports whether there is more to do.
func (s *Search[S]) Step() bool {
	if s.status != Running {
		return false
	}
	if s.script != nil {
		s.script.step(s)
	} else if s.explore(); s.status == Running && s.counts.Frontier == 0 && math.IsInf(s.nextBound, 1) {
		s.fail()
	}
	s.record()
	return s.status == Running
}

// fail ends a search that has nothing left to try.
func (s *Search[S]) fail() {
	s.status = NoPath
	if s.cutOff || s.discarded {
		s.status = GaveUp
	}
}

func (s *Search[S]) add(state S, parent NodeID, g, h float64, fate Fate) NodeID {
	*s.states.grow() = state
	n := s.nodes.grow()
	n.G, n.H, n.Parent, n.Depth, n.Fate = g, h, parent, 0, fate
	n.left, n.Backward = 0, false
	if parent != None {
		above := s.nodes.at(parent)
		n.Depth, n.Backward = above.Depth+1, above.Backward
	}
	return s.nodes.len - 1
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
