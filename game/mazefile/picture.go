package mazefile

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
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

func newPicture(f textfile.File, lines []string) (*picture, error) {
	p := &picture{file: f, stride: 1}
	for i, line := range lines {
		if utf8.RuneCountInString(line) > 3*grid.MaxSide {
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
	doubleSpaced := len(lines) >= 7
	for y, line := range lines {
		row := []rune(line)
		if len(row) > grid.MaxSide {
			return nil, p.tooLarge(p.line + y + 1)
		}
		if x := slices.Index(row, '\t'); x >= 0 {
			return nil, p.errorAt(x, y, "a tab could be any number of cells: use spaces")
		}
		doubleSpaced = doubleSpaced && (line == "") == (y%2 == 1)
		p.rows = append(p.rows, row)
	}
	if doubleSpaced {
		return nil, p.errorAt(0, 1, "every other line is blank, which could be open floor or double spacing: delete those lines")
	}
	p.count = countMarks(lines)
	p.addOpenRows()
	if len(p.rows) > grid.MaxSide {
		return nil, p.tooLarge(p.line + grid.MaxSide + 1)
	}
	return p, nil
}

// addOpenRows takes back a line of spaces above or below the maze, if it is as
// wide as the maze and can be walked into: CS50 reads that as a corridor.
func (p *picture) addOpenRows() {
	otherFloor := p.count['0'] > 0 || p.count['.'] > 0 && p.count[' '] == 0 && p.count['%'] == 0
	if otherFloor {
		return
	}
	lines, width := strings.Split(textfile.CleanSpaces(p.file.Unix()), "\n"), p.width()
	isRow := func(line int, edge []rune) bool {
		open := len(edge) < width || strings.ContainsAny(string(edge), " ABSEGP")
		return open && line >= 0 && line < len(lines) && len(lines[line]) >= p.indent+width && strings.Trim(lines[line], " ") == ""
	}
	for isRow(p.line+len(p.rows), p.rows[len(p.rows)-1]) {
		p.rows = append(p.rows, nil)
	}
	for isRow(p.line-1, p.rows[0]) {
		p.rows, p.line = slices.Insert(p.rows, 0, nil), p.line-1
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

// trimProse drops blank lines, titles, size lines and notes above and below.
func (p *picture) trimProse(lines []string) []string {
	// The maze's own marks are those of the lines that cannot be prose.
	marks := countMarks(slices.DeleteFunc(slices.Clone(lines), hasWords))
	if marks['0'] < 2 || marks['1'] < 2 {
		delete(marks, '0')
	}
	var wall rune
	for r, n := range marks {
		if !strings.ContainsRune(" .,\t0", r) && (n > marks[wall] || n == marks[wall] && r < wall) {
			wall = r
		}
	}
	sizeLine := regexp.MustCompile(`^\s*[1-9]\d{0,3}(\s*[X×,*\s]\s*[1-9]\d{0,3})?$`)
	isSize := func(line string) bool {
		// In a maze of digits, a row is as long as the next one.
		return sizeLine.MatchString(line) && (wall != '1' || len(lines) > 1 && len(line) != len(lines[1]))
	}
	isProse := func(line string) bool {
		label := !strings.ContainsRune(line, wall) && strings.ContainsFunc(line, func(r rune) bool {
			return unicode.IsLetter(r) && !strings.ContainsRune("ABSEGPO", r)
		})
		return line == "" || strings.HasPrefix(line, "```") || hasWords(line) || label
	}
	isUnderline := func(line string) bool {
		return strings.Trim(line, "-=") == "" && marks[rune(line[0])] == len(line) && rune(line[0]) != wall
	}
	for len(lines) > 0 && (isProse(lines[0]) || isSize(lines[0]) || p.line > 0 && isUnderline(lines[0])) {
		lines, p.line = lines[1:], p.line+1
	}
	for len(lines) > 0 && isProse(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// hasWords reports whether a line has two different letters that are no marks,
// or one such letter in what looks like a word. Walls drawn with X have neither.
func hasWords(line string) bool {
	var other rune
	run := 0 // letters in a row, none the same as the one before
	for i, r := range line {
		if r < 'A' || !unicode.IsLetter(r) {
			run = 0
			continue
		}
		run++
		if i > 0 && rune(line[i-1]) == r {
			run = 1
		}
		if strings.ContainsRune("ABSEGPO", r) {
			continue
		}
		if other != 0 && other != r || run >= 3 && !strings.ContainsRune("XWH", r) {
			return true
		}
		other = r
	}
	return false
}

// trimIndent drops a margin that all rows share, where it cannot be floor:
// outside a closed wall, or beside a maze whose floor is another mark.
func (p *picture) trimIndent(lines []string) []string {
	margin := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " \t"))]
	trimmed := make([]string, len(lines))
	sealed, spaces, dots := true, false, false
	for i, line := range lines {
		rest, ok := strings.CutPrefix(line, margin)
		if !ok || rest == "" {
			return lines
		}
		edge := i == 0 || i == len(lines)-1
		sealed = sealed && !strings.ContainsAny(rest[:1], " .ABSEGPO") && !(edge && strings.ContainsAny(rest, " .ABSEGPO"))
		spaces = spaces || strings.Contains(rest, " ")
		dots = dots || strings.ContainsAny(rest, ".0")
		trimmed[i] = rest
	}
	if !sealed && (spaces || !dots || p.file.Ext() == ".lay") {
		return lines
	}
	p.indent = len(margin)
	return trimmed
}

// trimSeparators closes up a maze written as a table, like 1,0,1 or # . #
func (p *picture) trimSeparators(lines []string) []string {
	cells := make([]string, len(lines))
	for i, line := range lines {
		fields := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;[]", r) })
		cells[i] = strings.Join(fields, "")
		if len(fields) < 2 || len(cells[i]) != len(fields) || len(cells[i]) != len(cells[0]) ||
			!strings.ContainsAny(line, ",;[") && len(strings.TrimSpace(line)) != 2*len(fields)-1 {
			return lines
		}
	}
	if count := countMarks(cells); len(lines) < 2 || !hasFloorMark(count) || count['%'] > 0 {
		return lines
	}
	p.stride = 2
	return cells
}

// hasFloorMark reports whether the floor may be something other than spaces. With + or |, a dash is a wall.
func hasFloorMark(count map[rune]int) bool {
	hasDashes := count['-']+count['_'] > 0 && count['+']+count['|'] == 0
	return hasDashes || count['0']+count['.'] > 0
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
				return nil, p.errorAt(x, y, "a second start %c; the first is on line %d", start, p.line+firstY+1)
			}
			m.Start = m.At(x, y)
		}
	}
	return m, nil
}
