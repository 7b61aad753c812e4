package oldreaders

import (
	"regexp"
	"slices"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/run"
)

// topWall matches the first line of a maze of thin walls:
// three posts or more, with a wall or a gap between each two.
func topWall() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^ *[+oO]([- =A-Za-z]+[+oO]){2,}[ \t]*$`)
}

func looksThin(f File) bool {
	head := unix(f.Text[:min(len(f.Text), 100_000)])
	return strings.Contains(topWall().FindString(head), "-") && strings.Contains(head, "|")
}

// A drawing is the lines of such a maze, and where its posts are.
type drawing struct {
	lines  [][]rune
	indent int
	pitch  int // columns from one post to the next
}

// readThinWalls turns each room, and each wall or opening between two, into a cell.
func readThinWalls(f File) (run.Problem, error) {
	if !looksThin(f) {
		return run.Problem{}, errUnfit
	}
	d, w, err := findDrawing(f)
	if err != nil {
		return run.Problem{}, err
	}

	m := grid.New(w, len(d.lines))
	for y := range m.H {
		for x := range m.W {
			if err := d.readCell(m, x, y); err != nil {
				if d.pitch == 2 { // a maze of blocks may have such a frame
					err = errUnfit
				}
				return run.Problem{}, err
			}
		}
	}

	markGaps(m, func(c grid.Cell) grid.Cell { return roomBeside(m, c) })
	return run.Problem{Maze: m}, nil
}

// findDrawing returns the maze's lines, padded to one length, and its width in cells.
func findDrawing(f File) (d drawing, w int, err error) {
	lines := splitLines(f.Text)
	first := slices.IndexFunc(lines, topWall().MatchString)
	if first < 0 {
		return d, 0, errUnfit
	}

	top := lines[first]
	post := top[len(top)-1:]
	d.indent = strings.Index(top, post)
	d.pitch = strings.Index(top[d.indent+1:], post) + 1
	last := first
	for i := first; i < len(lines); i++ {
		hasPosts := strings.HasPrefix(strings.TrimSpace(lines[i]), post) && strings.Count(lines[i], post) > 1
		if hasPosts && strings.Contains(lines[i], "-") {
			last = i
		}
	}

	span := len(top) - 1 - d.indent
	w = 2*span/max(d.pitch, 1) + 1
	h := last - first + 1
	arePostsEven := d.pitch >= 2 && span%d.pitch == 0
	hasWholeRooms := h > 1 && h%2 == 1
	if !arePostsEven || !hasWholeRooms || max(w, h) > grid.MaxSide {
		return d, 0, errRefused
	}

	for _, line := range lines[first : last+1] {
		row := []rune(strings.ToUpper(plainSpaces(line)))
		margin := string(row[:min(len(row), d.indent)])
		if len(row) > len(top) || strings.TrimSpace(margin) != "" {
			return d, 0, errRefused
		}
		padding := slices.Repeat([]rune(" "), len(top)-len(row))
		d.lines = append(d.lines, append(row, padding...))
	}
	return d, w, nil
}

// readCell fills one cell. Even rows and columns hold the walls, so posts are where both are even.
func (d drawing) readCell(m *grid.Maze, x, y int) error {
	from := d.indent + x/2*d.pitch
	to := from + 1
	if x%2 == 1 {
		from, to = from+1, from+d.pitch
	}
	text := strings.TrimSpace(string(d.lines[y][from:to]))
	c := m.At(x, y)

	isPost := x%2 == 0 && y%2 == 0
	isUpright := x%2 == 0 && text == "|"
	isLevel := y%2 == 0 && len(text) == to-from && strings.Trim(text, "-=") == ""
	switch {
	case isPost && strings.Contains("+O-|=", text), isUpright, isLevel:
		m.Terrain[c] = grid.Wall
		return nil
	case text == "":
		return nil
	}

	room := roomBeside(m, c)
	isEnd := len(text) == 1 && strings.Contains("SAGEBFD", text)
	switch {
	case isPost || room == grid.Nowhere || !isEnd:
		return errRefused
	case text != "S" && text != "A":
		m.Items[room] = grid.Goal
	case m.Start != grid.Nowhere:
		return errRefused
	default:
		m.Start = room
	}
	return nil
}

// roomBeside returns a room itself, the room inside a gap in the outer wall, or else Nowhere.
func roomBeside(m *grid.Maze, c grid.Cell) grid.Cell {
	x, y := m.XY(c)
	x, y = min(max(x, 1), m.W-2), min(max(y, 1), m.H-2)
	if x%2 == 0 || y%2 == 0 {
		return grid.Nowhere
	}
	return m.At(x, y)
}
