package markstab

import (
	"slices"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/faultview"
)

// isEmpty reports whether none of the row's cells has a mark.
func (r row) isEmpty() bool {
	return !slices.ContainsFunc(r.cells, func(cell faultview.Sign) bool { return cell != faultview.NoSign })
}

func (r row) hasWarning() bool { return slices.Contains(r.cells, faultview.Warning) }

// mostTelling returns the column to show for a student, if the user has not chosen one.
func (r row) mostTelling() int {
	for _, sign := range []faultview.Sign{faultview.Query, faultview.Cross, faultview.Warning} {
		if column := slices.Index(r.cells, sign); column >= 0 {
			return column
		}
	}
	return 0
}

// choose moves to a cell, or to the nearest that there is.
func (s *screen) choose(row, column int) {
	sh, t := s.marking.sheet, &s.table
	if len(sh.rows) == 0 {
		return
	}

	t.row = canvas.Clamp(row, 0, len(sh.rows)-1)
	t.rowKey = sh.rows[t.row].key
	if len(sh.columns) > 0 {
		t.column = canvas.Clamp(column, 0, len(sh.columns)-1)
		t.columnName = sh.columns[t.column].name
	}

	t.mustReveal = true
	s.detail = detailOf(sh, t.row, t.column)
	s.shell.UI().ScrollToTop(detailColumn)
}

// openCell is choose, after which a small screen shows the cell in place of the table.
func (s *screen) openCell(row, column int) {
	s.choose(row, column)
	if !isRoomy(s.shell.UI()) && len(s.marking.sheet.rows) > 0 {
		s.pane = detailPane
	}
}

// followSheet keeps the user's cell chosen while rows and columns arrive round it.
// Until they choose one, it shows the first row.
func (s *screen) followSheet() {
	sh, t := s.marking.sheet, &s.table
	if len(sh.rows) == 0 {
		return
	}

	t.row = max(slices.IndexFunc(sh.rows, func(r row) bool { return r.key == t.rowKey }), 0)
	t.column = slices.IndexFunc(sh.columns, func(c column) bool { return c.name == t.columnName })
	if t.column < 0 {
		t.column = sh.rows[t.row].mostTelling()
	}
	s.detail = detailOf(sh, t.row, t.column)
}

func (s *screen) readKeys() {
	const page = 10
	u, t := s.shell.UI(), s.table
	if s.pane != tablePane && u.Key("Escape") {
		s.pane = tablePane
	}
	if s.pane == mistakesPane && !isRoomy(u) { // the arrows scroll it
		return
	}

	switch {
	case u.Key("Up"):
		s.choose(t.row-1, t.column)
	case u.Key("Down"):
		s.choose(t.row+1, t.column)
	case u.Key("Left"):
		s.choose(t.row, t.column-1)
	case u.Key("Right"):
		s.choose(t.row, t.column+1)
	case u.Key("PageUp"):
		s.choose(t.row-page, t.column)
	case u.Key("PageDown"):
		s.choose(t.row+page, t.column)
	case u.Key("Home"):
		s.choose(0, t.column)
	case u.Key("End"):
		s.choose(len(s.marking.sheet.rows), t.column)
	case !u.Focused() && u.Key("Enter"):
		s.openCell(t.row, t.column)
	}
}
