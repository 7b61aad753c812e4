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

// An amountParser is graph.ParseAmount or graph.ParseCost.
type amountParser func(text, what string) (float64, error)

// number reads a field that may have a decimal comma.
func (t table) number(line int, text, what string, parse amountParser) (float64, error) {
	if err := t.checkDecimalMark(line, text, what); err != nil {
		return 0, err
	}
	if strings.Contains(text, ",") && isNumber(text) {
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
