package mazetab

import "searchlab/scenes/internal/tab"

// fits takes any maze, and keeps it here if the user is here already.
func fits(file tab.Candidate) tab.Fit {
	switch {
	case file.Problem == nil || file.Problem.Maze == nil:
		return tab.Unfit
	case file.OnShow:
		return tab.Preferred
	}
	return tab.Possible
}
