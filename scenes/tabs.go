// Package scenes opens the window, and lists its tabs. Everything else is under
// internal, and runs with no display.
package scenes

import (
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/scenes/internal/boards"
)

// tabs lists them, in the order of the top bar.
func tabs() []sceneKind {
	list := []sceneKind{arcadeKind(), mazeKind(), graphKind(), puzzleKind()}
	for _, game := range boards.All() {
		list = append(list, boardKind(game))
	}
	list = slices.Insert(list, 5, gametreeKind()) // after tic-tac-toe, which leads up to it
	return append(list, lessonsKind(list))
}

// Names lists the scenes.
func Names() []string { return lab.Names(tabs()) }

// sceneFor keeps a maze in the current scene if that can take it.
func sceneFor(p lab.Problem, spec lab.Spec, current string) string {
	switch {
	case p.Graph != nil:
		return "graph"
	case p.Puzzle != nil:
		return "puzzle"
	case current == "maze" || max(p.Maze.W, p.Maze.H) > arcade.MaxSide:
		return "maze"
	case spec.Agent != "":
		return "arcade"
	case slices.Contains(p.Maze.Items, grid.Goal) || strings.EqualFold(filepath.Ext(p.Name), ".map"):
		return "maze"
	case current == "arcade" || slices.Contains(p.Maze.Items, grid.Pellet):
		return "arcade"
	}
	return "maze"
}
