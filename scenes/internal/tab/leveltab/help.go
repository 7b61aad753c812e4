package leveltab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Each level is a small puzzle about search. You earn more stars for a better solution.",
		Try: []string{
			"Choose a level on the map, and read its goal.",
			"If you are stuck, undo a move or ask for a hint.",
		},
	}
}
