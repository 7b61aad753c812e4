package oldreaders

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
		return nil, errRefused
	case !has('B') && has('E') && has('G'):
		return nil, errRefused
	}

	floor := " "
	switch {
	case has('0') && has('1'):
		floor = " 0"
	case has('.') && !has(' '):
		floor = "."
	case !has(' '):
		others := slices.DeleteFunc(slices.Sorted(maps.Keys(p.count)), func(r rune) bool { return r == start || strings.ContainsRune(goals, r) })
		if len(others) == 1 && others[0] == '0' {
			floor = "0"
		} else if len(others) > 1 {
			return nil, errRefused
		}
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
