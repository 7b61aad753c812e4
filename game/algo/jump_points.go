package algo

import (
	"searchlab/ai/search"
	"searchlab/game/words"
)

// jumpPoints is plain A*. It is its successors that leap: see grid.Jumps.
func jumpPoints() Algorithm {
	return Algorithm{
		Info: words.Info{
			Name:  "jps",
			Title: "Jump",
			About: "This A* jumps to the cells where a path might turn. It needs diagonal moves and no water.",
		},
		Strategy: search.AStar,
		Long:     "jump point search",
		Frontier: "priority queue",
		Order:    ByF,
		Promise:  IfHeuristicIsSound,
		Extra:    true,
		Needs:    JumpPoints,
		Complete: "yes",
		Optimal:  "if h never overestimates",
		Time:     "a scan of the cells",
		Space:    "the jump points",
	}
}
