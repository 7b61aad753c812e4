package search

import "runtime"

// This file runs a routine on its own goroutine, one step at a time, and answers what its Script asks.

// scripted is a Search, without the type of its states.
type scripted interface {
	tree() *Tree
	stateID(NodeID) StateID
	isGoal(NodeID) bool
	successors(NodeID) []Successor
	keep(Successor, Fate) NodeID
	meet(forward, backward NodeID)
	maxDepth() int
}

// beginScript starts the routine afresh. Its goroutine ends when the routine returns,
// or when the search is reset or collected.
func (s *Search[S]) beginScript() {
	if s.script != nil {
		s.cleanup.Stop()
		close(s.script.resume)
	}

	s.reached.reset(s.problem)
	s.script = &Script{resume: make(chan scripted), paused: make(chan struct{})}
	s.cleanup = runtime.AddCleanup(s, func(resume chan scripted) { close(resume) }, s.script.resume)
	go s.script.run(s.strategy.Routine, s.strategy.From)
}

// run is the routine's goroutine.
func (s *Script) run(routine func(*Script), from Ends) {
	defer close(s.paused)
	s.await()
	routine(s)

	tree := s.search.tree()
	if tree.status != Running {
		return
	}

	// It has found no goal. That proves that there is no path only if it has tried everything.
	if s.untried != 0 {
		tree.discarded = true
	}
	if from != FromBoth { // of two frontiers, one that is empty is proof enough
		for id := tree.nodes.len - 1; tree.counts.Frontier > 0; id-- {
			s.Discard(id)
		}
	}
	tree.failure()
}

// step lets the routine run until it comes to its next node. It uses channels
// because iter.Pull cannot be shared with the thread that a window is locked to.
func (s *Script) step(search scripted) {
	s.resume <- search
	<-s.paused
}

// pause ends a step, and returns when the next one begins.
func (s *Script) pause() {
	s.search = nil
	s.paused <- struct{}{}
	s.await()
}

// await returns when a step begins. If none ever will, it ends the goroutine.
func (s *Script) await() {
	s.search = <-s.resume
	if s.search == nil {
		runtime.Goexit()
	}
	s.hasExplored = false
}

func (s *Search[S]) tree() *Tree               { return &s.Tree }
func (s *Search[S]) stateID(id NodeID) StateID { return s.reached.number(s.State(id)) }
func (s *Search[S]) isGoal(id NodeID) bool     { return s.problem.IsGoal(s.State(id)) }

// successors expands a node, and describes what it generates without the type of the states.
func (s *Search[S]) successors(id NodeID) []Successor {
	edges := s.expand(id, s.State(id))
	s.edgesOf = id

	node := s.nodes.at(id)
	list := make([]Successor, len(edges))
	for i, edge := range edges {
		list[i] = Successor{
			State:  s.reached.number(edge.To),
			G:      node.G + edge.Cost,
			H:      s.estimate(edge.To),
			Depth:  node.Depth + 1,
			parent: id,
			edge:   i,
		}
	}
	return list
}

// keep makes a node of a successor. It returns None for a dropped one that the history does not keep.
func (s *Search[S]) keep(next Successor, fate Fate) NodeID {
	if fate == Waiting {
		// The peak is noted at once, since some nodes may be discarded before the step ends.
		s.counts.Frontier++
		s.counts.PeakFrontier = max(s.counts.PeakFrontier, s.counts.Frontier)
	} else if s.options.History != KeepDropped {
		return None
	}

	if next.parent != s.edgesOf { // a recursive routine has come back to it
		s.edgesOf = next.parent
		s.listEdges(s.nodes.at(next.parent), s.State(next.parent))
	}
	return s.add(s.edges[next.edge].To, next.parent, next.G, next.H, fate).ID
}
