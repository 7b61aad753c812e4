package oldreaders

import (
	"regexp"
	"slices"
	"strconv"
)

// namedColumns returns where a header puts from, to and perhaps the cost,
// or nil if the first row names no such columns.
func namedColumns(head []row) []int {
	if len(head) < 2 {
		return nil
	}

	top := head[0].fields
	find := func(names string) int {
		return slices.IndexFunc(top, regexp.MustCompile(`(?i)^(`+names+`)$`).MatchString)
	}
	from := find(`from|source|src|start|origin|parent|(node|city|vertex|state)[ _]?1|u`)
	to := find(`to|target|dst|dest|end|destination|child|(node|city|vertex|state)[ _]?2|v`)
	if from < 0 || to < 0 {
		return nil
	}
	columns := []int{from, to}
	if cost := find(`cost|weight|distance|length|km|w`); cost >= 0 {
		columns = append(columns, cost)
	}

	isArc := slices.ContainsFunc(top, isNumber) // as Start End 4 is
	hasUnnamedCost := len(top) == 3 && slices.Equal(columns, []int{0, 1})
	isTooNarrow := len(top) == 2 && len(head[1].fields) != 2
	if isArc || hasUnnamedCost || isTooNarrow {
		return nil
	}
	return columns
}

// pick keeps some columns of a row, or all for nil.
func pick(fields []string, columns []int) (kept []string) {
	if columns == nil {
		return fields
	}
	for _, i := range columns {
		if i < len(fields) {
			kept = append(kept, fields[i])
		}
	}
	return kept
}

// headerRows returns the rows above the arcs: the one that names the columns, or else up to three others.
func headerRows(t table, head []row, named, withCosts bool) []row {
	if named {
		return head[:1]
	}

	const mostHeaders = 3
	n := 0
	if len(head) > 0 && isCounts(t, head[0]) {
		n++
	}
	for n < min(len(head), mostHeaders) && isHeader(head[n], head[n+1:], withCosts) {
		n++
	}
	return head[:n]
}

// isCounts reports whether the first row says how many numbered states and arcs follow.
func isCounts(t table, first row) bool {
	states, err := strconv.Atoi(first.fields[0])
	if err != nil || len(first.fields) != 2 {
		return false
	}

	arcs := -1 // the first row is not one
	for r := range t.rows() {
		for i, name := range r.fields[:min(len(r.fields), 2)] {
			n, err := strconv.Atoi(name)
			isCountOfArcs := arcs < 0 && i == 1
			if err != nil || (n > states && !isCountOfArcs) {
				return false
			}
		}
		arcs++
	}
	return first.fields[1] == strconv.Itoa(arcs)
}

// isHeader reports whether a line at the top is no arc, and names no state that a later one does.
func isHeader(first row, rest []row, withCosts bool) bool {
	fields := plain(first.fields)
	numbers := allNumbers(fields)
	switch {
	case len(rest) == 0, !withCosts && len(fields) == 2, slices.Contains(fields, "S"):
		return false
	case len(fields) >= 3 && isNumber(fields[len(fields)-1]) && (len(fields) == 3 || !numbers):
		return false
	case numbers && (len(fields) == 1 || !isNumber(rest[0].fields[0])):
		return true
	}

	isInFirst := func(name string) bool { return slices.Contains(fields, name) }
	sharesAState := func(r row) bool { return slices.ContainsFunc(r.fields[:min(len(r.fields), 2)], isInFirst) }
	return !slices.ContainsFunc(rest, sharesAState)
}
