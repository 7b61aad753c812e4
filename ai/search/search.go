package search

import (
	"math"
	"runtime"
)

// A Search is one run of a strategy on a problem. Only one goroutine may use it at a time.
type Search[S comparable] struct {
	Tree

	problem  Problem[S]
	strategy Strategy
	options  Options[S]

	states  arena[S] // states.at(id) is the state of node id
	reached reached[S]
	sieve   sieve[S]
	rivals  []NodeID // under a depth limit, rivals[id] is the next node that is kept for the same state
	path    currentPath[S]
	edges   []Edge[S] // of the latest expansion

	lastStep  int     // the loop returns once it has taken this step
	nextBound float64 // the least bound that would let a cut-off node in; infinite if none was cut off

	// These are used only if the strategy has a Routine.
	script  *Script
	edgesOf NodeID // the node that edges belongs to
	cleanup runtime.Cleanup
}

// New returns a search of p with the start on its frontier, and nothing yet explored.
// Call [Search.Run] or [Search.Step], and then [Search.Solution].
//
// The strategy must have a NewFrontier, as all of this package's have. No edge of p may cost less than 0.
func New[S comparable](p Problem[S], strategy Strategy, options Options[S]) *Search[S] {
	s := &Search[S]{strategy: strategy, options: options.resolve(strategy)}
	s.frontier = s.newFrontier()
	s.Reset(p, options.Heuristic)
	return s
}

// newFrontier returns the strategy's frontier or, if names are to break its ties, one that does so.
func (s *Search[S]) newFrontier() Frontier {
	frontier := s.strategy.NewFrontier()
	byPriority, hasTies := frontier.(*priorityQueue)
	if !hasTies || s.options.Ties == ByAge || s.options.Name == nil {
		return frontier
	}

	return &namedQueue{
		tree:   &s.Tree,
		f:      byPriority.f,
		name:   func(id NodeID) string { return s.options.Name(s.State(id)) },
		byPath: s.options.Ties == ByPath,
	}
}

// Reset starts over on another problem and heuristic, with the same strategy and other options.
// It reuses the search's memory, so every earlier NodeID and Frame loses its meaning.
func (s *Search[S]) Reset(p Problem[S], h Heuristic[S]) {
	s.problem = p
	s.options.Heuristic = nil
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
	s.resetSieve()

	s.bound = s.firstBound()
	s.plantRoot(0)
	if s.strategy.From != FromStart {
		s.plantGoals()
	}
	s.record()

	if s.strategy.Routine != nil {
		s.beginScript()
	}
}

// Run takes all the steps that are left, and returns Solved, NoPath or GaveUp.
// It returns even on an endless problem, since every search has a budget: see [Options].
func (s *Search[S]) Run() Status {
	if s.script != nil {
		for s.Step() {
		}
		return s.status
	}

	s.lastStep = math.MaxInt
	return s.loop()
}

// Step explores one node, and reports whether there is more to do.
// Once the search has ended, Step does nothing and reports false.
func (s *Search[S]) Step() bool {
	if s.status != Running {
		return false
	}
	if s.script != nil {
		s.script.step(s)
		s.record()
		return s.status == Running
	}

	s.lastStep = s.counts.Explored + 1
	return s.loop() == Running
}

// State returns the state of a node. The id must be from 0 to Len()-1.
func (s *Search[S]) State(id NodeID) S { return *s.states.at(id) }

// Solution returns the states from the start to the goal, both included, and the cost of that path.
// It returns nil and 0 unless the status is Solved.
func (s *Search[S]) Solution() (path []S, cost float64) {
	if s.status != Solved {
		return nil, 0
	}

	for _, id := range s.PathTo(s.goal) {
		path = append(path, s.State(id))
	}
	return path, s.Node(s.goal).G
}
