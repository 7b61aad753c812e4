package treetab

import (
	"cmp"
	"strings"

	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
)

// fits takes a game tree.
// Nested lists are one too, unless they make a maze or a puzzle and the user is elsewhere.
func fits(file tab.Candidate) tab.Fit {
	if gametree.Is(tab.FileOf(file.Spec)) {
		return tab.Certain
	}
	if isNestedLists(file.Spec.Text) && (file.OnShow || !isMazeOrPuzzle(file.Problem)) {
		return tab.Certain
	}
	return tab.Unfit
}

func isNestedLists(text string) bool {
	if !strings.HasPrefix(strings.TrimSpace(text), "[") {
		return false
	}
	_, err := gametree.Parse(text)
	return err == nil
}

// isMazeOrPuzzle does not count a maze of one row, which any flat list would be.
func isMazeOrPuzzle(p *run.Problem) bool {
	if p == nil {
		return false
	}
	return p.Puzzle != nil || (p.Maze != nil && p.Maze.H > 1)
}

func checkFile(f textfile.File) error {
	_, err := gametree.ParseFile(f)
	return err
}

// Status names the search on show.
func (s *treeTab) Status() tab.Status {
	algorithm, _ := words.Lookup(match.TreeAlgorithms(), cmp.Or(s.spec.Algo, "alphabeta")) // Open checked it
	return tab.Status{Title: algorithm.Describe().Title}
}
