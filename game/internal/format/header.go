package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/graph"
)

const (
	noColumn  = -1
	maxTitles = 3 // lines above a table
)

// A layout says where a table keeps the parts of an arc.
type layout struct {
	from, to, cost int
	width          int   // no row has more columns
	firstLine      int   // of the arcs
	header         row   // the row that names the columns, if there is one
	skipped        []row // the rows above the arcs
}

// describe continues "read as a list of arcs".
func (l layout) describe() (text string) {
	for _, r := range l.skipped {
		text += fmt.Sprintf(", under the header %.40q", strings.Join(r.fields, " "))
	}
	switch {
	case l.cost == noColumn && l.width > 2:
		text += ", with no column of costs, so that each costs 1"
	case l.width > 3:
		text += fmt.Sprintf(", with the costs in column %d", l.cost+1)
	}
	return text
}

// namedLayout looks for a header that names the columns of from and to. It leaves the cost to findCost.
func namedLayout(t table, head []row) (layout, bool) {
	for i, r := range head[:min(max(len(head)-1, 0), maxTitles+1)] {
		l, named := layoutUnder(r)
		if !named {
			continue
		}
		endsAreStates := namesState(head[i+1:], r.fields[l.from], r.fields[l.to]) // as in Start End
		isFirstArc := endsAreStates && l.from == 0 && l.to == 1
		if isFirstArc || slices.ContainsFunc(head[:i], hasCost) {
			break
		}
		l.skipped = head[:i+1]
		if l.width == 2 && l.from == 0 && len(head[i+1].fields) == 3 { // the costs have no heading
			l.width = 3
		}
		return l, true
	}

	if comment, found := t.commentAbove(head); found && len(comment.fields) == len(head[0].fields) {
		return layoutUnder(comment)
	}
	return layout{}, false
}

func hasCost(r row) bool { return isArc(r.fields, true) }

func layoutUnder(header row) (l layout, named bool) {
	l = layout{
		from:      slices.IndexFunc(header.fields, fromHeading.matches),
		to:        slices.IndexFunc(header.fields, toHeading.matches),
		cost:      noColumn,
		width:     len(header.fields),
		firstLine: header.line + 1,
		header:    header,
	}
	named = l.from != noColumn && l.to != noColumn && l.from != l.to
	return l, named && !slices.ContainsFunc(header.fields, isNumber)
}

// findCost chooses among the columns that are not the ends.
func (l *layout) findCost(f File, t table) error {
	var candidates []candidate
	for column := range l.width {
		heading := fieldAt(l.header.fields, column)
		isUnnamedIndex := heading == "" && column < l.from
		isIndex := indexHeading.matches(heading) || isUnnamedIndex
		switch {
		case column == l.from || column == l.to:
		case directionHeading.matches(heading):
			return f.Errorf(l.header.line, 0, "the column %q cannot be read: remove it, and list each two-way arc both ways", heading)
		case isIndex && f.Answers.Cost == "":
		case measureHeading.matches(heading) || t.holdsAmounts(column, l.firstLine):
			candidates = append(candidates, candidate{name: heading, column: column})
		}
	}

	chosen, err := chooseCost(f, l.header.line, candidates)
	l.cost = chosen.column
	return err
}

// plainLayout is that of a table with no header that we know: from, to, and then the rest.
func plainLayout(f File, t table, head []row, withCosts bool) (layout, error) {
	l := layout{from: 0, to: 1, cost: noColumn, width: 2}
	titles := 0
	if isCounts(t, head[0]) {
		if !withCosts {
			return l, f.Errorf(head[0].line, 0, "this line could be an arc, or it could count the states and arcs. If it counts them, remove it. If it is an arc, write \"from to\" above it")
		}
		titles++
	}
	for titles < min(len(head)-1, maxTitles) && isTitle(head[titles], head[titles+1:], withCosts) {
		l.header = head[titles]
		l.skipped = append(l.skipped, l.header)
		titles++
	}
	l.firstLine = head[titles].line

	if len(l.header.fields) == len(head[titles].fields) && contradictsOrder(l.header.fields) {
		return l, f.Errorf(l.header.line, 0, "this header does not say which columns are an arc's ends: call them from and to")
	}
	if !withCosts {
		return l, nil
	}

	l.width = max(usualWidth(head[titles:]), 3)
	candidates := []candidate{{name: fieldAt(l.header.fields, 2), column: 2}}
	for column := 3; column < l.width; column++ {
		if t.holdsAmounts(column, l.firstLine) {
			candidates = append(candidates, candidate{name: fieldAt(l.header.fields, column), column: column})
		}
	}
	for _, r := range head[titles:] {
		if len(r.fields) > 3 && !isNumber(r.fields[3]) && namesState(head, r.fields[3]) {
			return l, neighbourList.misfit(f, r.line, "it names more than two states")
		}
	}

	chosen, err := chooseCost(f, l.firstLine, candidates)
	l.cost = chosen.column
	return l, err
}

// contradictsOrder reports whether a header says that its first two columns are not from and to.
func contradictsOrder(header []string) bool {
	notFrom := toHeading + " " + indexHeading + " " + measureHeading
	notTo := fromHeading + " " + measureHeading
	return notFrom.matches(fieldAt(header, 0)) || notTo.matches(fieldAt(header, 1))
}

// usualWidth returns the number of fields that most rows have, or the least such number.
func usualWidth(rows []row) (width int) {
	counts := map[int]int{}
	for _, r := range rows {
		n := len(r.fields)
		counts[n]++
		if cmp.Or(counts[n]-counts[width], width-n) > 0 {
			width = n
		}
	}
	return width
}

// isCounts reports whether the first row says how many numbered states and arcs follow.
func isCounts(t table, first row) bool {
	states, err := strconv.Atoi(first.fields[0])
	if err != nil || len(first.fields) != 2 {
		return false
	}

	arcs := 0
	for r := range t.rows() {
		if r.line == first.line {
			continue
		}
		for _, name := range r.fields[:min(len(r.fields), 2)] {
			if n, err := strconv.Atoi(name); err != nil || n > states {
				return false
			}
		}
		arcs++
	}
	return arcs > 0 && first.fields[1] == strconv.Itoa(arcs)
}

// isTitle reports whether a line at the top is no arc, not even one with a fault in its cost.
func isTitle(r row, rest []row, withCosts bool) bool {
	fields := plain(r.fields)
	switch {
	case allNumbers(fields):
		return len(fields) == 1 || !isNumber(rest[0].fields[0])
	case isArc(fields, withCosts), fields[0] == "S":
		return false
	}
	return !namesState(rest, fields[:min(len(fields), 2)]...)
}

// namesState reports whether any of some names is in the first two columns of some rows.
func namesState(rows []row, names ...string) bool {
	for _, r := range rows {
		for _, state := range r.fields[:min(len(r.fields), 2)] {
			isState := func(name string) bool { return name != "" && graph.Fold(name) == graph.Fold(state) }
			if slices.ContainsFunc(names, isState) {
				return true
			}
		}
	}
	return false
}
