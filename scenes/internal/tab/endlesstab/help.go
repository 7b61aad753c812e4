package endlesstab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Ghosts chase you, and each one uses a search to find you. Stay free for as long as you can.",
		Try: []string{
			"Eat the pellets, and keep away from the ghosts.",
			"Drop a wall to block a ghost's path.",
		},
	}
}
