package lab

import (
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
	return []Algorithm{{
		Info:     Info{"dfs", "DFS", "Takes the newest node, so it dives down one path and backs up at a dead end."},
		Strategy: search.DFS,
		Long:     "depth-first search", Frontier: "stack", Order: ByNewest, Promise: NeverOptimal,
		Complete: "if finite, with no loops", Optimal: "no", Time: "b^m", Space: "b·m",
	}, {
		Info:     Info{"bfs", "BFS", "Takes the oldest node, so it finds the path of fewest steps."},
		Strategy: search.BFS,
		Long:     "breadth-first search", Frontier: "queue", Order: ByOldest, Promise: IfCostsAreEqual,
		Complete: "yes", Optimal: "if all costs are equal", Time: "b^s", Space: "b^s",
	}, {
		Info:     Info{"ucs", "UCS", "Takes the lowest cost so far, so it spreads in cost contours."},
		Strategy: search.UCS,
		Long:     "uniform-cost search", Frontier: "priority queue", Order: ByG, Promise: AlwaysOptimal,
		Complete: "if costs are over 0", Optimal: "yes", Time: "b^(C*/ε)", Space: "b^(C*/ε)",
	}, {
		Info:     Info{"ids", "IDS", "Searches depth-first to depth 0, then 1, then 2: BFS's answer in DFS's memory."},
		Strategy: search.IDS,
		Long:     "iterative deepening", Frontier: "stack", Order: ByNewest, Promise: IfCostsAreEqual,
		Complete: "yes", Optimal: "if all costs are equal", Time: "b^s", Space: "b·s",
	}, {
		Info:     Info{"greedy", "Greedy", "Takes the node that looks nearest to the goal, whatever it cost to get there."},
		Strategy: search.Greedy,
		Long:     "greedy best-first search", Frontier: "priority queue", Order: ByH, Promise: NeverOptimal,
		Complete: "if finite, with no loops", Optimal: "no", Time: "b^m", Space: "b^m",
	}, {
		Info:     Info{"astar", "A*", "Takes the lowest cost so far plus estimate."},
		Strategy: search.AStar,
		Long:     "A* search", Frontier: "priority queue", Order: ByF, Promise: IfHeuristicIsSound,
		Complete: "if costs are over 0", Optimal: "if h never overestimates", Time: "b^(C*/ε) at worst", Space: "as its time",
	}, {
		Info:     Info{"idastar", "IDA*", "Searches depth-first under a growing bound on g + h: A*'s answer in DFS's memory."},
		Strategy: search.IDAStar,
		Long:     "IDA* search", Frontier: "stack", Order: ByNewest, Promise: IfHeuristicIsSound,
		Complete: "if costs are over 0", Optimal: "if h never overestimates", Time: "b^(C*/ε) a round", Space: "b·C*/ε",
	}, {
		Info:     Info{Hybrid, "Hybrid", "Breadth-first until the frontier reaches a set size, then depth-first from each entry."},
		Strategy: func(search.Conventions) search.Strategy { return search.Hybrid(DefaultHybrid) },
		Long:     "the hybrid search", Frontier: "queue, then stack", Order: ByItsOwnRule, Promise: NeverOptimal,
		Complete: "if finite, with no loops", Optimal: "no", Time: "b^m", Space: "size + b·m",
	}, {
		Info: Info{Jump, "Jump",
			"A* that leaps over open floor to the cells where a path might turn. Needs eight-way moves and no water."},
		Strategy: search.AStar,
		Long:     "jump point search", Frontier: "priority queue", Order: ByF, Promise: IfHeuristicIsSound,
		Complete: "yes", Optimal: "if h never overestimates", Time: "a scan of the cells", Space: "the jump points",
	}}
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
