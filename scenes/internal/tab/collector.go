package tab

import (
	"cmp"

	"searchlab/game/config"
	"searchlab/game/gametree"
)

// The tabs in which a user makes a problem of their own.
const (
	MazeScene  = "maze"
	GraphScene = "graph"
	TreeScene  = "gametree"
)

// MarksScene is the screen on which a class is marked.
const MarksScene = "marks"

// A Collector gathers problems. While it is on show, a file that is opened goes to it, and not to a tab.
type Collector interface {
	// Collect takes a problem, whose Spec names the tab that would show it. On an error it changes nothing.
	Collect(config.Spec) error
}

// TreeOf reads the problem of a Spec for the TreeScene, and writes into it who moves first.
func TreeOf(spec config.Spec) (*gametree.Node, error) {
	spec.Problem = cmp.Or(spec.Problem, "the game tree")
	root, err := gametree.ParseFile(FileOf(spec))
	if err == nil && spec.MinFirst {
		root = root.WithMinFirst()
	}
	return root, err
}
