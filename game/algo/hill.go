package algo

import (
	"searchlab/ai/search"
	"searchlab/game/words"
)

func hillClimbing() Algorithm {
	return Algorithm{
		Info: words.Info{
			Name:  "hill",
			Title: "Hill climbing",
			About: "Hill climbing picks the successor with the lowest h, and goes back at a dead end.",
		},
		Strategy: func(c search.Conventions) search.Strategy {
			s := search.DFS(search.Conventions{CloseOnJoin: c.CloseOnJoin})
			s.Informed = true
			s.LowestHFirst = true
			return s
		},
		Long:     "hill climbing",
		Frontier: "stack",
		Order:    ByNewest,
		Extra:    true,
		Complete: "if finite, with no loops",
		Optimal:  "no",
		Time:     "b^m",
		Space:    "b·m",
	}
}
