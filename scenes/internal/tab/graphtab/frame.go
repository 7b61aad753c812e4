package graphtab

import "searchlab/scenes/internal/tab"

// fits takes any problem that is neither a maze nor a puzzle, since each can be drawn as a graph.
func fits(file tab.Candidate) tab.Fit {
	p := file.Problem
	if p == nil || p.Maze != nil || p.Puzzle != nil {
		return tab.Unfit
	}
	return tab.Likely
}
