package oldreaders

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/run"
)

// sampleRows is how many rows are looked at to tell what kind of table a file is.
const sampleRows = 50

// readArcs reads lines of from, to and perhaps a cost.
// A file whose name ends in .arcs is taken for such a list whatever it holds.
func readArcs(f File, withCosts bool) (run.Problem, error) {
	t := newTable(f.File)
	head := t.head(sampleRows)
	columns := namedColumns(head)
	if columns != nil {
		withCosts = len(columns) == 3
	} else if !looksLikeArcs(t, head, withCosts) {
		return run.Problem{}, errUnfit
	}

	b := newBuilder(f)
	headers := headerRows(t, head, columns != nil, withCosts)
	for r := range t.rows() {
		if len(headers) > 0 && r.line <= headers[len(headers)-1].line {
			continue
		}
		if err := addArc(b, t, pick(plain(r.fields), columns), withCosts); err != nil {
			return run.Problem{}, err
		}
	}

	if len(b.graph.Arcs) == 0 {
		return run.Problem{}, errUnfit
	}
	if !withCosts && joinsNamesToNumbers(b.graph) {
		return run.Problem{}, errEstimates
	}
	return b.finish("")
}

func addArc(b *builder, t table, fields []string, withCost bool) error {
	if !isArc(fields, withCost) {
		return errRefused
	}
	if !withCost {
		return b.arc(fields[0], fields[1], 1)
	}

	cost, err := t.amount(fields[2])
	if err != nil {
		return err
	}
	return b.arc(fields[0], fields[1], cost)
}

// isArc reports whether fields are two names, and with a cost one field more.
func isArc(fields []string, withCost bool) bool {
	width := 2
	if withCost {
		width = 3
	}
	return len(fields) == width && isName(fields[0]) && isName(fields[1])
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

// plain takes off the punctuation of S -> A: 1, of S A 1; and of ('S', 'A', 1).
func plain(fields []string) []string {
	fields, last := slices.Clone(fields), len(fields)-1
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
	if len(fields) > 2 && (fields[1] == "->" || fields[1] == "→") {
		return slices.Delete(fields, 1, 2)
	}
	return fields
}

// looksLikeArcs reports whether at least half of the first lines are arcs, and none draws a wall.
func looksLikeArcs(t table, head []row, withCosts bool) bool {
	drawsWall := func(field string) bool {
		return field != "" && field != "∞" && !strings.ContainsFunc(field, isAlphanumeric)
	}

	arcs := 0
	for _, r := range head {
		fields := plain(r.fields)
		if slices.ContainsFunc(fields, drawsWall) && t.file.Ext() != ".arcs" {
			return false
		}
		if isArc(fields, withCosts) && (!withCosts || isNumber(fields[2])) {
			arcs++
		}
	}

	if t.file.Ext() == ".arcs" {
		return len(head) > 0 && (arcs > 0 || !withCosts)
	}
	mostAreArcs := len(head) >= 2 && 2*arcs >= len(head)
	return mostAreArcs && (withCosts || arcs >= 2) && !t.isMaze()
}
