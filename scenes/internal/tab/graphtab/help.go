package graphtab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here a search runs on a graph. You see the states, and the search tree that grows from them.",
		Try: []string{
			"Step through the search, and read why it picks each node.",
			"Choose Quiz me, and predict the next node yourself.",
			"Choose Draw or Type to enter a graph from your homework.",
		},
	}
}
