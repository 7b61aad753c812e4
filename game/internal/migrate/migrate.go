// Package migrate keeps the meaning of a problem that was stored before the readers became strict:
// in a demo or settings of version 2 or less, a lesson of version 3 or less, or a level of version 1.
//
// It reads the text as it was read then. If today's readers agree, the text stays as it was typed.
// If they do not, it becomes our own format's text for the old reading.
// A built-in deck that has since been rewritten is given its old pages.
package migrate

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/internal/migrate/internal/oldreaders"
	"searchlab/game/mazefile"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// LastOldDemo is the last version of the demo whose text needs migrating.
const LastOldDemo = 2

// An Opener builds a Spec's problem with today's readers.
type Opener func(config.Spec) (run.Problem, error)

// Spec returns a Spec that means today what an old one meant. What could not be opened then is left as it is.
func Spec(spec config.Spec, open Opener) config.Spec { return inScene(spec, spec.Scene, open) }

func inScene(spec config.Spec, scene string, open Opener) config.Spec {
	spec.Changes = slices.Clone(spec.Changes)
	for i, change := range spec.Changes {
		spec.Changes[i].Spec = inScene(change.Spec, cmp.Or(change.Scene, scene), open)
	}

	if scene == "lessons" {
		return withOldDeck(spec)
	}
	if !mayDiffer(spec, scene) {
		return spec
	}
	old, err := readAsBefore(spec, open)
	switch {
	case err != nil:
		return spec
	case old.Graph != nil:
		return withGraph(spec, old.Graph, open)
	case scene == "" && isRowOfLeaves(spec.Text, old):
		return spec
	}
	return withBoard(spec, old, open)
}

// mayDiffer is a quick test, which spares our own formats from being read at all.
func mayDiffer(spec config.Spec, scene string) bool {
	isSearched := slices.Contains([]string{"", "arcade", "maze", "graph", "puzzle"}, scene)
	isDOT := strings.HasPrefix(spec.Text, "digraph")
	switch {
	case !isSearched && !isDOT, textfile.File{Name: spec.Problem}.Ext() == ".level":
		return false
	case spec.Estimates != "":
		return true
	}
	hasOurHeader := strings.HasPrefix(spec.Text, "searchlab ")
	return spec.Text != "" && !hasOurHeader && !isPlainOwnDOT(spec.Text)
}

func readAsBefore(spec config.Spec, open Opener) (run.Problem, error) {
	if spec.Text == "" { // it is built in, and only its table of h is old
		return open(config.Spec{
			Source:  config.Source{Problem: spec.Problem},
			Players: config.Players{Seed: spec.Seed},
		})
	}
	f := textfile.File{Name: spec.Problem, Text: spec.Text}
	return oldreaders.Read(oldreaders.File{File: f, Ways: spec.Ways})
}

// isRowOfLeaves reports a text such as [1,0,1], which the window takes for a game tree.
func isRowOfLeaves(text string, old run.Problem) bool {
	return old.Maze != nil && old.Maze.H < 2 && strings.HasPrefix(strings.TrimSpace(text), "[")
}

// withBoard migrates a maze or a puzzle. Its From and To are cells or tiles, which no reader changes.
func withBoard(spec config.Spec, old run.Problem, open Opener) config.Spec {
	source := config.Source{Problem: spec.Problem, Text: spec.Text, Ways: spec.Ways}
	today, err := open(config.Spec{Source: source})
	if old.Puzzle != nil {
		if err != nil || today.Puzzle == nil || *today.Puzzle != *old.Puzzle {
			spec.Text = old.Puzzle.Name(old.Puzzle.From) + "\n" + old.Puzzle.Name(old.Puzzle.To) + "\n"
		}
		return spec
	}

	own := mazefile.Own(old.Maze)
	if err != nil || today.Maze == nil || mazefile.Own(today.Maze) != own {
		spec.Text = own
	}
	return spec
}

// Board reads the board of a level of version 1. If it never could be read, today's reader says why.
func Board(f textfile.File) (*grid.Maze, error) {
	if m, err := oldreaders.ReadMaze(f); err == nil {
		return m, nil
	}
	return mazefile.Parse(f)
}
