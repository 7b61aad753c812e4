package puzzletab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here you or a search can solve a sliding puzzle. A better heuristic makes the search much shorter.",
		Try: []string{
			"Slide the tiles into order yourself.",
			"Press play to see a solution.",
			"Choose another heuristic, and compare how many nodes the search explores.",
		},
	}
}
