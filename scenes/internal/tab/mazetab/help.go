package mazetab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here a search looks for a path through a maze, one node at a time.",
		Try: []string{
			"Press play, and watch the frontier grow.",
			"Draw walls or water, and see how the path changes.",
			"Choose another search, and compare how many nodes it explores.",
		},
	}
}
