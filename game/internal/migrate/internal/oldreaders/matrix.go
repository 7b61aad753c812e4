package oldreaders

import (
	"slices"
	"strings"

	"searchlab/game/run"
)

// readMatrix reads costs in a square that has the same names along its top and its left.
func readMatrix(f File) (run.Problem, error) {
	t, b := newTable(f.File), newBuilder(f)
	if f.Ext() == ".arcs" || t.isMaze() {
		return run.Problem{}, errUnfit
	}
	names, rows := splitMatrix(t)
	if square := t.head(len(names) + 4); (names != nil || len(square) == 3) && isBare(square) {
		return run.Problem{}, errRefused
	}
	if names == nil {
		return run.Problem{}, errUnfit
	}
	for _, name := range names {
		b.state(name)
	}
	done := map[string]bool{}
	for _, r := range rows {
		from := r.fields[0]
		if _, known := b.index[from]; !known || done[from] || len(r.fields) > len(names)+1 || t.separator == ' ' && len(r.fields) <= len(names) {
			return run.Problem{}, errRefused
		}
		done[from] = true
		for i, text := range r.fields[1:] {
			if slices.Contains([]string{"", "-", "-1", "-1.0", "inf", "infinity", "∞"}, strings.ToLower(text)) {
				continue
			}
			cost, err := t.amount(text)
			if err == nil && cost > 0 {
				err = b.arc(from, names[i], cost)
			}
			if err != nil {
				return run.Problem{}, err
			}
		}
	}
	if len(rows) < len(names) {
		return run.Problem{}, errRefused
	}
	return b.finish("one")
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
	names, rows = top[1:], t.head(len(top) + 2)[1:]
	if len(rows) > 0 && len(rows[0].fields) == len(top)+1 && isName(top[0]) && !distinct[top[0]] { // it has no corner
		names, distinct[top[0]] = top, true
	}
	matching := 0
	for _, r := range rows {
		if distinct[r.fields[0]] {
			matching++
			delete(distinct, r.fields[0])
		}
	}
	// With three fields or fewer to a line it could be a list of arcs, so it must fit exactly.
	exact := matching == len(names) && len(rows) == len(names)
	if len(names) < 2 || len(names) == 2 && (!exact || isNumber(top[0]) || isNumber(top[len(top)-1]) && top[0] != "") || 2*matching <= len(names) {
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
