package format

import (
	"slices"

	"searchlab/game/graph"
	"searchlab/game/run"
)

// readNeighbours reads lines of a state and its neighbours, with no mark between: S A G, or S A 2 G 9.
// That is close to a list of arcs with a slip in it, so every line must fit, and no state may have two.
func readNeighbours(f File) (run.Problem, error) {
	t := newTable(f.File)
	head := t.head(sampleRows)
	withCosts := slices.ContainsFunc(head, func(r row) bool { return slices.ContainsFunc(r.fields, isNumber) })
	if _, hasHeader := namedLayout(t, head); hasHeader || !listsNeighbours(head, withCosts) {
		return run.Problem{}, errUnfit
	}

	b := newBuilder(f)
	for r := range t.rows() {
		if !hasNeighbours(r.fields, withCosts) {
			return run.Problem{}, neighbourList.misfit(f, r.line, "it should name a state and then its neighbours. Give a cost to every neighbour, or to none")
		}
		if err := addNeighbours(b, t, r.line, r.fields[0], r.fields[1:], withCosts); err != nil {
			return run.Problem{}, err
		}
	}
	if err := b.checkTwins(); err != nil {
		return run.Problem{}, err
	}
	return b.finish(unsaid)
}

// addNeighbours adds an arc to each name in a list. With costs, a cost follows each name.
func addNeighbours(b *builder, t table, line int, from string, list []string, withCosts bool) error {
	b.state(line, from)
	for entry := range slices.Chunk(list, entryWidth(withCosts)) {
		cost := 1.0
		if withCosts {
			var err error
			if cost, err = t.cost(line, fieldAt(entry, 1), from, entry[0]); err != nil {
				return err
			}
		}
		if err := b.arc(line, from, entry[0], cost); err != nil {
			return err
		}
	}
	return b.withinLimits()
}

func entryWidth(withCosts bool) int {
	if withCosts {
		return 2
	}
	return 1
}

// hasNeighbours reports whether fields are a name and then names, each with a cost or each without.
func hasNeighbours(fields []string, withCosts bool) bool {
	isWord := func(field string) bool { return isName(field) && !startsWithNumber(field) }
	for entry := range slices.Chunk(fields[1:], entryWidth(withCosts)) {
		lacksCost := withCosts && !isNumber(fieldAt(entry, 1))
		if !isWord(entry[0]) || lacksCost {
			return false
		}
	}
	return isWord(fields[0])
}

// listsNeighbours tells rows of neighbours from arcs, from arcs with a column of remarks, and from prose.
func listsNeighbours(rows []row, withCosts bool) bool {
	hasLine := map[string]bool{}
	for _, r := range rows {
		state := graph.Fold(r.fields[0])
		repeatsItself := slices.Contains(r.fields[1:], r.fields[0])
		if hasLine[state] || repeatsItself || !hasNeighbours(r.fields, withCosts) {
			return false
		}
		hasLine[state] = true
	}

	leadsOn := func(name string) bool { return hasLine[graph.Fold(name)] }
	if len(rows) < 2 || !slices.ContainsFunc(rows[0].fields[1:], leadsOn) {
		return false
	}
	arcWidth := 1 + entryWidth(withCosts)
	return slices.ContainsFunc(rows, func(r row) bool {
		if len(r.fields) <= arcWidth {
			return false
		}
		isRagged := slices.ContainsFunc(rows, func(other row) bool { return len(other.fields) != len(r.fields) })
		return isRagged || slices.ContainsFunc(r.fields[arcWidth:], leadsOn)
	})
}
