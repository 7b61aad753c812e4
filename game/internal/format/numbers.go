package format

import (
	"slices"
	"strconv"
	"strings"

	"searchlab/game/graph"
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// startsWithNumber is true of 5, and also of 5 km and $5, which are meant as amounts.
func startsWithNumber(text string) bool {
	text = strings.TrimLeft(text, "+-.,$€£~")
	return text != "" && isDigit(text[0])
}

func isNumber(text string) bool {
	if !startsWithNumber(text) {
		return false
	}
	_, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return err == nil
}

func allNumbers(fields []string) bool {
	return !slices.ContainsFunc(fields, func(field string) bool { return !isNumber(field) })
}

// holdsAmounts reports whether a column has an amount in it, from some line on.
func (t table) holdsAmounts(column, firstLine int) bool {
	for r := range t.rows() {
		if r.line >= firstLine && startsWithNumber(fieldAt(r.fields, column)) {
			return true
		}
	}
	return false
}

// couldBeThousands is true of 1.200 and 1,200, but not of 0.125 or 1.25.
func couldBeThousands(number string) bool {
	mark := strings.IndexAny(number, ".,")
	return 1 <= mark && mark <= 3 && len(number) == mark+4 && number[0] != '0'
}

// findDecimalMarks returns the marks, of point and comma, that the file clearly uses before decimals.
// If it shows none, its separator tells: a spreadsheet that writes semicolons writes decimal commas.
func (t table) findDecimalMarks() (marks string) {
	for r := range t.rows() {
		for _, field := range r.fields {
			i := strings.IndexAny(field, ".,")
			if i >= 0 && !strings.Contains(marks, field[i:i+1]) && !couldBeThousands(field) && isNumber(field) {
				marks += field[i : i+1]
			}
		}
	}

	switch {
	case marks != "":
		return marks
	case t.separator == ';':
		return ","
	}
	return "."
}

// An amountParser is graph.ParseAmount or graph.ParseCost.
type amountParser func(text, what string) (float64, error)

// number reads a field that may have a decimal comma.
func (t table) number(line int, text, what string, parse amountParser) (float64, error) {
	if strings.ContainsAny(text, ".,") && isNumber(text) {
		if couldBeThousands(text) && t.decimalMarks() != text[len(text)-4:len(text)-3] {
			return 0, t.file.Errorf(line, 0, "%s is %q, which could be a decimal or thousands. For thousands, remove the separator. For a decimal, add a 0 at the end", what, text)
		}
		text = strings.Replace(text, ",", ".", 1)
	}

	x, err := parse(text, what)
	if err != nil {
		return 0, t.file.Errorf(line, 0, "%w", err)
	}
	return x, nil
}

func (t table) cost(line int, text, from, to string) (float64, error) {
	return t.number(line, text, "the cost of "+from+" to "+to, graph.ParseCost)
}
