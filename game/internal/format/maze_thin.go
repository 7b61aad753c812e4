package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// topWall matches the first line of a maze of thin walls: posts, with walls or gaps between them.
func topWall() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^ *[+oO]([- =A-Za-z]+[+oO])+[ \t]*$`)
}

// plainLines redraws the lines of boxes, such as ┌─┐, with +, - and |.
func plainLines(r rune) rune {
	switch {
	case r < '─' || r > '╿':
		return r
	case strings.ContainsRune("─━═", r):
		return '-'
	case strings.ContainsRune("│┃║", r):
		return '|'
	}
	return '+'
}

func looksThin(f File) bool {
	head := textfile.File{Text: f.Text[:min(len(f.Text), 100_000)]}.Unix()
	head = strings.Map(plainLines, head)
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

// findDrawing returns the maze's lines, padded to one length, and its width in cells.
func findDrawing(f File) (d drawing, w int, err error) {
	plain := textfile.File{Text: strings.Map(plainLines, f.Text)}
	lines := plain.Lines()
	d = drawing{file: f, first: slices.IndexFunc(lines, topWall().MatchString)}
	if d.first < 0 {
		return d, 0, errUnfit
	}

	top := lines[d.first]
	post := top[len(top)-1:]
	maze := untilLastPosts(lines[d.first:], post)
	d.indent = strings.Index(top, post)
	span := len(top) - 1 - d.indent // columns from the first post to the last
	if d.pitch, err = findPitch(maze, post, plain.Text != f.Text); err != nil {
		return d, 0, err
	}

	w = 2*span/max(d.pitch, 1) + 1
	switch {
	case d.pitch < 2 || span%d.pitch != 0:
		return d, 0, f.Errorf(d.first+1, 0, "the corner posts (+) of this maze are not evenly spaced")
	case max(w, len(maze)) > grid.MaxSide:
		return d, 0, f.Errorf(d.first+1, 0, "the maze is over the limit of %d cells a side, because each room takes two cells", grid.MaxSide)
	case len(maze) == 1 || len(maze)%2 == 0:
		return d, 0, f.Errorf(d.first+len(maze), 0, "in a maze of thin walls, lines of corner posts (+) and lines of rooms must take turns, and the last line must have posts")
	}

	for i, line := range maze {
		row := []rune(strings.ToUpper(textfile.CleanSpaces(line)))
		margin := string(row[:min(len(row), d.indent)])
		if len(row) > len(top) || strings.TrimSpace(margin) != "" {
			return d, 0, f.Errorf(d.first+i+1, 0, "there is something outside the maze's wall here: put S and G in rooms")
		}
		d.lines = append(d.lines, append(row, slices.Repeat([]rune(" "), len(top)-len(row))...))
	}
	return d, w, nil
}

// untilLastPosts drops the notes under a maze. lines begins with its top wall.
func untilLastPosts(lines []string, post string) []string {
	last := 0
	for i, line := range lines {
		if strings.Contains(line, post) && strings.Contains(line, "-") && !hasLowerCaseWord(line) {
			last = i
		}
	}
	return lines[:last+1]
}

// findPitch returns the columns from one post to the next. isBoxes says that the maze was drawn with ┌─┐.
// The error is errUnfit if the walls are only a frame round another kind of maze.
func findPitch(maze []string, post string, isBoxes bool) (int, error) {
	top := maze[0]
	indent := strings.Index(top, post)
	span := len(top) - 1 - indent
	isFrame := strings.Count(top, post) == 2

	// A wall may run straight through a post, so the top does not always show them all.
	pitch := spacing(maze[:1], indent, post)
	if isFrame || pitch > widestRoom {
		pitch = spacing(maze, indent, post)
	}
	if isBoxes || pitch == span {
		pitch = spacing(maze, indent, post+"|")
	}

	hasBlocks := slices.ContainsFunc(maze, func(line string) bool { return strings.ContainsAny(line, "#█%@") })
	framesBlocks := (isFrame || isBoxes) && (pitch < 2 || hasBlocks)
	isOpenHall := pitch == span && pitch > widestRoom
	if framesBlocks || isOpenHall {
		return 0, errUnfit
	}
	return pitch, nil
}

// widestRoom is the most columns from post to post that are taken for one room without more evidence.
const widestRoom = 4

// spacing returns the largest number of columns that divides the place of each of some marks.
func spacing(lines []string, indent int, marks string) (columns int) {
	for _, line := range lines {
		column := 0
		for _, r := range line {
			if r != ' ' && r != '-' && column > indent && strings.ContainsRune(marks, r) {
				columns = gcd(column-indent, columns)
			}
			column++
		}
	}
	return columns
}

// hasLowerCaseWord tells a note under a maze from a line of its posts, which may be the letter o.
func hasLowerCaseWord(line string) bool {
	letters := 0
	for _, r := range line {
		if unicode.IsLower(r) {
			letters++
		} else {
			letters = 0
		}
		if letters == 3 {
			return true
		}
	}
	return false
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
		return d.file.Errorf(d.first+y+1, from+1, "%q cannot stand here: use a wall or a gap between rooms, and a start (S or A) or a goal (G, E, B, F or D) inside a room", text)
	case text != "S" && text != "A":
		m.Items[room] = grid.Goal
	case m.Start != grid.Nowhere:
		return d.file.Errorf(d.first+y+1, from+1, "this is a second start: keep only one")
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
