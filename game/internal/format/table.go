package format

import (
	"encoding/csv"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"searchlab/game/textfile"
)

// A row is the fields of one line, trimmed, without the empty ones at its end.
type row struct {
	line   int
	fields []string
	width  int // with the empty ones
}

// A table is a file of fields, without its comments and blank lines.
type table struct {
	file      textfile.File
	text      string
	separator rune
	decimals  *decimals
}

func newTable(f textfile.File) table {
	text := textfile.Clean(f.Unix())
	if strings.HasPrefix(strings.TrimSpace(text), "sep=") { // Excel's hint becomes a comment
		text = strings.Replace(text, "sep=", "#", 1)
	}

	t := table{file: f, text: text, separator: findSeparator(text)}
	t.decimals = &decimals{marks: sync.OnceValue(t.findDecimalMarks)}
	return t
}

// tableSampleBytes is how much of a file is looked at to tell how its fields are laid out.
const tableSampleBytes = 20_000

// findSeparator picks the one under which most of the first lines have as many fields as each other.
func findSeparator(text string) rune {
	sample := text[:min(len(text), tableSampleBytes)]
	if end := strings.LastIndex(sample, "\n"); len(sample) < len(text) && end > 0 {
		sample = sample[:end]
	}

	var best struct {
		separator   rune
		width, rows int
	}
	best.separator = ' '
	for _, separator := range "\t;, " {
		rowsOfWidth := map[int]int{}
		for r := range (table{text: sample, separator: separator}).rows() {
			rowsOfWidth[len(r.fields)]++
		}

		for _, width := range slices.Sorted(maps.Keys(rowsOfWidth)) {
			rows := rowsOfWidth[width]
			// "S A", a tab and "2" is three fields, and so is "S A 2,5".
			findsThirdField := separator == ' ' && best.width == 2 && width == 3
			winsTie := rows == best.rows && findsThirdField && hasCostsAfterSpaces(sample)
			if width > 1 && (rows > best.rows || winsTie) {
				best.separator = separator
				best.width = width
				best.rows = rows
			}
		}
	}
	return best.separator
}

func hasCostsAfterSpaces(sample string) bool {
	arc := regexp.MustCompile(`(?m)^\S+[ \t]+\S+[ \t]+[\d.,]+[ \t]*$`)
	return !strings.Contains(sample, ", ") && arc.MatchString(sample)
}

// rows yields each line that has a field.
func (t table) rows() iter.Seq[row] {
	return func(yield func(row) bool) {
		text := beforeEnd(t.text)
		if t.separator == ' ' {
			text = strings.ReplaceAll(text, "\t", " ")
		}
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma = t.separator
		reader.Comment = '#'
		reader.FieldsPerRecord = -1
		reader.LazyQuotes = true
		reader.TrimLeadingSpace = t.separator != '\t'

		for {
			fields, err := reader.Read()
			if err != nil { // lazy quotes leave no error but the end
				return
			}
			line, _ := reader.FieldPos(0)
			width := len(fields)
			fields = t.tidy(fields)
			if len(fields) > 0 && !yield(row{line, fields, width}) {
				return
			}
		}
	}
}

// tidy drops the spaces round a line's fields, its comment, and the empty fields at its end.
func (t table) tidy(fields []string) []string {
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}

	isComment := func(field string) bool {
		return strings.HasPrefix(field, "# ") || (t.separator == ' ' && strings.HasPrefix(field, "#"))
	}
	if i := slices.IndexFunc(fields, isComment); i >= 0 {
		fields = fields[:i]
	} else {
		fields[len(fields)-1] = withoutComment(fields[len(fields)-1])
	}

	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// beforeEnd drops a last line such as END, and any comments after it.
func beforeEnd(text string) string {
	for rest := text; ; {
		rest = strings.TrimRight(rest, " \t\n,;")
		switch i := strings.LastIndex(rest, "\n"); {
		case i >= 0 && rest[i+1] == '#':
			rest = rest[:i]
		case i >= 0 && isEnd(rest[i+1:]):
			return rest[:i]
		default:
			return text
		}
	}
}

// isEnd tells END or END OF INPUT from an arc out of a state such as End Street.
func isEnd(line string) bool {
	isGap := func(r rune) bool { return strings.ContainsRune(" \t,;\".", r) }
	words := strings.FieldsFunc(strings.ToLower(line), isGap)
	if len(words) == 3 && words[1] == "of" {
		return words[0] == "end" && slices.Contains([]string{"input", "file", "data", "list", "graph", "arcs", "edges"}, words[2])
	}
	return len(words) == 1 && words[0] == "end"
}

// lines yields the number and the text of each line that is not blank, without its comment.
func (t table) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(beforeEnd(t.text)) {
			number++
			line = strings.TrimSpace(line)
			if !strings.HasPrefix(line, "#") && strings.Trim(line, ",;") != "" && !yield(number, withoutComment(line)) {
				return
			}
		}
	}
}

// withoutComment cuts text at a # that follows a number or stands alone. Room #1 and Room # 1 stay whole.
func withoutComment(text string) string {
	before, after, found := strings.Cut(text, " #")
	if !found {
		return text
	}

	before = strings.TrimSpace(before)
	followsNumber := isNumber(strings.Trim(before[strings.LastIndex(before, " ")+1:], "()"))
	standsAlone := strings.HasPrefix(after+" ", " ") && !isNumber(strings.TrimSpace(after))
	if followsNumber || standsAlone {
		return before
	}
	return text
}

// commentAbove returns the comment on the line above the first row, which may be a header.
func (t table) commentAbove(head []row) (comment row, found bool) {
	if len(head) == 0 || head[0].line < 2 {
		return row{}, false
	}

	number := head[0].line - 1
	t.text = strings.TrimPrefix(strings.SplitN(t.text, "\n", number+1)[number-1], "#")
	for r := range t.rows() {
		return row{line: number, fields: r.fields}, true
	}
	return row{}, false
}

// head returns the first n rows, or all of a shorter table.
func (t table) head(n int) (rows []row) {
	for r := range t.rows() {
		rows = append(rows, r)
		if len(rows) == n {
			break
		}
	}
	return rows
}

// isName reports whether some text has a letter or a digit, and no mark that draws a wall or an arrow.
// It may hold a #, as Room #1 and C# do, but not before a word, which could be a comment.
func isName(text string) bool {
	before, after, hasHash := strings.Cut(text, "#")
	beforeWord := len(after) > 1 && !startsWithNumber(strings.TrimSpace(after))
	if hasHash && (before == "" || beforeWord || after == "#") {
		return false
	}
	return strings.ContainsFunc(text, isAlphanumeric) && !strings.ContainsAny(text, "%|+@*<>█→\n")
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
