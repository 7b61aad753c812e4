package mazefile

import (
	"maps"
	"slices"
	"strings"

	"searchlab/game/grid"
)

// textMaze reads a CS50 maze or one of its many relatives.
func (p *picture) textMaze() (*grid.Maze, error) {
	isFromAToB := p.has('B') && !p.hasAny("EG")
	switch {
	case p.has('A') && p.has('S') && !isFromAToB:
		return nil, p.errorAtMark('S', "both A and S could be the start: keep one")
	case !p.has('B') && p.has('E') && p.has('G'):
		return nil, p.errorAtMark('E', "both E and G could be the goal: keep one")
	}

	start, goals := p.endMarks()
	floor, err := p.floorMarks(string(start) + goals)
	if err != nil {
		return nil, err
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

// endMarks returns the mark of the start, and those of the goals.
func (p *picture) endMarks() (start rune, goals string) {
	const mostGoals = 4 // with more of a letter than this, the walls are drawn with it

	switch {
	case p.has('A'):
		start = 'A'
	case !p.has('S') && p.count['P'] == 1: // the player
		start = 'P'
	default:
		start = 'S'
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
		for _, digit := range "23456789" {
			if p.has(digit) {
				return "", p.errorAtMark(digit, "%q is not a mark in a maze of 0 and 1: write S for the start and G for the goal", digit)
			}
		}
		return " 0", nil
	case p.has(' '):
		return " ", nil
	case p.has('.'):
		return ".", nil
	case p.has('_') && !p.hasAny("-|"):
		return "_", nil
	case p.has('-') && !p.hasAny("_|+"):
		return "-", nil
	}

	isEnd := func(mark rune) bool { return strings.ContainsRune(ends, mark) }
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(p.count)), isEnd)
	switch {
	case len(others) > 1:
		return "", p.errorAtMark(others[1],
			"either %q or %q could be the floor: write floor as a space, . _ - or 0", others[0], others[1])
	case len(others) == 1 && others[0] == '0':
		return "0", nil
	}
	return " ", nil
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
	return text, append(lost(m, theStart, theGoals), lostEdges(m, ".txt", text)...)
}
