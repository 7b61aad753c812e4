package lab

import (
	"cmp"
	"fmt"

	"searchlab/ai/search"
)

// An Algorithm is a search strategy and what there is to say about it.
// Only Name and Strategy are required.
type Algorithm struct {
	Info
	Strategy func(search.Conventions) search.Strategy

	Long     string // its name in a sentence
	Frontier string // stack, queue or priority queue
	Order    Order
	Promise  Promise

	// For branching factor b, solution depth s, greatest depth m, best cost C* and least step cost ε.
	Complete, Optimal, Time, Space string
}

// Order is why a node comes first.
type Order uint8

const (
	ByItsOwnRule Order = iota
	ByNewest
	ByOldest
	ByG
	ByH
	ByF
)

// A Promise is when an algorithm's path is sure to be the cheapest.
type Promise uint8

const (
	NeverOptimal Promise = iota
	IfCostsAreEqual
	AlwaysOptimal
	IfHeuristicIsSound
)

// Two algorithms need more than a strategy: the hybrid a size, and jump points
// a successor function of their own.
const (
	Hybrid = "hybrid"
	Jump   = "jps"
)

// DefaultHybrid is the hybrid's frontier size unless a Spec gives one.
const DefaultHybrid = 4

func algorithms() []Algorithm {
	return []Algorithm{
		{Info{"dfs", "DFS", "Takes the newest node, so it dives down one path and backs up at a dead end."}, search.DFS,
			"depth-first search", "stack", ByNewest, NeverOptimal, "if finite, with no loops", "no", "b^m", "b·m"},
		{Info{"bfs", "BFS", "Takes the oldest node, so it finds the path of fewest steps."}, search.BFS,
			"breadth-first search", "queue", ByOldest, IfCostsAreEqual, "yes", "if all costs are equal", "b^s", "b^s"},
		{Info{"ucs", "UCS", "Takes the lowest cost so far, so it spreads in cost contours."}, search.UCS,
			"uniform-cost search", "priority queue", ByG, AlwaysOptimal, "if costs are over 0", "yes", "b^(C*/ε)", "b^(C*/ε)"},
		{Info{"ids", "IDS", "Searches depth-first to depth 0, then 1, then 2: BFS's answer in DFS's memory."}, search.IDS,
			"iterative deepening", "stack", ByNewest, IfCostsAreEqual, "yes", "if all costs are equal", "b^s", "b·s"},
		{Info{"greedy", "Greedy", "Takes the node that looks nearest to the goal, whatever it cost to get there."}, search.Greedy,
			"greedy best-first search", "priority queue", ByH, NeverOptimal, "if finite, with no loops", "no", "b^m", "b^m"},
		{Info{"astar", "A*", "Takes the lowest cost so far plus estimate."}, search.AStar,
			"A* search", "priority queue", ByF, IfHeuristicIsSound, "if costs are over 0", "if h never overestimates", "b^(C*/ε) at worst", "as its time"},
		{Info{"idastar", "IDA*", "Searches depth-first under a growing bound on g + h: A*'s answer in DFS's memory."}, search.IDAStar,
			"IDA* search", "stack", ByNewest, IfHeuristicIsSound, "if costs are over 0", "if h never overestimates", "b^(C*/ε) a round", "b·C*/ε"},
		{Info{Hybrid, "Hybrid", "Breadth-first until the frontier reaches a set size, then depth-first from each entry."},
			func(search.Conventions) search.Strategy { return search.Hybrid(DefaultHybrid) },
			"the hybrid search", "queue, then stack", ByItsOwnRule, NeverOptimal, "if finite, with no loops", "no", "b^m", "size + b·m"},
		{Info{Jump, "Jump", "A* that leaps over open floor to the cells where a path might turn. Needs eight-way moves and no water."}, search.AStar,
			"jump point search", "priority queue", ByF, IfHeuristicIsSound, "yes", "if h never overestimates", "a scan of the cells", "the jump points"},
	}
}

// General returns the algorithms that suit any problem.
func (l *Lab) General() []Algorithm {
	var list []Algorithm
	for _, a := range l.Algorithms {
		if a.Name != Hybrid && a.Name != Jump {
			list = append(list, a)
		}
	}
	return list
}

// A Method is the part of a Spec that says how to search, resolved.
type Method struct {
	Algorithm Algorithm
	Strategy  search.Strategy
	Course    Course
	Repeats   search.Repeats
	MaxDepth  int
	MaxNodes  int // 0 leaves it to the problem
}

// RepeatChecks lists the values of Spec.Repeats, in the order of search.Repeats.
func RepeatChecks() []Info {
	return []Info{
		{"explored", "Graph search", "Keeps an explored set, and drops a state it has seen anywhere."},
		{"path", "Path check", "Drops a state only if it is already on the same path."},
		{"none", "Tree search", "Never checks, so a state can be explored many times."},
	}
}

// RepeatCheck describes the check that the search really makes: a deepening one keeps no explored set.
func (m Method) RepeatCheck() Info {
	if m.Strategy.Deepen != search.Never && m.Repeats == search.ExploredSet {
		return RepeatChecks()[search.CurrentPath]
	}
	return RepeatChecks()[m.Repeats]
}

func (l *Lab) method(spec Spec, defaultAlgo string) (m Method, err error) {
	if m.Algorithm, err = Find(l.Algorithms, "algorithm", cmp.Or(spec.Algo, defaultAlgo)); err != nil {
		return m, err
	}
	m.Algorithm.Info = m.Algorithm.Describe()
	m.Algorithm.Long = cmp.Or(m.Algorithm.Long, m.Algorithm.Title)
	if m.Course, err = ParseCourse(spec.Course); err != nil {
		return m, err
	}
	check, err := Find(RepeatChecks(), "check for repeats", cmp.Or(spec.Repeats, "explored"))
	if err != nil {
		return m, err
	}
	if spec.Depth < 0 || spec.MaxNodes < 0 || spec.Hybrid < 0 || !(spec.Seconds >= 0) {
		return m, fmt.Errorf("a depth, budget, size or time cannot be negative")
	}
	m.Repeats = map[string]search.Repeats{"path": search.CurrentPath, "none": search.NoCheck}[check.Name]
	m.MaxDepth, m.MaxNodes = spec.Depth, spec.MaxNodes
	m.Strategy = m.Algorithm.Strategy(m.Course.conventions())
	if m.Algorithm.Name == Hybrid && spec.Hybrid > 0 {
		m.Strategy = search.Hybrid(spec.Hybrid)
	}
	return m, nil
}

// soundness is what is known of a problem and its heuristic.
type soundness struct{ equalCosts, admissible, consistent bool }

// guarantees reports whether a solution found this way is sure to be the cheapest.
func (m Method) guarantees(s soundness) bool {
	switch m.Algorithm.Promise {
	case IfCostsAreEqual:
		return s.equalCosts
	case IfHeuristicIsSound:
		closesForGood := m.Repeats == search.ExploredSet && m.Strategy.Deepen == search.Never && !m.Strategy.Reopen
		return s.consistent || s.admissible && !closesForGood
	}
	return m.Algorithm.Promise == AlwaysOptimal
}

// CheckSettings reports what is wrong with a Spec's way of searching, whatever the problem.
func (l *Lab) CheckSettings(spec Spec) error {
	_, err := l.method(spec, "astar")
	for _, spec.Algo = range spec.Race {
		_, raceErr := l.method(spec, "astar")
		err = cmp.Or(err, raceErr)
	}
	return err
}
