package algo

import (
	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/words"
)

func hybrid() Algorithm {
	const defaultSize = 4
	return Algorithm{
		Info: words.Info{
			Name:  "hybrid",
			Title: "Hybrid",
			About: "This search runs BFS until the frontier has a set size. Then it runs DFS from each node.",
		},
		Strategy: func(search.Conventions) search.Strategy { return search.Hybrid(defaultSize) },
		Long:     "the hybrid search",
		Extra:    true,
		Code:     "queue; once full, a stack",
		Complete: "if finite, with no loops",
		Optimal:  "no",
		Time:     "b^m",
		Space:    "size + b·m",
		Parameter: &Parameter{
			Flag:     config.HybridSize,
			About:    "the frontier size at which it turns depth-first",
			Label:    "Turns at size ",
			Default:  defaultSize,
			Choices:  []int{2, 3, 6, 8, 16, 64},
			Strategy: search.Hybrid,
		},
	}
}
