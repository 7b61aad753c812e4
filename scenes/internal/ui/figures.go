package ui

import (
	"slices"

	"searchlab/scenes/internal/canvas"
)

// A Tile is a number with a caption.
type Tile struct{ Value, Caption, Tip string }

// Tiles draws numbers three to a row.
func (c *Column) Tiles(tiles ...Tile) {
	const perRow, height, valueHeight, widestPadding = 3, 54, 25, 10
	width := (c.Rest.W - (perRow-1)*gap) / perRow
	var row canvas.Rect
	for i, t := range tiles {
		if i%perRow == 0 {
			row = c.Take(height)
			c.Take(gap)
		}
		r := row.CutLeft(width)
		row.CutLeft(gap)
		c.Fill(r, canvas.ButtonCorner, c.Background)
		c.Tip(r, t.Tip)

		r = r.Inset(min(r.W/10, widestPadding), gap)
		value := canvas.Font(canvas.HeadingText, c.Text).In(canvas.Bold)
		c.Squeeze(r.CutTop(valueHeight), canvas.Left, value, t.Value)
		c.Squeeze(r, canvas.Left, canvas.Font(canvas.SmallText, c.Dim), t.Caption)
	}
}

// Pair draws a name on the left and its value on the right, and returns the name's line.
// A value that is much too long goes on a line of its own.
func (c *Column) Pair(name, value string) canvas.Rect {
	const height, secondHeight, bearableExcess = 22, 20, 1.15
	r := c.Take(height)
	nameWidth := c.Write(r, canvas.Left, canvas.Font(canvas.BodyText, c.Text), name)

	line := r
	line.CutLeft(nameWidth + canvas.Gap)
	style := canvas.Font(canvas.BodyText, c.Dim)
	if c.Width(value, style) > line.W*bearableExcess {
		line = c.Take(secondHeight)
	}
	c.Formula(line, canvas.Right, style, value)
	return r
}

// Bar is a Pair over a bar that is a fraction full.
func (c *Column) Bar(name, value string, fraction float64, color canvas.Color) {
	const above, below = 3, 9
	c.Pair(name, value)
	c.Take(above)
	track := c.Take(trackHeight)
	c.Take(below)

	c.Fill(track, trackHeight/2, c.Line)
	if fraction > 0 {
		c.Fill(track.CutLeft(max(track.W*fraction, trackHeight)), trackHeight/2, color)
	}
}

// The measures of a table, for lists that should look like one.
const (
	HeaderHeight = 22
	RowHeight    = 26 // or a fingertip's, on a phone
	RowGap       = 3
	RowPadding   = 10 // at each end of a row
)

// Table draws a header and rows. The first column is wide and on the left, and the
// rest are numbers. One row may be ringed. It returns the row under the pointer
// and the row chosen, or -1.
func (c *Column) Table(header []string, rows [][]string, ringed int) (hovered, chosen int) {
	nameStyle := canvas.Font(canvas.BodyText, c.Text)
	numberStyle := canvas.Font(canvas.LabelText, c.Text).In(canvas.Mono)
	headerStyle := canvas.Font(canvas.LabelText, c.Dim)
	widths := c.numberWidths(header, rows, numberStyle)
	c.Cells(c.Take(HeaderHeight), header, widths, headerStyle, headerStyle)

	hovered, chosen = -1, -1
	for i, row := range rows {
		r := c.Take(c.Target(RowHeight))
		c.Take(RowGap)
		c.Fill(r, canvas.RowCorner, c.Surface(r, c.Background))
		if i == ringed {
			c.Outline(r, canvas.RowCorner, 1.5, c.Frontier)
		}
		c.Cells(r, row, widths, nameStyle, numberStyle)

		if c.Hover(r) {
			hovered = i
		}
		if c.Activated("row", r, canvas.RowCorner) {
			chosen = i
		}
	}
	return hovered, chosen
}

// numberWidths returns the width of each column of a table but the first, which has what is left.
func (c *Column) numberWidths(header []string, rows [][]string, style canvas.Style) []float64 {
	const narrowest, padding, numbersShare = 36, 10, 0.75
	widths := make([]float64, len(header)-1)
	widest := c.Rest.W * numbersShare / float64(len(widths))
	for _, row := range append([][]string{header}, rows...) {
		for i, number := range row[1:] {
			needed := max(widths[i], c.Width(number, style)+padding)
			widths[i] = canvas.Clamp(needed, narrowest, widest)
		}
	}
	return widths
}

// Cells writes one row of a table: a name on the left, and then numbers that each have a width.
func (u *UI) Cells(r canvas.Rect, cells []string, widths []float64, name, number canvas.Style) {
	r = r.Inset(RowPadding, 0)
	for i, text := range slices.Backward(cells[1:]) {
		u.Squeeze(r.CutRight(widths[i]).Inset(1, 0), canvas.Right, number, text)
	}
	u.Write(r, canvas.Left, name, u.ShortenFront(cells[0], name, r.W))
}

// ShortenFront cuts text to a width from its start, since a path's end matters most.
func (u *UI) ShortenFront(text string, style canvas.Style, width float64) string {
	runes := []rune(text)
	for len(runes) > 1 && u.Width(text, style) > width {
		runes = runes[1+len(runes)/40:] // a long text loses more at a time, which keeps this quick
		text = "…" + string(runes)
	}
	return text
}
