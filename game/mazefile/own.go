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

const marksToATerrain = 5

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

	cells := rows(m, func(c grid.Cell) byte {
		return ownMarks[marksToATerrain*int(m.Terrain[c])+int(m.Items[c])]
	})
	return text + ghosts.String() + "cells\n" + cells
}

// An ownHeader is what the lines above the cells say.
type ownHeader struct {
	w, h       int
	diagonal   bool
	start      string
	startLine  int   // from 1, or 0 if there is no start
	ghostLines []int // from 0
}

// parseOwn reads Searchlab's format, whose version is on lines[first].
func parseOwn(f textfile.File, lines []string, first int) (*grid.Maze, error) {
	version := strings.Fields(lines[first])
	isKnown := len(version) == 3 && (version[2] == "1" || version[2] == "2")
	if !isKnown {
		return nil, f.Errorf(first+1, 0, "this file needs a newer Searchlab. This release reads \"searchlab maze 1\" and \"searchlab maze 2\"")
	}

	var header ownHeader
	for i := first + 1; i < len(lines); i++ {
		words := strings.Fields(lines[i])
		var err error
		switch key := keyword(lines[i]); {
		case len(words) == 0:
		case key == "size" && len(words) == 3:
			if header.w, header.h, err = sides(words[1], words[2]); err != nil {
				return nil, f.Errorf(i+1, 0, "the size %w", err)
			}
		case key == "start":
			header.start = strings.Join(words[1:], "")
			header.startLine = i + 1
		case key == "ghost" && len(words) == 3:
			header.ghostLines = append(header.ghostLines, i)
		case key == "moves" && len(words) == 2 && (words[1] == "4" || words[1] == "8"):
			header.diagonal = words[1] == "8"
		case key == "cells" && header.w > 0:
			return header.readCells(f, lines, i+1)
		default:
			return nil, f.Errorf(i+1, 0, "this line should be one of: size W H; start X,Y; moves 4; moves 8; ghost X,Y N; cells")
		}
	}
	return nil, f.Errorf(len(lines), 0, "the file ends before its cells")
}

// readCells builds the maze from lines[first:].
func (header ownHeader) readCells(f textfile.File, lines []string, first int) (*grid.Maze, error) {
	m := grid.New(header.w, header.h)
	m.Diagonal = header.diagonal
	if err := readRows(f, lines, first, m, ownMark); err != nil {
		return nil, err
	}

	if header.startLine > 0 {
		var err error
		if m.Start, err = m.Parse(header.start); err != nil {
			return nil, f.Errorf(header.startLine, 0, "the start: %w", err)
		}
	}
	return m, numberGhosts(f, lines, header.ghostLines, m)
}

func numberGhosts(f textfile.File, lines []string, ghostLines []int, m *grid.Maze) error {
	for _, i := range ghostLines {
		words := strings.Fields(lines[i])
		c, err := m.Parse(words[1])
		n, _ := strconv.Atoi(words[2])
		if err != nil || m.Items[c] != grid.Ghost || n < 1 || n > 4 {
			return f.Errorf(i+1, 0, "this line should give the cell of a ghost, and then its number from 1 to 4")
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
	m.Terrain[c] = grid.Terrain(i / marksToATerrain)
	m.Items[c] = grid.Item(i % marksToATerrain)
	return nil
}
