package oldreaders

import (
	"regexp"
	"slices"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// topWall matches the first line of a maze of thin walls: three posts or more, with a wall or a gap between each two.
func topWall() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^ *[+oO]([- =A-Za-z]+[+oO]){2,}[ \t]*$`)
}

func looksThin(f File) bool {
	head := textfile.File{Text: f.Text[:min(len(f.Text), 100_000)]}.Unix()
	return strings.Contains(topWall().FindString(head), "-") && strings.Contains(head, "|")
}

// A drawing is the lines of such a maze, and where its posts are.
type drawing struct {
	file          File
	lines         [][]rune
	first, indent int
	pitch         int // columns from one post to the next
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
	return run.Problem{Maze: m, Rooms: true}, nil
}

func findDrawing(f File) (d drawing, w int, err error) {
	lines, top := f.Lines(), topWall()
	d = drawing{file: f, first: slices.IndexFunc(lines, top.MatchString)}
	if d.first < 0 {
		return d, 0, errUnfit
	}
	head := lines[d.first]
	post := head[len(head)-1:]
	d.indent = strings.Index(head, post)
	d.pitch = strings.Index(head[d.indent+1:], post) + 1
	last := d.first
	for i := d.first; i < len(lines); i++ {
		if strings.HasPrefix(strings.TrimSpace(lines[i]), post) && strings.Count(lines[i], post) > 1 && strings.Contains(lines[i], "-") {
			last = i
		}
	}
	w = 2*(len(head)-1-d.indent)/max(d.pitch, 1) + 1
	switch {
	case d.pitch < 2 || (len(head)-1-d.indent)%d.pitch != 0:
		return d, 0, errRefused
	case max(w, last-d.first+1) > grid.MaxSide:
		return d, 0, errRefused
	case last == d.first || (last-d.first)%2 != 0:
		return d, 0, errRefused
	}
	for _, line := range lines[d.first : last+1] {
		row := []rune(strings.ToUpper(strings.ReplaceAll(line, "\u00a0", " ")))
		if len(row) > len(head) || strings.TrimSpace(string(row[:min(len(row), d.indent)])) != "" {
			return d, 0, errRefused
		}
		d.lines = append(d.lines, append(row, slices.Repeat([]rune(" "), len(head)-len(row))...))
	}
	return d, w, nil
}

func (d drawing) readCell(m *grid.Maze, x, y int) error {
	from, to := d.indent+x/2*d.pitch, d.indent+x/2*d.pitch+1
	if x%2 == 1 {
		from, to = from+1, from+d.pitch
	}
	text, c := strings.TrimSpace(string(d.lines[y][from:to])), m.At(x, y)
	switch post, room := x%2 == 0 && y%2 == 0, x%2 == 1 && y%2 == 1; {
	case post && strings.Contains("+O-|=", text), x%2 == 0 && text == "|",
		y%2 == 0 && len(text) == to-from && strings.Trim(text, "-=") == "":
		m.Terrain[c] = grid.Wall
	case text == "":
	case post || !room && roomBeside(m, c) == grid.Nowhere || len(text) > 1 || !strings.Contains("SAGEBFD", text):
		return errRefused
	case text != "S" && text != "A":
		m.Items[roomBeside(m, c)] = grid.Goal
	case m.Start != grid.Nowhere:
		return errRefused
	default:
		m.Start = roomBeside(m, c)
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
