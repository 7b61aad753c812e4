package oldreaders

import (
	"maps"
	"slices"
	"strings"

	"searchlab/game/grid"
)

// textMaze reads a CS50 maze or one of its many relatives.
func (p *picture) textMaze() (*grid.Maze, error) {
	isFromAToB := p.has('B') && !p.hasAny("EG")
	hasTwoStarts := p.has('A') && p.has('S') && !isFromAToB
	hasTwoGoals := !p.has('B') && p.has('E') && p.has('G')
	if hasTwoStarts || hasTwoGoals {
		return nil, errRefused
	}

	start, goals := p.endMarks()
	floor, err := p.floorMarks(string(start) + goals)
	if err != nil {
		return nil, err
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

// endMarks returns the mark of the start, and those of the goals.
func (p *picture) endMarks() (start rune, goals string) {
	const mostGoals = 4 // with more of a letter than this, the walls are drawn with it

	start = 'S'
	if p.has('A') {
		start = 'A'
	}

	for _, goal := range "BGE" {
		if p.has(goal) {
			return start, string(goal)
		}
	}
	for _, mark := range "FD" { // for finish and destination
		if p.has(mark) && p.count[mark] <= mostGoals {
			goals += string(mark)
		}
	}
	return start, goals
}

// floorMarks returns the marks that can be walked on, besides those of the ends.
func (p *picture) floorMarks(ends string) (string, error) {
	switch {
	case p.has('0') && p.has('1'):
		return " 0", nil
	case p.has(' '):
		return " ", nil
	case p.has('.'):
		return ".", nil
	}

	isEnd := func(mark rune) bool { return strings.ContainsRune(ends, mark) }
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(p.count)), isEnd)
	switch {
	case len(others) > 1:
		return "", errRefused
	case len(others) == 1 && others[0] == '0':
		return "0", nil
	}
	return " ", nil
}
