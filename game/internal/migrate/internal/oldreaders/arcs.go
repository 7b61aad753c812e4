package oldreaders

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/run"
)

// readArcs reads lines of from, to and perhaps a cost. A file whose name ends in .arcs is taken for one whatever it holds.
func readArcs(f File, withCosts bool) (run.Problem, error) {
	t, b := newTable(f.File), newBuilder(f)
	head := t.head(50)
	columns := namedColumns(head)
	if columns != nil {
		withCosts = len(columns) == 3
	} else if !looksLikeArcs(t, head, withCosts) {
		return run.Problem{}, errUnfit
	}
	headers := headerRows(t, head, columns != nil, withCosts)
	for r := range t.rows() {
		if len(headers) > 0 && r.line <= headers[len(headers)-1].line {
			continue
		}
		fields, cost := pick(plain(r.fields), columns), 1.0
		switch {
		case len(fields) < 2 || len(fields) > 3 || !isName(fields[0]) || !isName(fields[1]):
			return run.Problem{}, errRefused
		case withCosts != (len(fields) == 3):
			return run.Problem{}, errRefused
		case withCosts:
			var err error
			if cost, err = t.amount(fields[2]); err != nil {
				return run.Problem{}, err
			}
		}
		if err := b.arc(fields[0], fields[1], cost); err != nil {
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
		if (withCosts && len(fields) == 3 && isNumber(fields[2]) || !withCosts && len(fields) == 2) && isName(fields[0]) && isName(fields[1]) {
			arcs++
		}
	}
	if t.file.Ext() == ".arcs" {
		return len(head) > 0 && (arcs > 0 || !withCosts)
	}
	return len(head) >= 2 && 2*arcs >= len(head) && (withCosts || arcs >= 2) && !t.isMaze()
}
