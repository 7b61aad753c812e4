// Package mazefile reads and writes mazes: Berkeley layouts, CS50 and other
// text mazes, Moving AI maps and scenarios, and Searchlab's own format.
package mazefile

import (
	"slices"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/textfile"
)

// Parse reads a maze in any format. The content decides which, and the name
// only where the content is silent. The maze may lack a start or a goal.
func Parse(f textfile.File) (*grid.Maze, error) {
	if strings.Count(f.Unix(), "\n") > 4*grid.MaxSide {
		return nil, f.Errorf(0, 0, "the maze has more rows than the limit of %d cells a side", grid.MaxSide)
	}
	lines := f.Lines()
	first := slices.IndexFunc(lines, func(line string) bool { return line != "" })
	if first < 0 {
		return nil, f.Errorf(0, 0, "the file is empty")
	}
	switch {
	case keyword(lines[first]) == "searchlab" && strings.Contains(strings.ToLower(lines[first]), " maze "):
		return parseOwn(f, lines, first)
	case hasMapHeader(lines), keyword(lines[first]) == "type" && f.Ext() == ".map":
		return parseMap(f, lines)
	}
	p, err := newPicture(f, lines)
	if err != nil {
		return nil, err
	}
	textMarks := p.count['A']+p.count['B']+p.count['S']+p.count['E'] > 0
	isLayout := p.count['P'] > 0 && p.count['%'] > 0 && !textMarks && !p.leadsToG()
	isNamedLayout := f.Ext() == ".lay" && (p.count['P'] > 0 || !textMarks)
	if isLayout || isNamedLayout {
		return p.layout()
	}
	return p.textMaze()
}

// keyword returns the first word of a line, in lower case.
func keyword(line string) string {
	line = strings.TrimSpace(line)
	if end := strings.IndexAny(line, " \t:="); end >= 0 {
		line = line[:end]
	}
	return strings.ToLower(line[:min(len(line), 20)])
}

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

// lost lists the features that a maze has, but for those that are kept.
func lost(m *grid.Maze, kept ...string) []string {
	var names []string
	for _, feature := range []struct {
		name    string
		present bool
	}{
		{"start", m.Start != grid.Nowhere},
		{"goals", slices.Contains(m.Items, grid.Goal)},
		{"pellets", slices.Contains(m.Items, grid.Pellet)},
		{"capsules", slices.Contains(m.Items, grid.Capsule)},
		{"ghosts", slices.Contains(m.Items, grid.Ghost)},
		{"water", m.Wet()},
		{"sea", slices.Contains(m.Terrain, grid.Sea)},
		{"eight-way moves", m.Diagonal},
	} {
		if feature.present && !slices.Contains(kept, feature.name) {
			names = append(names, feature.name)
		}
	}
	return names
}

// blurred reports a drawing that would not be read back at its size: with no
// header, empty edges look like margins.
func blurred(m *grid.Maze, name, text string) []string {
	if back, err := Parse(textfile.File{Name: name, Text: text}); err != nil || back.W != m.W || back.H != m.H {
		return []string{"an empty outer row or column"}
	}
	return nil
}
