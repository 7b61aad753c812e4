package pythontab

import "searchlab/scenes/internal/tab"

func help() tab.Help {
	return tab.Help{
		Purpose: "Here Searchlab runs your own Python code, and tests it. If the code is wrong, you see a small example.",
		Try: []string{
			"Read Where to look. Then step back and forward, and watch your variables.",
			"Correct your file, and save it. In a browser, choose the file or paste the code again.",
		},
	}
}
