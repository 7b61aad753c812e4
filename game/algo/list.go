package algo

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/words"
)

// All lists all that are built in.
func All() []Algorithm {
	return append(lectures(),
		hybrid(),
		jumpPoints(),
		beam(),
		hillClimbing(),
		bidirectional(),
		dStarLite(),
	)
}

func lectures() []Algorithm {
	return []Algorithm{{
		Info:     words.Info{Name: "dfs", Title: "DFS", About: "Takes the newest node, so it dives down one path and backs up at a dead end."},
		Strategy: search.DFS,
		Long:     "depth-first search", Frontier: "stack", Order: ByNewest, Promise: NeverOptimal,
		Complete: "if finite, with no loops", Optimal: "no", Time: "b^m", Space: "b·m",
	}, {
		Info:     words.Info{Name: "bfs", Title: "BFS", About: "Takes the oldest node, so it finds the path of fewest steps."},
		Strategy: search.BFS,
		Long:     "breadth-first search", Frontier: "queue", Order: ByOldest, Promise: IfCostsAreEqual,
		Complete: "yes", Optimal: "if all costs are equal", Time: "b^s", Space: "b^s",
	}, {
		Info:     words.Info{Name: "ucs", Title: "UCS", About: "Takes the lowest cost so far, so it spreads in cost contours."},
		Strategy: search.UCS,
		Long:     "uniform-cost search", Frontier: "priority queue", Order: ByG, Promise: AlwaysOptimal,
		Complete: "if costs are over 0", Optimal: "yes", Time: "b^(C*/ε)", Space: "b^(C*/ε)",
	}, {
		Info:     words.Info{Name: "ids", Title: "IDS", About: "Searches depth-first to depth 0, then 1, then 2: BFS's answer in DFS's memory."},
		Strategy: search.IDS,
		Long:     "iterative deepening", Frontier: "stack", Order: ByNewest, Promise: IfCostsAreEqual,
		Complete: "yes", Optimal: "if all costs are equal", Time: "b^s", Space: "b·s",
	}, {
		Info:     words.Info{Name: "greedy", Title: "Greedy", About: "Takes the node that looks nearest to the goal, whatever it cost to get there."},
		Strategy: search.Greedy,
		Long:     "greedy best-first search", Frontier: "priority queue", Order: ByH, Promise: NeverOptimal,
		Complete: "if finite, with no loops", Optimal: "no", Time: "b^m", Space: "b^m",
	}, {
		Info:     words.Info{Name: "astar", Title: "A*", About: "Takes the lowest cost so far plus estimate."},
		Strategy: search.AStar,
		Long:     "A* search", Frontier: "priority queue", Order: ByF, Promise: IfHeuristicIsSound,
		Complete: "if costs are over 0", Optimal: "if h never overestimates", Time: "b^(C*/ε) at worst", Space: "as its time",
	}, {
		Info:     words.Info{Name: "idastar", Title: "IDA*", About: "Searches depth-first under a growing bound on g + h: A*'s answer in DFS's memory."},
		Strategy: search.IDAStar,
		Long:     "IDA* search", Frontier: "stack", Order: ByNewest, Promise: IfHeuristicIsSound,
		Complete: "if costs are over 0", Optimal: "if h never overestimates", Time: "b^(C*/ε) a round", Space: "b·C*/ε",
	}}
}

func hybrid() Algorithm {
	return Algorithm{
		Info:     words.Info{Name: "hybrid", Title: "Hybrid", About: "Breadth-first until the frontier reaches a set size, then depth-first from each entry."},
		Strategy: func(search.Conventions) search.Strategy { return search.Hybrid(4) },
		Long:     "the hybrid search", Extra: true, Code: "queue; once full, a stack",
		Complete: "if finite, with no loops", Optimal: "no", Time: "b^m", Space: "size + b·m",
		Parameter: &Parameter{Flag: config.HybridSize, About: "the frontier size at which it turns depth-first", Label: "Turns at size ",
			Default: 4, Choices: []int{2, 3, 6, 8, 16, 64}, Strategy: search.Hybrid},
	}
}

func jumpPoints() Algorithm {
	return Algorithm{
		Info:     words.Info{Name: "jps", Title: "Jump", About: "A* that leaps over open floor to the cells where a path might turn. Needs eight-way moves and no water."},
		Strategy: search.AStar,
		Long:     "jump point search", Frontier: "priority queue", Order: ByF, Promise: IfHeuristicIsSound, Extra: true, Needs: JumpPoints,
		Complete: "yes", Optimal: "if h never overestimates", Time: "a scan of the cells", Space: "the jump points",
	}
}

// General returns the algorithms that are not Extra.
func General(list []Algorithm) []Algorithm {
	return slices.DeleteFunc(slices.Clone(list), func(a Algorithm) bool { return a.Extra })
}
