package hometab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Searchlab is a game about how computers search. From here you can play, learn or teach.",
		Try: []string{
			"Draw a wall in front of the agent, and watch it find a new path.",
			"Choose where you want to go next.",
		},
	}
}
