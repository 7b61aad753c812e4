package versustab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here you play a board game against the computer.",
		Try: []string{
			"Click the board to make a move.",
			"Ask what it thought. The board then shows what it saw in each move.",
			"If you lose, ask why. The computer looks for the move that lost the game.",
		},
	}
}
