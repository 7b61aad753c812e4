package level

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/game/textfile"
)

// Is reports whether a file is meant to be a level.
func Is(f textfile.File) bool {
	start := strings.ToLower(strings.TrimSpace(f.Text[:min(len(f.Text), 100)]))
	return f.Ext() == ".level" || strings.HasPrefix(start, "searchlab level")
}

// Parse reads a level. Its par is never stored, so it cannot be wrong.
// A line that would have no effect is an error, but in a file of version 1 it is only one of the Doubts.
func Parse(l *lab.Lab, f textfile.File) (Level, error) {
	d, err := ParseDraft(f)
	if err != nil {
		return Level{}, err
	}

	v, err := d.Level(l)
	if err != nil {
		return v, f.Errorf(0, 0, "%w", err)
	}
	v.Doubts = d.Doubts
	return v, nil
}

// ParseDraft is Parse for a level that may not be playable yet.
func ParseDraft(f textfile.File) (Draft, error) {
	h, err := readHeading(f)
	if err != nil {
		return Draft{}, err
	}
	doubts := h.doubts(f)
	if len(doubts) > 0 && !h.isVersion1 {
		return Draft{}, doubts[0]
	}

	board, err := readBoard(f, h)
	if err != nil {
		return Draft{}, err
	}
	walls, err := strconv.Atoi(h.walls)
	if err != nil {
		return Draft{}, f.Errorf(h.lineOf["walls"], 0, "walls is %q, not a whole number", h.walls)
	}

	d, err := NewDraft(h.kind, board, walls, h.spec)
	if err != nil {
		return d, f.Errorf(0, 0, "%w", err)
	}
	if !d.Kind.uses("agent") { // version 1 names a guide's agent, although it was never a choice
		d.Spec.Agent = ""
	}
	d.Doubts = doubts
	return d, nil
}

func readBoard(f textfile.File, h heading) (*grid.Maze, error) {
	// Blank lines stand for the heading, so that an error has the file's own line.
	text := strings.Repeat("\n", h.lines) + strings.Join(f.Lines()[h.lines:], "\n")
	board := textfile.File{Name: f.Name, Text: text}
	if h.isVersion1 {
		return lab.LevelBoard(board)
	}
	return mazefile.Parse(board)
}

// Text writes a level as Parse reads it.
func (v Level) Text() string {
	text := fmt.Sprintf("%s\nkind: %s\n", header, v.Kind.Name)
	if v.Builds() {
		text += fmt.Sprintf("walls: %d\n", v.Walls)
	}

	fields := settings(&v.Spec)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if *fields[name] != "" && v.Kind.uses(name) {
			text += name + ": " + *fields[name] + "\n"
		}
	}
	return text + "board:\n" + mazefile.Own(v.Board)
}
