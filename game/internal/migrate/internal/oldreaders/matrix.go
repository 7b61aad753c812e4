package oldreaders

import (
	"slices"
	"strings"

	"searchlab/game/run"
)

// readMatrix reads costs in a square that has the same names along its top and its left.
func readMatrix(f File) (run.Problem, error) {
	t := newTable(f.File)
	if f.Ext() == ".arcs" || t.isMaze() {
		return run.Problem{}, errUnfit
	}

	names, rows := splitMatrix(t)
	square := t.head(len(names) + 4)
	if (names != nil || len(square) == 3) && isBare(square) {
		return run.Problem{}, errRefused
	}
	if names == nil {
		return run.Problem{}, errUnfit
	}
	if len(rows) < len(names) {
		return run.Problem{}, errRefused
	}

	b := newBuilder(f)
	for _, name := range names {
		b.state(name)
	}
	done := map[string]bool{}
	for _, r := range rows {
		from, cells := r.fields[0], r.fields[1:]
		_, isKnown := b.index[from]
		hasLostCells := t.separator == ' ' && len(cells) < len(names)
		if !isKnown || done[from] || len(cells) > len(names) || hasLostCells {
			return run.Problem{}, errRefused
		}

		done[from] = true
		for i, text := range cells {
			if err := addCell(b, t, from, names[i], text); err != nil {
				return run.Problem{}, err
			}
		}
	}
	return b.finish("one")
}

// addCell adds the arc in one cell of a matrix, if it has one.
func addCell(b *builder, t table, from, to, text string) error {
	noArc := []string{"", "-", "-1", "-1.0", "inf", "infinity", "∞"}
	if slices.Contains(noArc, strings.ToLower(text)) {
		return nil
	}

	cost, err := t.amount(text)
	if err != nil || cost == 0 {
		return err
	}
	return b.arc(from, to, cost)
}

// splitMatrix returns the names along the top and the rows under them, or nil if the table is no matrix.
func splitMatrix(t table) (names []string, rows []row) {
	head := t.head(1)
	if len(head) == 0 {
		return nil, nil
	}
	top := head[0].fields
	distinct := map[string]bool{}
	for _, name := range top[1:] {
		if !isName(name) || distinct[name] {
			return nil, nil
		}
		distinct[name] = true
	}

	names = top[1:]
	rows = t.head(len(top) + 2)[1:]
	lacksCorner := len(rows) > 0 && len(rows[0].fields) == len(top)+1
	if lacksCorner && isName(top[0]) && !distinct[top[0]] {
		names = top
		distinct[top[0]] = true
	}

	matching := 0
	for _, r := range rows {
		if distinct[r.fields[0]] {
			matching++
			delete(distinct, r.fields[0])
		}
	}
	if len(names) < 2 || 2*matching <= len(names) {
		return nil, nil
	}

	// With three fields or fewer to a line it could be a list of arcs, so it must fit exactly.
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
