package format

import (
	"slices"
	"strings"
	"unicode"

	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/textfile"
)

// digitMarks are all that a maze of 0 and 1 is drawn with: those, and the letters of its ends.
const digitMarks = "01ABSEGFDabsegfd"

// readDigitMaze reads a maze of 0 and 1, with or without anything between its cells.
// 0 is the floor unless the user says otherwise, but it asks if only 1 would give a path.
func readDigitMaze(f File) (*grid.Maze, error) {
	drawing, err := digitDrawing(f)
	if err != nil {
		return nil, err
	}
	withFloor := func(floor, wall string) (*grid.Maze, error) {
		text := strings.NewReplacer(floor, ".", wall, "#", "F", "G", "D", "G").Replace(strings.ToUpper(drawing))
		return mazefile.Parse(textfile.File{Name: f.Name, Text: text})
	}

	switch f.Answers.Floor {
	case "0":
		return withFloor("0", "1")
	case "1":
		return withFloor("1", "0")
	case "":
	default:
		return nil, f.Errorf(0, 0, "the floor of this maze is 0 or 1, not %q", f.Answers.Floor)
	}

	usual, err := withFloor("0", "1")
	if err != nil || !f.knowsEnds(usual) || f.hasPath(usual) {
		return usual, err
	}
	if other, err := withFloor("1", "0"); err != nil || !f.hasPath(other) {
		return usual, nil
	}
	return nil, f.Ask(0, textfile.Question{
		Topic:   textfile.Floor,
		Why:     "this maze has a path only if 1 is the floor and 0 is a wall",
		Ask:     "Which digit is the floor?",
		Choices: []textfile.Choice{{Label: "1 is the floor", Answer: "1"}, {Label: "0 is the floor", Answer: "0"}},
	})
}

// knowsEnds reports whether a maze has both ends, marked or given by the user.
func (f File) knowsEnds(m *grid.Maze) bool {
	hasStart := m.Start != grid.Nowhere || f.From != ""
	hasGoal := f.To != "" || slices.Contains(m.Items, grid.Goal)
	return hasStart && hasGoal
}

// hasPath reports whether those ends are on the floor, with a way between them.
func (f File) hasPath(m *grid.Maze) bool {
	start := m.Start
	isGoal := func(c grid.Cell) bool { return m.Items[c] == grid.Goal }
	if f.From != "" {
		cell, err := m.Parse(f.From)
		if err != nil {
			return false
		}
		start = cell
	}
	if f.To != "" {
		cell, err := m.Parse(f.To)
		if err != nil {
			return false
		}
		isGoal = func(c grid.Cell) bool { return c == cell }
	}
	if start == grid.Nowhere {
		return false
	}

	// Eight-way moves cut no corners, so they join no more cells than these do.
	reached := make([]bool, len(m.Terrain))
	reached[start] = true
	for waiting := []grid.Cell{start}; len(waiting) > 0; waiting = waiting[1:] {
		if isGoal(waiting[0]) {
			return true
		}
		x, y := m.XY(waiting[0])
		for _, next := range [...]grid.Cell{m.At(x, y-1), m.At(x, y+1), m.At(x+1, y), m.At(x-1, y)} {
			if next != grid.Nowhere && m.Open(next) && !reached[next] {
				reached[next] = true
				waiting = append(waiting, next)
			}
		}
	}
	return false
}

// A digitLine is a line of a file that may be a maze of 0 and 1.
type digitLine struct {
	cells  string // without what is between them
	fields int
	digits int // how many of the fields are just 0 or 1
}

func isBetweenCells(r rune) bool {
	switch r {
	case ' ', ',', ';', '\t', '[', ']', '(', ')', '{', '}', '"', '\'':
		return true
	}
	return false
}

func newDigitLine(text string) (line digitLine) {
	var cells strings.Builder
	for field := range strings.FieldsFuncSeq(textfile.CleanSpaces(text), isBetweenCells) {
		field = strings.TrimSuffix(field, ".0")
		cells.WriteString(field)
		line.fields++
		if field == "0" || field == "1" {
			line.digits++
		}
	}
	line.cells = cells.String()
	return line
}

// isRow reports whether the line is nothing but cells, all apart or all together.
func (l digitLine) isRow() bool {
	isEven := l.fields == 1 || l.fields == len(l.cells)
	return isEven && strings.Trim(l.cells, digitMarks) == ""
}

// isRemark reports whether a line above or below a maze of some width cannot be a row with a slip in it.
func (l digitLine) isRemark(width int, above bool) bool {
	const mostNumbers = 4 // a size, or the two ends
	isWords := strings.ContainsFunc(l.cells, func(r rune) bool {
		return unicode.IsLetter(r) && !strings.ContainsRune(digitMarks, r)
	})
	digits := strings.Count(l.cells, "0") + strings.Count(l.cells, "1")

	switch {
	case l.cells == "":
		return true
	case isWords:
		isSpoiltRow := l.fields == width && l.digits > 1 && 2*l.digits >= width // as in 0,n/a,1,0
		return 2*digits < len(l.cells) && !isSpoiltRow
	case !above:
		return false
	case l.isRow():
		return len(l.cells) <= 2 && width > 3
	}
	return l.fields <= mostNumbers && l.fields != width && (l.fields > 1 || len(l.cells) != width)
}

// digitWidth returns the width of a maze of 0 and 1, or 0 if most of the first lines are not rows of one.
func digitWidth(f File) (width int) {
	const sampleBytes = 50_000
	head := textfile.File{Text: f.Text[:min(len(f.Text), sampleBytes)]}

	widths := map[int]int{}
	lines, rows := 0, 0
	for _, text := range head.Lines() {
		line := newDigitLine(text)
		if line.cells == "" {
			continue
		}
		lines++
		if !line.isRow() || !strings.ContainsAny(line.cells, "01") {
			continue
		}
		rows++
		widths[len(line.cells)]++
		if widths[len(line.cells)] >= widths[width] {
			width = len(line.cells)
		}
	}

	isMostlyRows := rows >= 2 && 2*rows >= lines
	hasFloor := strings.Contains(f.Text, "0") || f.Answers.Floor != ""
	if !isMostlyRows || !hasFloor {
		return 0
	}
	return width
}

// digitDrawing closes up the rows and blanks out the titles, so that each row keeps its line.
func digitDrawing(f File) (string, error) {
	width := digitWidth(f)
	if width == 0 {
		return "", errUnfit
	}

	var drawing strings.Builder
	hasEnded := false
	for i, text := range f.Lines() {
		line := newDigitLine(text)
		isAbove := drawing.Len() == 0
		switch {
		case line.isRow() && len(line.cells) == width && !hasEnded:
			if isAbove {
				drawing.WriteString(strings.Repeat("\n", i))
			}
			drawing.WriteString(line.cells + "\n")
		case line.isRemark(width, isAbove):
			isNoteBelow := !isAbove && line.cells != ""
			hasEnded = hasEnded || isNoteBelow
		default:
			return "", f.Errorf(i+1, 0,
				"this row of the maze should have %d cells. Each is 0, 1, S for the start or G for the goal", width)
		}
	}
	return drawing.String(), nil
}
