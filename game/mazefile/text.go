package mazefile

import (
	"maps"
	"slices"
	"strings"

	"searchlab/game/grid"
)

// textMaze reads a CS50 maze or one of its many relatives.
func (p *picture) textMaze() (*grid.Maze, error) {
	has := func(mark rune) bool { return p.count[mark] > 0 }
	start, goal := 'A', 'B'
	if !has('A') {
		start = 'S'
	}
	if !has(start) && p.count['P'] == 1 { // the player
		start = 'P'
	}
	if !has('B') {
		goal = 'E'
		if has('G') {
			goal = 'G'
		}
	}
	goals := string(goal)
	for _, mark := range "FD" { // for finish and destination, unless the walls are drawn with it
		if !has(goal) && has(mark) && p.count[mark] <= 4 {
			goals += string(mark)
		}
	}
	switch {
	case has('A') && has('S') && (!has('B') || has('E') || has('G')):
		return nil, p.errorAtMark('S', "both A and S could be the start: keep one")
	case !has('B') && has('E') && has('G'):
		return nil, p.errorAtMark('E', "both E and G could be the goal: keep one")
	}

	floor := " "
	switch {
	case has('0') && has('1'):
		floor = " 0"
		for _, digit := range "23456789" {
			if has(digit) {
				return nil, p.errorAtMark(digit, "%q is not a mark in a maze of 0 and 1: write S for the start and G for the goal", digit)
			}
		}
	case has('.') && !has(' '):
		floor = "."
	case has('_') && !has(' ') && !has('-') && !has('|'):
		floor = "_"
	case has('-') && !has(' ') && !has('_') && !has('|') && !has('+'):
		floor = "-"
	case !has(' '):
		others := slices.DeleteFunc(slices.Sorted(maps.Keys(p.count)), func(r rune) bool { return r == start || strings.ContainsRune(goals, r) })
		if len(others) == 1 && others[0] == '0' {
			floor = "0"
		} else if len(others) > 1 {
			return nil, p.errorAtMark(others[1], "either %q or %q could be the floor: write floor as a space, . _ - or 0",
				others[0], others[1])
		}
	}
	if mark, found := p.strayFloor(floor); found {
		return nil, p.errorAtMark(mark, "either %q or a space could be the floor: draw all the floor with one mark", mark)
	}
	return p.read(start, func(m *grid.Maze, c grid.Cell, mark rune) error {
		if strings.ContainsRune(goals, mark) {
			m.Items[c] = grid.Goal
		} else if !strings.ContainsRune(floor, mark) {
			m.Terrain[c] = grid.Wall
		}
		return nil
	})
}

// strayFloor finds a mark that is usually floor, in a maze that has spaces and walls of another mark too.
func (p *picture) strayFloor(floor string) (mark rune, found bool) {
	hasWalls := p.count['#']+p.count['X']+p.count['█'] > 0
	for _, mark := range "._" {
		if hasWalls && floor == " " && p.count[mark] > p.count[' '] && p.count[' '] > 0 {
			return mark, true
		}
	}
	return 0, false
}

func (p *picture) errorAtMark(mark rune, format string, args ...any) error {
	y := slices.IndexFunc(p.rows, func(row []rune) bool { return slices.Contains(row, mark) })
	return p.errorAt(slices.Index(p.rows[y], mark), y, format, args...)
}

func writeCS50(m *grid.Maze) (string, []string) {
	text := rows(m, func(c grid.Cell) byte {
		switch {
		case c == m.Start:
			return 'A'
		case m.Terrain[c] >= grid.Sea:
			return '#'
		case m.Items[c] == grid.Goal:
			return 'B'
		}
		return ' '
	})
	return text, append(lost(m, "start", "goals"), blurred(m, ".txt", text)...)
}
