package level

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/game/play"
	"searchlab/game/textfile"
)

const header = "searchlab level 1"

// Is reports whether a file is meant to be a level.
func Is(f textfile.File) bool {
	return f.Ext() == ".level" || strings.HasPrefix(strings.ToLower(strings.TrimSpace(f.Text[:min(len(f.Text), 100)])), "searchlab level")
}

// settings names the lines that a file may have, other than its kind and its walls.
func settings(spec *config.Spec) map[string]*string {
	return map[string]*string{"agent": &spec.Agent, "algo": &spec.Algo, "heuristic": &spec.Heuristic, "course": &spec.Course, "ghost-algo": &spec.GhostAlgo}
}

// Parse reads a level. Its par is never stored, so it cannot be wrong.
func Parse(l *lab.Lab, f textfile.File) (Level, error) {
	var spec config.Spec
	kind, walls, fields := "", "0", settings(&spec)
	fields["kind"], fields["walls"] = &kind, &walls
	lines, begun := f.Lines(), false
	for i, line := range lines {
		name, value, _ := strings.Cut(strings.ToLower(strings.Join(strings.Fields(line), " ")), ":")
		switch name = strings.TrimSpace(name); {
		case name == "" || name[0] == '#':
		case !begun && name != header:
			return Level{}, f.Errorf(i+1, 0, "this release reads levels that begin %q", header)
		case !begun:
			begun = true
		case fields[name] != nil:
			*fields[name] = strings.TrimSpace(value)
		case name != "board":
			return Level{}, f.Errorf(i+1, 0, "expected board: or one of %s", strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
		default: // blank lines stand for those above, so that an error has the file's own line
			m, err := lab.LevelBoard(textfile.File{Name: f.Name, Text: strings.Repeat("\n", i+1) + strings.Join(lines[i+1:], "\n")})
			if err != nil {
				return Level{}, err
			}
			n, err := strconv.Atoi(walls)
			if err != nil {
				return Level{}, f.Errorf(0, 0, "walls is %q, not a whole number", walls)
			}
			v, err := New(l, kind, m, n, spec)
			if err != nil {
				return v, f.Errorf(0, 0, "%w", err)
			}
			return v, nil
		}
	}
	return Level{}, f.Errorf(len(lines), 0, "the level ends before its board: line")
}

// Text writes a level as Parse reads it.
func (v Level) Text() string {
	text, fields := fmt.Sprintf("%s\nkind: %s\n", header, v.Kind), settings(&v.Spec)
	if v.Builds() {
		text += fmt.Sprintf("walls: %d\n", v.Walls)
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if *fields[name] != "" && (name != "agent" || v.Kind == Saboteur) {
			text += name + ": " + *fields[name] + "\n"
		}
	}
	return text + "board:\n" + mazefile.Own(v.Board)
}

// OfTheDay returns the level of a calendar date: tours and saboteurs in turn, on a board where the obvious try falls short.
func OfTheDay(l *lab.Lab, date time.Time) Level {
	day := uint64(time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC).Unix() / 86400)
	kind, pellets, obviousWalls := Tour, 7, 0 // the obvious try is the nearest pellet first
	if day%2 == 1 {
		kind, pellets, obviousWalls = Saboteur, 4, 1 // and here just the best one wall
	}
	rng := rand.New(rand.NewPCG(day, 0xda11))
	for {
		m := grid.Braid(13, 9, rng)
		clear(m.Items)
		for len(m.Find(grid.Pellet)) < pellets {
			if c := grid.Cell(rng.IntN(len(m.Items))); m.Open(c) && c != m.Start {
				m.Items[c] = grid.Pellet
			}
		}
		v, _ := New(l, kind, m, 2, config.Spec{Search: config.Search{Algo: "bfs"}}) // it has a start and pellets
		obvious := v
		obvious.Kind, obvious.Walls, obvious.Spec.Agent = Saboteur, obviousWalls, play.Replan
		if v.Par(context.Background(), l).Score != obvious.Par(context.Background(), l).Score {
			return v
		}
	}
}
