package search

import "runtime"

// Written makes a Strategy of a search that is written as a plain function.
// The function keeps its own frontier, and tells the Script what it does, so it
// can be stepped and rewound like any other. before orders its waiting
// nodes for display; nil is the oldest first. Set Informed on the result if it reads H.
func Written(routine func(*Script), before func(a, b Entry) bool) Strategy {
	if before == nil {
		before = NewQueue().Before
	}
	return Strategy{Routine: routine, NewFrontier: func() Frontier { return listing(before) }}
}

// A listing is a Frontier that holds nothing, and only knows the order.
type listing func(a, b Entry) bool

func (listing) Push(Entry)               {}
func (listing) Pop() NodeID              { return None }
func (listing) Clear()                   {}
func (l listing) Before(a, b Entry) bool { return l(a, b) }

// Start is the node of the start state, which is waiting when a routine begins.
const Start NodeID = 0

// A StateID stands for a state, whatever its type. Equal states have equal ids.
type StateID int32

// A Successor is a node that has been generated, and is not yet in the tree.
type Successor struct {
	State  StateID
	G, H   float64
	Depth  int32
	parent NodeID
	edge   int
}

// A Script is how a routine reaches its problem and writes the record. The
// routine runs on its own goroutine, a step at a time. If it returns before a
// goal is found there is no path, unless it left some node untried: then it has given up.
type Script struct {
	search  scripted // nil between steps, so that a search that is dropped can be collected
	resume  chan scripted
	paused  chan struct{}
	took    bool // this step has explored its node
	untried int  // explored nodes not expanded, and successors neither added nor skipped
}

// scripted is a Search, without the type of its states.
type scripted interface {
	tree() *Tree
	stateID(NodeID) StateID
	isGoal(NodeID) bool
	successors(NodeID) []Successor
	keep(Successor, Fate) NodeID
	meet(forward, backward NodeID)
	maxDepth() int
	fail()
}

// Explore takes a waiting node, which begins a new step, and reports whether that ends
// the search: it is a goal or, for a backward node, the start.
func (s *Script) Explore(id NodeID) (goal bool) {
	if s.took {
		s.pause()
	}
	s.took = true
	s.untried++
	s.search.tree().take(id)
	if s.Node(id).Backward && s.State(id) == s.State(Start) {
		s.Meet(Start, id)
	} else if !s.Node(id).Backward && s.search.isGoal(id) {
		s.search.tree().succeed(id)
	}
	return s.search.tree().status == Solved
}

// Expand generates the successors of the node just explored. Give each to Add or to Skip.
func (s *Script) Expand(id NodeID) []Successor {
	successors := s.search.successors(id)
	if s.search.tree().status == GaveUp {
		runtime.Goexit()
	}
	s.untried += len(successors) - 1
	return successors
}

// Add puts a successor on the frontier.
func (s *Script) Add(next Successor) NodeID {
	s.untried--
	return s.search.keep(next, Waiting)
}

// Skip drops a successor as a repeat.
func (s *Script) Skip(next Successor) {
	s.untried--
	s.search.keep(next, Repeat)
}

// Replace takes a node off the frontier, if it is there, because a better one has its state.
func (s *Script) Replace(id NodeID) { s.search.tree().retire(id, Replaced) }

// Discard takes a waiting node off the frontier unexplored. The search can then no longer prove that there is no path.
func (s *Script) Discard(id NodeID) {
	if t := s.search.tree(); id != None {
		t.retire(id, Discarded)
		t.discarded = true
	}
}

// Node returns a node's costs, depth and parent.
func (s *Script) Node(id NodeID) Node { return s.search.tree().Node(id) }

// State returns a node's state.
func (s *Script) State(id NodeID) StateID { return s.search.stateID(id) }

// step lets the routine run until it comes to its next node. It uses channels
// because iter.Pull cannot be shared with the thread that a window is locked to.
func (s *Script) step(search scripted) {
	s.resume <- search
	<-s.paused
}

func (s *Script) pause() {
	s.search = nil
	s.paused <- struct{}{}
	s.await()
}

func (s *Script) await() {
	s.search, s.took = <-s.resume, false
	if s.search == nil {
		runtime.Goexit()
	}
}

func (s *Script) run(routine func(*Script), twoEnded bool) {
	defer close(s.paused)
	s.await()
	routine(s)
	if t := s.search.tree(); t.status == Running {
		t.discarded = t.discarded || s.untried != 0
		for id := t.nodes.len - 1; t.counts.Frontier > 0 && !twoEnded; id-- { // of two frontiers, one empty is proof enough
			s.Discard(id)
		}
		s.search.fail()
	}
}

// beginScript starts the routine afresh. Its goroutine ends with it, or when the search is reset or collected.
func (s *Search[S]) beginScript() {
	if s.script != nil {
		s.cleanup.Stop()
		close(s.script.resume)
	}
	s.reached.reset(s.problem)
	s.script = &Script{resume: make(chan scripted), paused: make(chan struct{})}
	s.cleanup = runtime.AddCleanup(s, func(resume chan scripted) { close(resume) }, s.script.resume)
	go s.script.run(s.strategy.Routine, s.strategy.From == FromBoth)
}

func (s *Search[S]) tree() *Tree               { return &s.Tree }
func (s *Search[S]) stateID(id NodeID) StateID { return s.reached.number(s.State(id)) }
func (s *Search[S]) isGoal(id NodeID) bool     { return s.problem.IsGoal(s.State(id)) }

func (s *Search[S]) successors(id NodeID) []Successor {
	edges := s.expand(id, s.State(id))
	list := make([]Successor, len(edges))
	node := s.nodes.at(id)
	for i, e := range edges {
		list[i] = Successor{s.reached.number(e.To), node.G + e.Cost, s.estimate(e.To), node.Depth + 1, id, i}
	}
	s.expanded = id
	return list
}

func (s *Search[S]) keep(next Successor, fate Fate) NodeID {
	if fate == Waiting {
		s.counts.Frontier++
		s.counts.PeakFrontier = max(s.counts.PeakFrontier, s.counts.Frontier) // some may be discarded within the step
	} else if s.options.History != KeepDropped {
		return None
	}
	if next.parent != s.expanded { // a recursive routine has come back to it
		s.expanded = next.parent
		s.listEdges(s.nodes.at(next.parent), s.State(next.parent))
	}
	return s.add(s.edges[next.edge].To, next.parent, next.G, next.H, fate)
}
