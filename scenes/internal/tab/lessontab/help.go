package lessontab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "These lessons teach search one idea at a time, with pictures and questions.",
		Try: []string{
			"Start with the first lesson, or choose one from the contents.",
			"Answer each question before you go on. A wrong answer gets an explanation.",
		},
	}
}
