package pythontab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here Searchlab runs your own Python code, and tests it. If the code is wrong, you see a small example.",
		Try: []string{
			"Step through the example, and find where your code goes wrong.",
			"Correct your file in your editor, and save it.",
		},
	}
}
