package mazefile

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"searchlab/game/grid"
	"searchlab/game/textfile"
)

// ErrNoMaze is the fault of a file that is all words.
var ErrNoMaze = errors.New("there is text here, but no maze")

// A picture is the part of a file that draws a maze, in upper case, without
// the titles, notes and margins around it.
type picture struct {
	file   textfile.File
	rows   [][]rune
	count  map[rune]int
	line   int // of the first row, from 0
	indent int
	stride int // columns of the file to a cell
}

// newPicture finds the drawing among a file's lines, which it overwrites.
func newPicture(f textfile.File, lines []string) (*picture, error) {
	const columnsToACell = 3 // at most, as in "1, 0, 1"

	p := &picture{file: f, stride: 1}
	for i, line := range lines {
		if utf8.RuneCountInString(line) > columnsToACell*grid.MaxSide {
			return nil, p.tooLarge(i + 1)
		}
		lines[i] = strings.ToUpper(textfile.CleanSpaces(line))
	}

	lines = p.trimProse(lines)
	if len(lines) == 0 {
		return nil, f.Errorf(0, 0, "%w", ErrNoMaze)
	}
	lines = p.trimSeparators(p.trimIndent(lines))
	if len(lines) > grid.MaxSide {
		return nil, p.tooLarge(p.line + grid.MaxSide + 1)
	}

	for y, line := range lines {
		row := []rune(line)
		if len(row) > grid.MaxSide {
			return nil, p.tooLarge(p.line + y + 1)
		}
		if x := slices.Index(row, '\t'); x >= 0 {
			return nil, p.errorAt(x, y, "a tab could be any number of cells: use spaces")
		}
		p.rows = append(p.rows, row)
	}
	if isDoubleSpaced(lines) {
		return nil, p.errorAt(0, 1, "every second line is blank, so those lines could be open floor or just spacing: delete them")
	}

	p.count = countMarks(lines)
	p.addOpenRows()
	if len(p.rows) > grid.MaxSide {
		return nil, p.tooLarge(p.line + grid.MaxSide + 1)
	}
	return p, nil
}

// isDoubleSpaced reports whether every second line is blank, in too many lines for that to be chance.
func isDoubleSpaced(lines []string) bool {
	const fewestLines = 7

	for y, line := range lines {
		if isOdd := y%2 == 1; isOdd != (line == "") {
			return false
		}
	}
	return len(lines) >= fewestLines
}

func (p *picture) has(mark rune) bool { return p.count[mark] > 0 }

// hasAny reports whether the picture has one of some marks.
func (p *picture) hasAny(marks string) bool { return strings.ContainsFunc(marks, p.has) }

// addOpenRows takes back a line of spaces above or below the maze, if it is as
// wide as the maze and can be walked into: CS50 reads that as a corridor.
func (p *picture) addOpenRows() {
	dotsAreFloor := p.has('.') && !p.hasAny(" %")
	if p.has('0') || dotsAreFloor {
		return
	}

	lines := strings.Split(textfile.CleanSpaces(p.file.Unix()), "\n")
	width := p.width()
	isRow := func(line int, edge []rune) bool {
		if line < 0 || line >= len(lines) {
			return false
		}
		canEnter := len(edge) < width || strings.ContainsAny(string(edge), " ABSEGP")
		isWide := len(lines[line]) >= p.indent+width
		return canEnter && isWide && strings.Trim(lines[line], " ") == ""
	}

	for isRow(p.line+len(p.rows), p.rows[len(p.rows)-1]) {
		p.rows = append(p.rows, nil)
	}
	for isRow(p.line-1, p.rows[0]) {
		p.rows = slices.Insert(p.rows, 0, nil)
		p.line--
	}
}

func (p *picture) width() int {
	return len(slices.MaxFunc(p.rows, func(a, b []rune) int { return len(a) - len(b) }))
}

func (p *picture) tooLarge(line int) error {
	return p.file.Errorf(line, 0, "the maze is over the limit of %d cells a side", grid.MaxSide)
}

func (p *picture) errorAt(x, y int, format string, args ...any) error {
	return p.file.Errorf(p.line+y+1, p.indent+x*p.stride+1, format, args...)
}

// countMarks returns how often each character appears.
func countMarks(lines []string) map[rune]int {
	count := map[rune]int{}
	var ascii [utf8.RuneSelf]int // spares a large maze 16 million map writes
	for _, line := range lines {
		for _, r := range line {
			if r < utf8.RuneSelf {
				ascii[r]++
			} else {
				count[r]++
			}
		}
	}

	for r, n := range ascii {
		if n > 0 {
			count[rune(r)] = n
		}
	}
	return count
}

// read builds the maze, asking fill what each mark means. Short rows end in floor.
func (p *picture) read(start rune, fill filler) (*grid.Maze, error) {
	m := grid.New(p.width(), len(p.rows))
	for y, row := range p.rows {
		for x, mark := range row {
			if mark != start {
				if err := fill(m, m.At(x, y), mark); err != nil {
					return nil, p.errorAt(x, y, "%w", err)
				}
				continue
			}
			if m.Start != grid.Nowhere {
				_, firstY := m.XY(m.Start)
				return nil, p.errorAt(x, y, "this %c is a second start, and the first is on line %d: keep only one", start, p.line+firstY+1)
			}
			m.Start = m.At(x, y)
		}
	}
	return m, nil
}
