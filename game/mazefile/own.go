package mazefile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"searchlab/game/grid"
	"searchlab/game/textfile"
)

// ownMarks has five marks for each open terrain, one for each item, and then the wall.
const ownMarks = ".*ogx" + "~1234" + "=5678" + "wabcd" + "#"

// Own writes a maze in Searchlab's format.
func Own(m *grid.Maze) string {
	version := 1 // the oldest that can hold it
	if len(m.GhostNumbers) > 0 {
		version = 2
	}
	text := fmt.Sprintf("searchlab maze %d\nsize %d %d\n", version, m.W, m.H)
	if m.Start != grid.Nowhere {
		text += "start " + m.Name(m.Start) + "\n"
	}
	if m.Diagonal {
		text += "moves 8\n"
	}
	var ghosts strings.Builder
	for _, c := range slices.Sorted(maps.Keys(m.GhostNumbers)) {
		fmt.Fprintln(&ghosts, "ghost", m.Name(c), m.GhostNumbers[c])
	}
	return text + ghosts.String() + "cells\n" + rows(m, func(c grid.Cell) byte { return ownMarks[5*int(m.Terrain[c])+int(m.Items[c])] })
}

func parseOwn(f textfile.File, lines []string, first int) (*grid.Maze, error) {
	if words := strings.Fields(lines[first]); len(words) != 3 || words[2] != "1" && words[2] != "2" {
		return nil, f.Errorf(first+1, 0, "this release reads \"searchlab maze 1\" and 2; the file needs a newer one")
	}
	var w, h, startLine int
	var start string
	var ghostLines []int
	diagonal := false
	for i := first + 1; i < len(lines); i++ {
		words := strings.Fields(lines[i])
		var err error
		switch key := keyword(lines[i]); {
		case len(words) == 0:
		case key == "size" && len(words) == 3:
			if w, h, err = sides(words[1], words[2]); err != nil {
				return nil, f.Errorf(i+1, 0, "the size %w", err)
			}
		case key == "start":
			start, startLine = strings.Join(words[1:], ""), i+1
		case key == "ghost" && len(words) == 3:
			ghostLines = append(ghostLines, i)
		case key == "moves" && len(words) == 2 && (words[1] == "4" || words[1] == "8"):
			diagonal = words[1] == "8"
		case key == "cells" && w > 0:
			m := grid.New(w, h)
			m.Diagonal = diagonal
			if err := readRows(f, lines, i+1, m, ownMark); err != nil {
				return nil, err
			}
			if startLine > 0 {
				if m.Start, err = m.Parse(start); err != nil {
					return nil, f.Errorf(startLine, 0, "the start: %w", err)
				}
			}
			return m, numberGhosts(f, lines, ghostLines, m)
		default:
			return nil, f.Errorf(i+1, 0, "expected size W H, start X,Y, moves 4 or 8, ghost X,Y N, and then cells")
		}
	}
	return nil, f.Errorf(len(lines), 0, "the file ends before its cells")
}

func numberGhosts(f textfile.File, lines []string, ghostLines []int, m *grid.Maze) error {
	for _, i := range ghostLines {
		words := strings.Fields(lines[i])
		c, err := m.Parse(words[1])
		n, _ := strconv.Atoi(words[2])
		if err != nil || m.Items[c] != grid.Ghost || n < 1 || n > 4 {
			return f.Errorf(i+1, 0, "expected the cell of a ghost, and then its number from 1 to 4")
		}
		m.NumberGhost(c, n)
	}
	return nil
}

func ownMark(m *grid.Maze, c grid.Cell, mark rune) error {
	i := strings.IndexRune(ownMarks, unicode.ToLower(mark))
	if i < 0 {
		return fmt.Errorf("%q is not one of the marks %s", mark, ownMarks)
	}
	m.Terrain[c], m.Items[c] = grid.Terrain(i/5), grid.Item(i%5)
	return nil
}
