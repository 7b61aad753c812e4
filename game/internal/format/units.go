package format

import (
	"cmp"
	"slices"

	"searchlab/game/graph"
)

// checkUnits refuses a list whose costs cannot be added, such as S A 2 km and A G 500 m.
func checkUnits(t table, columns layout) error {
	column := columns.unitColumn()
	if column == noColumn {
		return nil
	}

	first := ""
	for r := range t.rows() {
		unit, isUnit := graph.ParseUnit(fieldAt(plain(r.fields), column))
		if r.line < columns.firstLine || !isUnit {
			continue
		}
		first = cmp.Or(first, unit)
		if unit != first {
			const mixed = "this cost is in %q, but an earlier one is in %q: give all costs in one unit"
			return t.file.Errorf(r.line, 0, mixed, unit, first)
		}
	}
	return nil
}

// unitColumn returns the column that may hold the unit of each cost, or noColumn.
func (l layout) unitColumn() int {
	if l.cost == noColumn {
		return noColumn
	}

	next := l.cost + 1
	heading := fieldAt(l.header.fields, next)
	if next < l.width && (heading == "" || unitHeading.matches(heading)) {
		return next
	}
	return slices.IndexFunc(l.header.fields, unitHeading.matches)
}
