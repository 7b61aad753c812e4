package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/run"
)

// sampleRows is how many rows are looked at to tell what kind of table a file is.
const sampleRows = 50

// ErrEstimates is the fault of a table of h that is opened as a problem.
var ErrEstimates = errors.New("this file gives one number for each name, so it is a heuristic: open its graph first, and then give this file as its heuristic")

// readArcs reads lines of from, to and perhaps a cost.
// A file whose name ends in .arcs is taken for such a list whatever it holds.
func readArcs(f File, withCosts bool) (run.Problem, error) {
	t := newTable(f.File)
	head := t.head(sampleRows)
	columns, named := namedLayout(t, head)
	if !named && !looksLikeArcs(t, head, withCosts) {
		return run.Problem{}, errUnfit
	}

	var err error
	if named {
		err = columns.findCost(f, t)
	} else {
		columns, err = plainLayout(f, t, head, withCosts)
	}
	if err != nil {
		return run.Problem{}, err
	}

	b := newBuilder(f)
	for r := range t.rows() {
		if r.line < columns.firstLine {
			continue
		}
		if err := addArc(b, t, columns, r); err != nil {
			return run.Problem{}, err
		}
	}

	switch {
	case len(b.graph.Arcs) == 0:
		return run.Problem{}, errUnfit
	case !named && !withCosts && joinsNamesToNumbers(b.graph):
		return run.Problem{}, f.Errorf(0, 0, "%w", ErrEstimates)
	}
	if err := cmp.Or(b.checkSkipped(columns.skipped), b.checkTwins(), checkUnits(t, columns)); err != nil {
		return run.Problem{}, err
	}

	p, err := b.finish(unsaid)
	p.ReadAs = columns.describe() + p.ReadAs
	return p, err
}

// addArc adds the arc on one row.
func addArc(b *builder, t table, columns layout, r row) error {
	fields := plain(r.fields)
	from := fieldAt(fields, columns.from)
	to := fieldAt(fields, columns.to)
	cost := fieldAt(fields, columns.cost)

	switch {
	case slices.ContainsFunc(fields, spansLines):
		return b.file.Errorf(r.line, 0, "a quotation mark opens on this line and does not close on it")
	case from == "" || to == "":
		return arcList.misfit(b.file, r.line, "it does not name two states")
	case !isName(from):
		return arcList.misfit(b.file, r.line, whyNoName(from))
	case !isName(to):
		return arcList.misfit(b.file, r.line, whyNoName(to))
	case len(fields) == 3 && columns.width == 2 && isNumber(fields[2]),
		columns.cost != noColumn && cost == "":
		return b.file.Errorf(r.line, 0, "%w", errSomeCosts)
	case len(fields) > columns.width:
		return arcList.misfit(b.file, r.line, "it has more columns than the other lines")
	case columns.cost == noColumn:
		return b.arc(r.line, from, to, 1)
	}

	amount, err := t.cost(r.line, cost, from, to)
	if err != nil {
		return err
	}
	return b.arc(r.line, from, to, amount)
}

func whyNoName(text string) string {
	return fmt.Sprintf("%.40q cannot name a state. A name needs a letter or a digit, and no sign such as * or >", text)
}

func spansLines(field string) bool { return strings.Contains(field, "\n") }

// fieldAt returns "" for a column that a row lacks.
func fieldAt(fields []string, column int) string {
	if column < 0 || column >= len(fields) {
		return ""
	}
	return fields[column]
}

// joinsNamesToNumbers reports whether every arc does, as A 4 would. The first of several may be a header.
func joinsNamesToNumbers(g *graph.Graph) bool {
	for _, a := range g.Arcs[min(len(g.Arcs)-1, 1):] {
		if isNumber(g.Title(a.From)) || !isNumber(g.Title(a.To)) {
			return false
		}
	}
	return true
}

// plain takes off the punctuation of S A: 1; and of S A (1), and of ('S', 'A', 1).
func plain(fields []string) []string {
	isPunctuated := func(field string) bool { return strings.ContainsAny(field, ":;(") }
	if !slices.ContainsFunc(fields, isPunctuated) {
		return fields
	}

	fields = slices.Clone(fields)
	last := len(fields) - 1
	if strings.HasPrefix(fields[0], "(") && strings.HasSuffix(fields[last], ")") {
		fields[0] = fields[0][1:]
		fields[last] = strings.TrimSuffix(fields[last], ")")
		for i := range fields {
			fields[i] = strings.Trim(fields[i], `'"`)
		}
	}
	for i := range fields {
		fields[i] = cmp.Or(strings.TrimRight(fields[i], ":;"), fields[i])
	}
	if bare := strings.Trim(fields[last], "()"); last > 1 && isNumber(bare) {
		fields[last] = bare
	}
	return fields
}

// looksLikeArcs reports whether at least half of the first lines are arcs, and none draws a wall.
func looksLikeArcs(t table, head []row, withCosts bool) bool {
	declared := File{File: t.file}.isTypedList()
	arcs := 0
	for _, r := range head {
		fields := plain(r.fields)
		if !declared && slices.ContainsFunc(fields[:min(len(fields), 2)], drawsWall) {
			return false
		}
		if isArc(fields, withCosts) {
			arcs++
		}
	}

	if declared {
		return len(head) > 0 && (arcs > 0 || !withCosts)
	}
	mostAreArcs := len(head) >= 2 && 2*arcs >= len(head)
	return mostAreArcs && (withCosts || arcs >= 2) && !t.isMaze()
}

func drawsWall(field string) bool { return field != "" && !strings.ContainsFunc(field, isAlphanumeric) }

// isArc reports whether fields are two names, or else two names, a cost and perhaps more.
func isArc(fields []string, withCost bool) bool {
	switch {
	case len(fields) < 2 || !isName(fields[0]) || !isName(fields[1]):
		return false
	case !withCost:
		return len(fields) == 2
	case len(fields) > 3 && slices.ContainsFunc(fields[:2], isNumber): // the ends could be any columns
		return false
	}
	return isNumber(fieldAt(fields, 2))
}
