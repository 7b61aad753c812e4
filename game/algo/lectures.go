package algo

import (
	"searchlab/ai/search"
	"searchlab/game/words"
)

// lectures lists the seven searches that a first course teaches. All are the one loop of package search.
func lectures() []Algorithm {
	return []Algorithm{{
		Info: words.Info{
			Name:  "dfs",
			Title: "DFS",
			About: "Takes the newest node, so it dives down one path and backs up at a dead end.",
		},
		Strategy: search.DFS,
		Long:     "depth-first search",
		Frontier: "stack",
		Order:    ByNewest,
		Promise:  NeverOptimal,
		Complete: "if finite, with no loops",
		Optimal:  "no",
		Time:     "b^m",
		Space:    "b·m",
	}, {
		Info: words.Info{
			Name:  "bfs",
			Title: "BFS",
			About: "Takes the oldest node, so it finds the path of fewest steps.",
		},
		Strategy: search.BFS,
		Long:     "breadth-first search",
		Frontier: "queue",
		Order:    ByOldest,
		Promise:  IfCostsAreEqual,
		Complete: "yes",
		Optimal:  "if all costs are equal",
		Time:     "b^s",
		Space:    "b^s",
	}, {
		Info: words.Info{
			Name:  "ucs",
			Title: "UCS",
			About: "Takes the lowest cost so far, so it spreads in cost contours.",
		},
		Strategy: search.UCS,
		Long:     "uniform-cost search",
		Frontier: "priority queue",
		Order:    ByG,
		Promise:  AlwaysOptimal,
		Complete: "if costs are over 0",
		Optimal:  "yes",
		Time:     "b^(C*/ε)",
		Space:    "b^(C*/ε)",
	}, {
		Info: words.Info{
			Name:  "ids",
			Title: "IDS",
			About: "Searches depth-first to depth 0, then 1, then 2: BFS's answer in DFS's memory.",
		},
		Strategy: search.IDS,
		Long:     "iterative deepening",
		Frontier: "stack",
		Order:    ByNewest,
		Promise:  IfCostsAreEqual,
		Complete: "yes",
		Optimal:  "if all costs are equal",
		Time:     "b^s",
		Space:    "b·s",
	}, {
		Info: words.Info{
			Name:  "greedy",
			Title: "Greedy",
			About: "Takes the node that looks nearest to the goal, whatever it cost to get there.",
		},
		Strategy: search.Greedy,
		Long:     "greedy best-first search",
		Frontier: "priority queue",
		Order:    ByH,
		Promise:  NeverOptimal,
		Complete: "if finite, with no loops",
		Optimal:  "no",
		Time:     "b^m",
		Space:    "b^m",
	}, {
		Info: words.Info{
			Name:  "astar",
			Title: "A*",
			About: "Takes the lowest cost so far plus estimate.",
		},
		Strategy: search.AStar,
		Long:     "A* search",
		Frontier: "priority queue",
		Order:    ByF,
		Promise:  IfHeuristicIsSound,
		Complete: "if costs are over 0",
		Optimal:  "if h never overestimates",
		Time:     "b^(C*/ε) at worst",
		Space:    "as its time",
	}, {
		Info: words.Info{
			Name:  "idastar",
			Title: "IDA*",
			About: "Searches depth-first under a growing bound on g + h: A*'s answer in DFS's memory.",
		},
		Strategy: search.IDAStar,
		Long:     "IDA* search",
		Frontier: "stack",
		Order:    ByNewest,
		Promise:  IfHeuristicIsSound,
		Complete: "if costs are over 0",
		Optimal:  "if h never overestimates",
		Time:     "b^(C*/ε) a round",
		Space:    "b·C*/ε",
	}}
}
