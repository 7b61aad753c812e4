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

// newTable picks the separator under which most of the first lines have as many fields as each other.
func newTable(f textfile.File) table {
	text := strings.NewReplacer("\u00a0", " ", "\x1a", "", "−", "-").Replace(f.Unix())
	if strings.HasPrefix(strings.TrimSpace(text), "sep=") { // Excel's hint becomes a comment
		text = strings.Replace(text, "sep=", "#", 1)
	}
	sample := text[:min(len(text), 20_000)]
	if end := strings.LastIndex(sample, "\n"); len(sample) < len(text) && end > 0 {
		sample = sample[:end]
	}
	best, most, width := ' ', 0, 0
	for _, separator := range "\t;, " {
		widths := map[int]int{}
		for r := range (table{f, sample, separator}).rows() {
			widths[len(r.fields)]++
		}
		for _, n := range slices.Sorted(maps.Keys(widths)) {
			// "S A", a tab and "2" is three fields, and so is "S A 2,5".
			mixed := separator == ' ' && width == 2 && n == 3 && !strings.Contains(sample, ", ")
			if n > 1 && (widths[n] > most || widths[n] == most && mixed && endsInNumbers(sample)) {
				best, most, width = separator, widths[n], n
			}
		}
	}
	return table{f, text, best}
}

func endsInNumbers(sample string) bool {
	return regexp.MustCompile(`(?m)^\S+[ \t]+\S+[ \t]+[\d.,]+[ \t]*$`).MatchString(sample)
}

func (t table) rows() iter.Seq[row] {
	return func(yield func(row) bool) {
		text := beforeEnd(t.text)
		if t.separator == ' ' {
			text = strings.ReplaceAll(text, "\t", " ")
		}
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.Comment, reader.FieldsPerRecord = t.separator, '#', -1
		reader.LazyQuotes, reader.TrimLeadingSpace = true, t.separator != '\t'
		for fields, err := reader.Read(); err == nil; fields, err = reader.Read() { // lazy quotes leave no error but the end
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
		return strings.HasPrefix(field, "# ") || t.separator == ' ' && strings.HasPrefix(field, "#")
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
	return len(words) > 0 && strings.EqualFold(words[0], "end") && !isNumber(words[len(words)-1]) &&
		(len(words) != 2 || words[0] == "END")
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
	if _, decimals, comma := strings.Cut(text, ","); comma && t.separator != ';' && len(decimals) == 3 {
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
