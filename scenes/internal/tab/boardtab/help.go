package boardtab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here you play against a search, and see how it chooses its moves.",
		Try: []string{
			"Make a move, and read why the computer replies as it does.",
			"Turn on the hints to see what each of your moves is worth.",
		},
	}
}
