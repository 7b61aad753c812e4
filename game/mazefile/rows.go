package mazefile

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/textfile"
)

// side reads a width or a height. Its error continues a sentence such as "the width ...".
func side(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > grid.MaxSide {
		return 0, fmt.Errorf("is %q, but must be a number from 1 to the limit of %d cells a side", text, grid.MaxSide)
	}
	return n, nil
}

func sides(width, height string) (w, h int, err error) {
	w, errW := side(width)
	h, errH := side(height)
	return w, h, cmp.Or(errW, errH)
}

// A filler gives a cell what its mark means.
type filler func(m *grid.Maze, c grid.Cell, mark rune) error

// readRows fills a maze whose size a header gave, from lines[first:].
func readRows(f textfile.File, lines []string, first int, m *grid.Maze, fill filler) error {
	y := 0
	for i := first; i < len(lines); i++ {
		row := []rune(strings.TrimSpace(lines[i]))
		switch {
		case len(row) == 0:
			continue
		case y == m.H:
			return f.Errorf(i+1, 0, "there are more rows than the %d that the header gives", m.H)
		case len(row) != m.W:
			return f.Errorf(i+1, min(len(row), m.W)+1, "this row has %d cells, but the header gives %d", len(row), m.W)
		}
		for x, mark := range row {
			if err := fill(m, m.At(x, y), mark); err != nil {
				return f.Errorf(i+1, x+1, "%w", err)
			}
		}
		y++
	}
	if y < m.H {
		return f.Errorf(len(lines), 0, "the file ends after %d rows, but the header gives %d", y, m.H)
	}
	return nil
}

// rows draws a maze, a byte a cell.
func rows(m *grid.Maze, mark func(grid.Cell) byte) string {
	text := make([]byte, 0, (m.W+1)*m.H)
	for y := range m.H {
		for x := range m.W {
			text = append(text, mark(m.At(x, y)))
		}
		text = append(text, '\n')
	}
	return string(text)
}
