package makertab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here you make a level of your own, and share it.",
		Try: []string{
			"Draw a board, and choose its rules.",
			"Test the level, and then send its link to a friend.",
		},
	}
}
