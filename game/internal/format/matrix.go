package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/run"
)

// readMatrix reads costs in a square that has the same names along its top and its left.
func readMatrix(f File) (run.Problem, error) {
	t := newTable(f.File)
	if f.isTypedList() || t.isMaze() {
		return run.Problem{}, errUnfit
	}
	names, rows := findMatrix(t)
	if square := t.head(len(names) + 4); (names != nil || len(square) == 3) && isBare(square) {
		return run.Problem{}, f.Errorf(0, 0, "this looks like a matrix with no names: write the names in its top row and its left column. If it is a list of arcs, end the file's name in .arcs")
	}
	if names == nil {
		return run.Problem{}, errUnfit
	}

	b := newBuilder(f)
	for _, name := range names {
		b.state(0, name)
	}
	done := map[int]bool{}
	for _, r := range rows {
		from := b.find(r.fields[0])
		isShort := t.separator == ' ' && len(r.fields) <= len(names)
		if from < 0 || done[from] || isShort || len(r.fields) > len(names)+1 {
			why := fmt.Sprintf("each row must begin with a different name from the top row, and then give %d costs", len(names))
			return run.Problem{}, costMatrix.misfit(f, r.line, why)
		}
		done[from] = true
		if err := addMatrixRow(b, t, names, r); err != nil {
			return run.Problem{}, err
		}
	}

	if len(rows) < len(names) {
		return run.Problem{}, f.Errorf(rows[len(rows)-1].line, 0, "the matrix has %d names along its top, and ends after %d rows", len(names), len(rows))
	}
	if err := checkGaps(b, rows); err != nil {
		return run.Problem{}, err
	}
	return b.finish(oneWay)
}

// marksNoArc reports whether a cell says that there is no arc, in a way that no cost could.
func marksNoArc(cell string) bool {
	return slices.Contains([]string{"-", "-1", "-1.0", "inf", "infinity", "∞"}, strings.ToLower(cell))
}

func addMatrixRow(b *builder, t table, names []string, r row) error {
	for i, cell := range r.fields[1:] {
		if cell == "" || cell == "0" || marksNoArc(cell) {
			continue
		}
		cost, err := t.cost(r.line, cell, r.fields[0], names[i])
		if err == nil && cost > 0 {
			err = b.arc(r.line, r.fields[0], names[i], cost)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// checkGaps refuses what could be a missing arc or something else: a 0 in a matrix that
// has another mark for that, and a short row in one that leaves no cell blank.
func checkGaps(b *builder, rows []row) error {
	zeroLine, shortLine := 0, 0
	hasMark, hasBlank := false, false
	for _, r := range rows {
		diagonal := b.find(r.fields[0])
		for column, cell := range r.fields[1:] {
			switch {
			case column == diagonal:
			case cell == "":
				hasBlank = true
			case cell[0] == '0' && strings.Trim(cell, "0.,") == "":
				zeroLine = cmp.Or(zeroLine, r.line)
			case !hasMark:
				hasMark = marksNoArc(cell)
			}
		}
		if r.width <= len(rows) {
			shortLine = cmp.Or(shortLine, r.line)
		}
	}

	switch {
	case zeroLine > 0 && hasMark:
		return b.file.Errorf(zeroLine, 0, "a 0 here could mean no arc, or an arc that costs 0, because other missing arcs have another mark: use one mark for every missing arc, or write a list of arcs")
	case shortLine > 0 && !hasBlank && (hasMark || zeroLine > 0):
		return costMatrix.misfit(b.file, shortLine, "a cell is missing from it")
	}
	return nil
}

// findMatrix returns the names along the top and the rows under them, or nil if the table is no matrix.
// Titles may come first. The names are spelled as they are down the left.
func findMatrix(t table) (names []string, rows []row) {
	for titles, top := range t.head(maxTitles + 1) {
		if names, rows = splitMatrix(t.head(titles + len(top.fields) + 2)[titles:]); names != nil {
			break
		}
		if len(top.fields) > 1 && isNumber(top.fields[len(top.fields)-1]) { // it is no title
			return nil, nil
		}
	}

	left := map[string]string{}
	for _, r := range rows {
		left[caseless(r.fields[0])] = r.fields[0]
	}
	if len(left) == len(rows) { // so no two differ only in case
		for i, name := range names {
			names[i] = cmp.Or(left[caseless(name)], name)
		}
	}
	return names, rows
}

func caseless(name string) string { return strings.ToLower(graph.Fold(name)) }

func splitMatrix(head []row) (names []string, rows []row) {
	top := head[0].fields
	distinct := map[string]bool{}
	unmatched := map[string]int{}
	for _, name := range top[1:] {
		if !isName(name) || distinct[graph.Fold(name)] {
			return nil, nil
		}
		distinct[graph.Fold(name)] = true
		unmatched[caseless(name)]++
	}

	names, rows = top[1:], head[1:]
	isTopShort := len(rows) > 0 && len(rows[0].fields) == len(top)+1
	lacksCorner := isTopShort && isNumber(top[0]) == isNumber(top[len(top)-1])
	if lacksCorner && isName(top[0]) && !distinct[graph.Fold(top[0])] {
		names = top
		unmatched[caseless(top[0])]++
	}

	matching := 0
	for _, r := range rows {
		holdsCosts := len(r.fields) == 1 || slices.ContainsFunc(r.fields[1:], isCell)
		if name := caseless(r.fields[0]); unmatched[name] > 0 && holdsCosts {
			matching++
			unmatched[name]--
		}
	}

	if len(names) < 2 || 2*matching <= len(names) {
		return nil, nil
	}
	if first := rows[0].fields[1:]; len(first) > 0 && !slices.ContainsFunc(first, isCell) { // top is a title
		return nil, nil
	}

	// With three fields to a line it could be a list of arcs, so it must fit exactly.
	isExact := matching == len(names) && len(rows) == len(names)
	topIsArc := top[0] != "" && (isNumber(top[0]) || isNumber(top[len(top)-1]))
	if len(names) == 2 && (!isExact || topIsArc) {
		return nil, nil
	}
	return names, rows
}

// isBare reports whether rows are a square of numbers with 0 all down its diagonal.
func isBare(rows []row) bool {
	for i, r := range rows {
		if len(r.fields) != len(rows) || r.fields[i] != "0" || !allNumbers(r.fields) {
			return false
		}
	}
	return true
}

func isCell(text string) bool { return text == "" || startsWithNumber(text) || marksNoArc(text) }
