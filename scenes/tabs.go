// Package scenes opens the window, and lists its tabs. Everything else is under
// internal, and runs with no display.
package scenes

import (
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/tab/arcadetab"
	"searchlab/scenes/internal/tab/boardtab"
	"searchlab/scenes/internal/tab/graphtab"
	"searchlab/scenes/internal/tab/lessontab"
	"searchlab/scenes/internal/tab/leveltab"
	"searchlab/scenes/internal/tab/mazetab"
	"searchlab/scenes/internal/tab/puzzletab"
	"searchlab/scenes/internal/tab/pythontab"
	"searchlab/scenes/internal/tab/treetab"
)

// tabs lists them, in the order of the top bar.
func tabs() []tab.Kind {
	var games []tab.Kind
	for _, game := range boards.All() {
		games = append(games, boardtab.Kind(game))
	}
	games = slices.Insert(games, 1, treetab.Kind()) // after tic-tac-toe, which leads up to it
	inLessons := append([]tab.Kind{arcadetab.Kind(), mazetab.Kind(), graphtab.Kind(), puzzletab.Kind()}, games...)
	return slices.Concat(
		[]tab.Kind{arcadetab.Kind(), leveltab.Kind(), mazetab.Kind(), graphtab.Kind(), pythontab.Kind(), puzzletab.Kind()},
		games,
		[]tab.Kind{lessontab.Kind(inLessons)})
}

// Names lists the scenes.
func Names() []string { return words.Names(tabs()) }

// tabFor keeps a maze in the current scene if that can take it.
func tabFor(p run.Problem, spec config.Spec, current string) string {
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
