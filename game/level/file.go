package level

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/game/textfile"
)

const header = "searchlab level 1"

// Is reports whether a file is meant to be a level.
func Is(f textfile.File) bool {
	start := strings.ToLower(strings.TrimSpace(f.Text[:min(len(f.Text), 100)]))
	return f.Ext() == ".level" || strings.HasPrefix(start, "searchlab level")
}

// settings names the lines that a file may have, other than its kind and its walls.
func settings(spec *config.Spec) map[string]*string {
	return map[string]*string{
		"agent":      &spec.Agent,
		"algo":       &spec.Algo,
		"heuristic":  &spec.Heuristic,
		"course":     &spec.Course,
		"ghost-algo": &spec.GhostAlgo,
	}
}

// A heading is the lines of a file that come before its board.
type heading struct {
	kind, walls string
	spec        config.Spec
	lines       int // the line "board:" included
}

// Parse reads a level. Its par is never stored, so it cannot be wrong.
func Parse(l *lab.Lab, f textfile.File) (Level, error) {
	h, err := readHeading(f)
	if err != nil {
		return Level{}, err
	}

	// Blank lines stand for the heading, so that an error has the file's own line.
	boardText := strings.Repeat("\n", h.lines) + strings.Join(f.Lines()[h.lines:], "\n")
	board, err := lab.LevelBoard(textfile.File{Name: f.Name, Text: boardText})
	if err != nil {
		return Level{}, err
	}
	walls, err := strconv.Atoi(h.walls)
	if err != nil {
		return Level{}, f.Errorf(0, 0, "walls is %q, not a whole number", h.walls)
	}

	v, err := New(l, h.kind, board, walls, h.spec)
	if err != nil {
		return v, f.Errorf(0, 0, "%w", err)
	}
	return v, nil
}

func readHeading(f textfile.File) (h heading, err error) {
	h.walls = "0"
	fields := settings(&h.spec)
	fields["kind"], fields["walls"] = &h.kind, &h.walls

	begun := false
	for i, line := range f.Lines() {
		name, value, _ := strings.Cut(strings.ToLower(strings.Join(strings.Fields(line), " ")), ":")
		switch name = strings.TrimSpace(name); {
		case name == "" || name[0] == '#':
		case !begun && name != header:
			return h, f.Errorf(i+1, 0, "this release reads levels that begin %q", header)
		case !begun:
			begun = true
		case fields[name] != nil:
			*fields[name] = strings.TrimSpace(value)
		case name == "board":
			h.lines = i + 1
			return h, nil
		default:
			names := strings.Join(slices.Sorted(maps.Keys(fields)), ", ")
			return h, f.Errorf(i+1, 0, "expected board: or one of %s", names)
		}
	}
	return h, f.Errorf(len(f.Lines()), 0, "the level ends before its board: line")
}

// Text writes a level as Parse reads it.
func (v Level) Text() string {
	text := fmt.Sprintf("%s\nkind: %s\n", header, v.Kind.Name)
	if v.Builds() {
		text += fmt.Sprintf("walls: %d\n", v.Walls)
	} else {
		v.Spec.Agent = "" // the player is the agent
	}

	fields := settings(&v.Spec)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if *fields[name] != "" {
			text += name + ": " + *fields[name] + "\n"
		}
	}
	return text + "board:\n" + mazefile.Own(v.Board)
}
