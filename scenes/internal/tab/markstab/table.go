package markstab

import (
	"fmt"
	"math"
	"slices"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/faultview"
)

const tableColumn = "marks table"

// A tableView is the chosen cell, and the part of the table that is in view.
type tableView struct {
	row, column int
	rowKey      string // these find the cell again in a new sheet; both are "" until the user has chosen
	columnName  string

	firstColumn int  // in view
	mustReveal  bool // the chosen cell may be out of view
}

// A grid is how a row's width is shared among the name, the columns in view and the score.
type grid struct {
	first       int // column
	cells       []float64
	name, score float64
}

func (g grid) end() int { return g.first + len(g.cells) }

// split returns the places in one row.
func (g grid) split(r canvas.Rect) (name canvas.Rect, cells []canvas.Rect, score canvas.Rect) {
	name = r.CutLeft(g.name)
	for _, width := range g.cells {
		cells = append(cells, r.CutLeft(width))
	}
	return name, cells, r
}

func headingStyle(u *ui.UI) canvas.Style { return canvas.Font(canvas.LabelText, u.Dim) }

// gridFrom fits as many columns as it can into a width, and at least one.
func (s *screen) gridFrom(first int, width float64) grid {
	const nameShare, leastName, scoreWidth, tightCell, roomyCell, roomyWidth = 0.24, 78, 48, 34, 46, 500
	u := s.shell.UI()
	leastCell := float64(tightCell)
	if width > roomyWidth {
		leastCell = roomyCell
	}

	g := grid{first: first, name: width - scoreWidth, score: scoreWidth}
	for _, column := range s.marking.sheet.columns[first:] {
		cell := math.Ceil(max(u.Width(column.heading, headingStyle(u))+canvas.Gap, leastCell))
		if len(g.cells) > 0 && g.name-cell < max(width*nameShare, leastName) {
			break
		}
		g.cells = append(g.cells, cell)
		g.name -= cell
	}
	return g
}

// gridInView moves the columns in view so that they include a cell that has just been chosen.
func (s *screen) gridInView(width float64) grid {
	t, columns := &s.table, len(s.marking.sheet.columns)
	if t.firstColumn >= columns || s.gridFrom(0, width).end() == columns {
		t.firstColumn = 0
	}
	if t.mustReveal && t.column < columns {
		t.firstColumn = min(t.firstColumn, t.column)
		for s.gridFrom(t.firstColumn, width).end() <= t.column {
			t.firstColumn++
		}
	}
	return s.gridFrom(t.firstColumn, width)
}

func (s *screen) drawTable(r canvas.Rect) {
	const headerHeight, margin = 34, 14
	u, sh := s.shell.UI(), s.marking.sheet
	u.Fill(r, canvas.PanelCorner, u.Panel)
	r = r.Inset(0, canvas.Gap)

	inset := margin + canvas.TightGap
	g := s.gridInView(r.W - 2*inset)
	if len(g.cells) < len(sh.columns) {
		s.drawPager(r.CutBottom(gamekit.ButtonHeight).Inset(margin, 0), g)
		r.CutBottom(canvas.TightGap)
	}
	if slices.ContainsFunc(sh.rows, row.hasWarning) {
		const keyHeight, key = 22, "! is right but wasteful, and earns half marks."
		u.Squeeze(r.CutBottom(keyHeight).Inset(inset, 0), canvas.Left, headingStyle(u), key)
	}
	s.drawHeadings(r.CutTop(headerHeight).Inset(inset, 0), g)

	u.Scroll(tableColumn, r, margin, func(c *ui.Column) {
		for i, row := range sh.rows {
			place := c.Take(heightOfRow(u, row))
			if i == s.table.row && s.table.mustReveal {
				c.Reveal(place.Y)
			}
			if place.Overlaps(c.Visible()) {
				s.drawRow(place, i, g)
			}
		}
	})
	s.table.mustReveal = false
}

func (s *screen) drawHeadings(r canvas.Rect, g grid) {
	u := s.shell.UI()
	name, cells, score := g.split(r)
	u.Squeeze(name, canvas.Left, canvas.Font(canvas.SmallText, u.Dim).In(canvas.Bold), "STUDENT")
	for i, cell := range cells {
		u.Squeeze(cell, canvas.Centre, headingStyle(u), s.marking.sheet.columns[g.first+i].heading)
	}
	u.Squeeze(score, canvas.Right, headingStyle(u), "score")
}

// drawPager is for a table whose columns do not all fit.
func (s *screen) drawPager(r canvas.Rect, g grid) {
	u, columns := s.shell.UI(), len(s.marking.sheet.columns)
	showFrom := func(first int) func() { return func() { s.table.firstColumn = first } }
	arrows := []ui.Item{
		{Label: "←", Disabled: g.first == 0, Do: showFrom(max(g.first-len(g.cells), 0))},
		{Label: "→", Disabled: g.end() == columns, Do: showFrom(g.end())},
	}
	u.Row(r.CutRight(u.RowWidth(arrows)), canvas.Right, arrows...)

	shown := fmt.Sprintf("Columns %d to %d of %d", g.first+1, g.end(), columns)
	if len(g.cells) == 1 {
		shown = fmt.Sprintf("Column %d of %d", g.end(), columns)
	}
	u.Squeeze(r.Inset(canvas.TightGap, 0), canvas.Left, headingStyle(u), shown)
}

// lookHeight is the room for the line that says why a row needs a look.
const lookHeight = 18

func heightOfRow(u *ui.UI, r row) float64 {
	height := 36.0
	if u.Narrow() || u.Touched() {
		height = gamekit.ButtonHeight
	}
	if r.look != "" {
		height += lookHeight
	}
	return height
}

func (s *screen) drawRow(place canvas.Rect, i int, g grid) {
	u, r := s.shell.UI(), s.marking.sheet.rows[i]
	box := place.Inset(0, 1)
	if i == s.table.row {
		u.Fill(box, canvas.ButtonCorner, u.Background)
		u.Outline(box, canvas.ButtonCorner, 1.5, u.Accent)
	} else if u.Hover(place) {
		u.Fill(box, canvas.ButtonCorner, u.Chip)
	}

	line := place.Inset(canvas.TightGap, 0)
	var look canvas.Rect
	if r.look != "" {
		look = line.CutBottom(lookHeight).Moved(canvas.Pt(0, -canvas.RowCorner)).Inset(canvas.TightGap, 0)
	}
	name, cells, score := g.split(line)
	if r.isEmpty() {
		name.W = line.W - score.W
	}
	nameStyle := canvas.Font(canvas.BodyText, u.Text).In(canvas.Mono)
	u.Squeeze(name.Inset(canvas.TightGap, 0), canvas.Left, nameStyle, textfile.Printable(r.name))
	score.CutRight(canvas.TightGap)
	u.Squeeze(score, canvas.Right, canvas.Font(canvas.BodyText, u.Text).In(canvas.Bold), r.score)
	if r.look != "" {
		u.Write(look, canvas.Left, canvas.Font(canvas.LabelText, u.Accent), textfile.Printable(r.look))
	}

	clicked := s.drawCells(cells, i, g)
	if u.Tap(place) {
		u.Later(func() { s.openCell(i, clicked) })
	}
}

// drawCells returns the column that a click on the row would choose.
func (s *screen) drawCells(cells []canvas.Rect, i int, g grid) (clicked int) {
	const chosenWidth, chosenHeight = 28, 26
	u, r := s.shell.UI(), s.marking.sheet.rows[i]
	clicked = r.mostTelling()
	for k, cell := range cells {
		column := g.first + k
		if r.cell(column) == faultview.NoSign {
			continue
		}
		if i == s.table.row && column == s.table.column {
			u.Fill(cell.Centre().Around(chosenWidth, chosenHeight), canvas.RowCorner, u.Line)
		}
		r.cell(column).Draw(u.Canvas, cell.Centre())
		if u.Hover(cell) {
			clicked = column
		}
	}
	return clicked
}
