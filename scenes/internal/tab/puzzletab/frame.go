package puzzletab

import "searchlab/scenes/internal/tab"

// fits takes any sliding puzzle.
func fits(file tab.Candidate) tab.Fit {
	if file.Problem == nil || file.Problem.Puzzle == nil {
		return tab.Unfit
	}
	return tab.Likely
}

// Status names the search that solves the puzzle.
func (s *puzzleTab) Status() tab.Status { return s.StatusOf(s.defaults.algorithm) }
