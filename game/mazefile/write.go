package mazefile

import (
	"slices"

	"searchlab/game/grid"
	"searchlab/game/textfile"
)

// A Format is a way to write a maze.
type Format struct {
	Name, Ext string
	// Write returns the file's text, and what the format could not hold.
	Write func(*grid.Maze) (text string, lost []string)
}

// Opens reports whether a text that Write returned can be read. A maze that is all floor draws as nothing.
func (f Format) Opens(text string) bool {
	_, err := Parse(textfile.File{Name: f.Ext, Text: text})
	return err == nil
}

// Formats lists the formats that can be written. The first holds everything.
func Formats() []Format {
	return []Format{
		{"Searchlab", ".maze", func(m *grid.Maze) (string, []string) { return Own(m), nil }},
		{"Berkeley", ".lay", writeLayout},
		{"CS50", ".txt", writeCS50},
		{"Moving AI", ".map", writeMap},
	}
}

// A feature is something that a maze can have, and that a format may be unable to hold.
type feature string

const (
	theStart     feature = "start"
	theGoals     feature = "goals"
	thePellets   feature = "pellets"
	theCapsules  feature = "capsules"
	theGhosts    feature = "ghosts"
	theWater     feature = "water"
	theSea       feature = "sea"
	theDiagonals feature = "eight-way moves"
)

// lost names the features that a maze has, but for those that are kept.
func lost(m *grid.Maze, kept ...feature) []string {
	features := []struct {
		feature
		present bool
	}{
		{theStart, m.Start != grid.Nowhere},
		{theGoals, slices.Contains(m.Items, grid.Goal)},
		{thePellets, slices.Contains(m.Items, grid.Pellet)},
		{theCapsules, slices.Contains(m.Items, grid.Capsule)},
		{theGhosts, slices.Contains(m.Items, grid.Ghost)},
		{theWater, m.Wet()},
		{theSea, slices.Contains(m.Terrain, grid.Sea)},
		{theDiagonals, m.Diagonal},
	}

	var names []string
	for _, f := range features {
		if f.present && !slices.Contains(kept, f.feature) {
			names = append(names, string(f.feature))
		}
	}
	return names
}

// lostEdges reports a drawing that would not be read back at its size: with no
// header, empty edges look like margins.
func lostEdges(m *grid.Maze, name, text string) []string {
	if back, err := Parse(textfile.File{Name: name, Text: text}); err != nil || back.W != m.W || back.H != m.H {
		return []string{"an empty outer row or column"}
	}
	return nil
}
