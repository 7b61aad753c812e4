package arcadetab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here an agent tries to eat every pellet. You can see how it plans each move.",
		Try: []string{
			"Press play, and read the sentence under the board.",
			"Draw a wall across the agent's path while it moves.",
			"Choose another agent, or steer with the arrow keys.",
		},
	}
}
