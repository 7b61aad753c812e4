package format

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/internal/run"
)

var errEstimates = errors.New("this gives a number for each name, so it is a heuristic: drop it on its graph, or give it as --heuristic")

// readArcs reads lines of from, to and perhaps a cost. A file whose name ends in .arcs is taken for one whatever it holds.
func readArcs(f File, withCosts bool) (run.Problem, error) {
	t, b := newTable(f.File), newBuilder(f)
	head := t.head(50)
	if !looksLikeArcs(t, head, withCosts) {
		return run.Problem{}, errUnfit
	}
	note, skipped := "", 0
	for r := range t.rows() {
		if skipped < min(len(head), 3) && r.line == head[skipped].line && isHeader(r, head[skipped+1:], withCosts) {
			note, skipped = ", under a header", skipped+1
			continue
		}
		fields, cost := withoutArrow(r.fields), 1.0
		switch {
		case len(fields) < 2 || len(fields) > 3 || !isName(fields[0]) || !isName(fields[1]):
			return run.Problem{}, f.Errorf(r.line, 0, "expected an arc: from, to and perhaps a cost, as in S A 2")
		case withCosts != (len(fields) == 3):
			return run.Problem{}, f.Errorf(r.line, 0, "some arcs have a cost and some have none: give all or none")
		case withCosts:
			var err error
			if cost, err = t.amount(r.line, fields[2], "the cost of "+fields[0]+" to "+fields[1]); err != nil {
				return run.Problem{}, err
			}
		}
		if err := b.arc(fields[0], fields[1], cost); err != nil {
			return run.Problem{}, err
		}
	}
	if g := b.graph; len(g.Arcs) == 0 {
		return run.Problem{}, errUnfit
	} else if !withCosts && !slices.ContainsFunc(g.Arcs[min(len(g.Arcs)-1, 1):], func(a graph.Arc) bool { return isNumber(g.Title(a.From)) || !isNumber(g.Title(a.To)) }) {
		return run.Problem{}, f.Errorf(0, 0, "%w", errEstimates)
	}
	p, err := b.finish("")
	p.ReadAs = note + p.ReadAs
	return p, err
}

func withoutArrow(fields []string) []string {
	if len(fields) > 2 && (fields[1] == "->" || fields[1] == "→") {
		return slices.Delete(slices.Clone(fields), 1, 2)
	}
	return fields
}

// looksLikeArcs reports whether at least half of the first lines are arcs, and none draws a wall.
func looksLikeArcs(t table, head []row, withCosts bool) bool {
	arcs := 0
	for _, r := range head {
		fields := withoutArrow(r.fields)
		if slices.ContainsFunc(fields, func(field string) bool {
			return field != "" && !strings.ContainsFunc(field, isAlphanumeric) && field != "∞"
		}) && t.file.Ext() != ".arcs" {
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

// isHeader reports whether a line at the top is no arc, and names no state that a later one does.
func isHeader(first row, rest []row, withCosts bool) bool {
	fields := withoutArrow(first.fields)
	if !withCosts && len(fields) == 2 {
		return regexp.MustCompile(`(?i)^(from|source|src|start|origin|parent|node ?1|u),(to|target|dst|end|destination|child|node ?2|v)$`).MatchString(strings.Join(fields, ","))
	}
	if len(fields) == 3 && isNumber(fields[2]) || len(rest) == 0 {
		return false
	}
	counts := !slices.ContainsFunc(fields, func(field string) bool { return !isNumber(field) }) && (len(fields) == 1 || !isNumber(rest[0].fields[0]))
	return counts || !slices.ContainsFunc(rest, func(r row) bool {
		return slices.ContainsFunc(r.fields[:min(len(r.fields), 2)], func(name string) bool { return slices.Contains(fields, name) })
	})
}
