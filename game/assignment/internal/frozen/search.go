package frozen

import (
	"cmp"
	"slices"
)

// A Search is one of the five that a question may ask for.
type Search string

const (
	DFS    Search = "dfs"
	BFS    Search = "bfs"
	UCS    Search = "ucs"
	Greedy Search = "greedy"
	AStar  Search = "astar"
)

// Searches lists them all.
func Searches() []Search { return []Search{DFS, BFS, UCS, Greedy, AStar} }

// Rules are a course's conventions, as far as they change the order of a search.
type Rules struct {
	LastFirst        bool // DFS tries the last successor first
	CloseOnJoin      bool // DFS drops a state that is already on the stack
	TestOnGeneration bool // BFS stops when it generates a goal
	NoReopen         bool // A* never explores a state twice

	// The first of these that is set breaks a tie. The older node wins a tie that is left.
	TiesByPath, TiesByName, TiesByLargerG bool
}

// MostSteps is where a search is cut off.
const MostSteps = 60

// A Trace is what a search did.
type Trace struct {
	Order []int // the states as they are explored, and the goal last
	Path  []int // nil if there is none, or if the search was cut off
	Early []int // the Order of a search that stops as soon as it generates a goal
}

// A node's place in the list of nodes is its age.
type node struct {
	state, parent int
	g             int64
}

const none = -1

type searcher struct {
	Graph
	Rules
	search   Search
	nodes    []node
	frontier []int // the oldest first
	latest   []int // the node of each state, or none
}

// Trace runs a graph search, which keeps an explored set.
func (g Graph) Trace(search Search, rules Rules) (t Trace) {
	s := searcher{Graph: g, Rules: rules, search: search, latest: slices.Repeat([]int{none}, len(g.States))}
	s.offer(node{state: g.Start, parent: none})

	for len(s.frontier) > 0 && len(t.Order) < MostSteps {
		id := s.pop()
		current := s.nodes[id]
		t.Order = append(t.Order, current.state)
		if g.States[current.state].Goal {
			t.Path = s.pathTo(id)
			return t
		}

		for _, arc := range s.arcsFrom(current.state) {
			s.offer(node{state: arc.To, parent: id, g: current.g + arc.Cost})
			if !g.States[arc.To].Goal || t.Early != nil {
				continue
			}
			t.Early = append(slices.Clone(t.Order), arc.To)
			if search == BFS && rules.TestOnGeneration {
				return Trace{Order: t.Early, Early: t.Early, Path: s.pathTo(s.latest[arc.To])}
			}
		}
	}
	return t
}

// arcsFrom lists a state's arcs in the order in which their nodes join the frontier.
func (s *searcher) arcsFrom(state int) (arcs []Arc) {
	for _, arc := range s.Arcs {
		if arc.From == state {
			arcs = append(arcs, arc)
		}
	}
	if s.search == DFS && !s.LastFirst {
		slices.Reverse(arcs)
	}
	return arcs
}

// offer puts a node on the frontier, unless an older node of its state is as good.
func (s *searcher) offer(n node) {
	id := len(s.nodes)
	s.nodes = append(s.nodes, n)

	if old := s.latest[n.state]; old != none {
		if !s.replaces(id, old) {
			return
		}
		s.remove(old)
	}
	s.latest[n.state] = id
	s.frontier = append(s.frontier, id)
}

func (s *searcher) replaces(id, old int) bool {
	isWaiting := slices.Contains(s.frontier, old)
	mindsCosts := s.search == UCS || s.search == AStar
	saving := s.nodes[old].g - s.nodes[id].g

	switch {
	case s.search == DFS:
		return isWaiting && !s.CloseOnJoin
	case s.search == BFS:
		return false
	case mindsCosts && saving != 0:
		reopens := s.search == AStar && !s.NoReopen
		return saving > 0 && (isWaiting || reopens)
	}
	return isWaiting && s.TiesByPath && s.compare(id, old) < 0
}

func (s *searcher) remove(id int) {
	s.frontier = slices.DeleteFunc(s.frontier, func(other int) bool { return other == id })
}

func (s *searcher) pop() int {
	next := slices.MinFunc(s.frontier, s.compare)
	s.remove(next)
	return next
}

// compare is negative if node a leaves the frontier before node b.
func (s *searcher) compare(a, b int) int {
	switch s.search {
	case DFS:
		return b - a
	case BFS:
		return a - b
	}

	if order := cmp.Compare(s.priority(a), s.priority(b)); order != 0 {
		return order
	}
	return cmp.Or(s.breakTie(a, b), a-b)
}

func (s *searcher) priority(id int) int64 {
	n := s.nodes[id]
	switch s.search {
	case UCS:
		return n.g
	case Greedy:
		return s.States[n.state].H
	}
	return n.g + s.States[n.state].H
}

func (s *searcher) breakTie(a, b int) int {
	byName := func(x, y int) int { return cmp.Compare(s.States[x].Name, s.States[y].Name) }
	switch {
	case s.TiesByPath:
		return slices.CompareFunc(s.pathTo(a), s.pathTo(b), byName)
	case s.TiesByName:
		return byName(s.nodes[a].state, s.nodes[b].state)
	case s.TiesByLargerG && s.search == AStar:
		return cmp.Compare(s.nodes[b].g, s.nodes[a].g)
	}
	return 0
}

func (s *searcher) pathTo(id int) (states []int) {
	for ; id != none; id = s.nodes[id].parent {
		states = append(states, s.nodes[id].state)
	}
	slices.Reverse(states)
	return states
}
