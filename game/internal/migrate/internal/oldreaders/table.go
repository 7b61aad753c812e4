package oldreaders

import (
	"encoding/csv"
	"iter"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"searchlab/game/textfile"
)

// A row is the fields of one line, trimmed, without the empty ones at its end.
type row struct {
	line   int
	fields []string
}

// A table is a file of fields, without its comments and blank lines.
type table struct {
	file      textfile.File
	text      string
	separator rune
}

func newTable(f textfile.File) table {
	text := strings.ReplaceAll(plainText(f.Text), "−", "-")
	if strings.HasPrefix(strings.TrimSpace(text), "sep=") { // Excel's hint becomes a comment
		text = strings.Replace(text, "sep=", "#", 1)
	}

	return table{file: f, text: text, separator: findSeparator(text)}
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
			fields = t.tidy(fields)
			if len(fields) > 0 && !yield(row{line, fields}) {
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
		last, _, _ := strings.Cut(fields[len(fields)-1], " #")
		fields[len(fields)-1] = strings.TrimSpace(last)
	}

	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// beforeEnd drops a last line that starts with END, and any comments after it.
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

// isEnd tells END OF INPUT from an arc out of a state that is called End.
func isEnd(line string) bool {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;\"", r) })
	if len(words) == 0 || !strings.EqualFold(words[0], "end") {
		return false
	}

	hasCost := isNumber(words[len(words)-1])
	isPair := len(words) == 2 && words[0] != "END"
	return !hasCost && !isPair
}

// head returns up to n rows, or all if n is negative.
func (t table) head(n int) (rows []row) {
	for r := range t.rows() {
		rows = append(rows, r)
		if len(rows) == n {
			break
		}
	}
	return rows
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return err == nil && strings.ContainsAny(text, "0123456789")
}

func allNumbers(fields []string) bool {
	return !slices.ContainsFunc(fields, func(field string) bool { return !isNumber(field) })
}

// amount reads a cost or an estimate, perhaps with a decimal comma.
func (t table) amount(text string) (float64, error) {
	_, decimals, _ := strings.Cut(text, ",")
	if mayBeThousands := len(decimals) == 3 && t.separator != ';'; mayBeThousands {
		return 0, errRefused
	}
	if isNumber(text) {
		text = strings.Replace(text, ",", ".", 1)
	}
	return parseAmount(text)
}

// isName reports whether some text has a letter or a digit, and no mark that draws walls.
func isName(text string) bool {
	return strings.ContainsFunc(text, isAlphanumeric) && !strings.ContainsAny(text, "#%|+@*█\n")
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func parseAmount(text string) (float64, error) {
	x, err := strconv.ParseFloat(strings.TrimSpace(strings.Replace(text, "−", "-", 1)), 64)
	if err != nil || math.IsNaN(x) || x < 0 || x > 1e9 {
		return 0, errRefused
	}
	return x, nil
}
