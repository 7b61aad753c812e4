package treetab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here minimax and alpha-beta search a game tree. MAX wants a high value, and MIN wants a low one.",
		Try: []string{
			"Step through the search, and watch the values move up the tree.",
			"Change the value of a leaf, and see which branches are pruned.",
			"Choose Quiz me, and work out the values yourself.",
		},
	}
}
