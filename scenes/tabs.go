// Package scenes opens the window, and lists its tabs. Everything else is under
// internal, and runs with no display.
package scenes

import (
	"slices"

	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/tab/arcadetab"
	"searchlab/scenes/internal/tab/boardtab"
	"searchlab/scenes/internal/tab/endlesstab"
	"searchlab/scenes/internal/tab/graphtab"
	"searchlab/scenes/internal/tab/hometab"
	"searchlab/scenes/internal/tab/homeworktab"
	"searchlab/scenes/internal/tab/lessontab"
	"searchlab/scenes/internal/tab/leveltab"
	"searchlab/scenes/internal/tab/makertab"
	"searchlab/scenes/internal/tab/markstab"
	"searchlab/scenes/internal/tab/mazetab"
	"searchlab/scenes/internal/tab/printtab"
	"searchlab/scenes/internal/tab/puzzletab"
	"searchlab/scenes/internal/tab/pythontab"
	"searchlab/scenes/internal/tab/treetab"
	"searchlab/scenes/internal/tab/versustab"
)

// tabs lists them, in the order of the top bar.
func tabs() []tab.Kind {
	var games []tab.Kind
	for _, game := range boards.All() {
		games = append(games, boardtab.Kind(game))
	}
	games = slices.Insert(games, 1, treetab.Kind()) // after tic-tac-toe, which leads up to it

	shown := []tab.Kind{
		arcadetab.Kind(),
		leveltab.Kind(),
		mazetab.Kind(),
		graphtab.Kind(),
		pythontab.Kind(),
		puzzletab.Kind(),
	}
	shown = append(shown, games...)
	return append(shown,
		lessontab.Kind(shown),
		hometab.Kind(),
		endlesstab.Kind(),
		makertab.Kind(),
		versustab.Kind(),
		homeworktab.Kind(),
		homeworktab.SetterKind(),
		markstab.Kind(),
		printtab.Kind(),
	)
}

// Names lists the scenes.
func Names() []string { return words.Names(tabs()) }
