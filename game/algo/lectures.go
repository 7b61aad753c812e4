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
			About: "DFS picks the newest node. It follows one path, and goes back when that path ends.",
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
			About: "BFS picks the oldest node, so it finds the path with the fewest steps.",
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
			About: "UCS picks the node with the lowest g, which is the cost of its path so far.",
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
			About: "IDS runs DFS with a depth limit of 0, then 1, then 2, until it finds a goal.",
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
			About: "Greedy search picks the node with the lowest h, the estimated cost to the goal.",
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
			About: "A* picks the node with the lowest g + h: the cost so far plus the estimated cost to the goal.",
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
			About: "IDA* runs DFS with a bound on g + h. It raises the bound until it finds a goal.",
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
