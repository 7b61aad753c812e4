package searchpanel

import (
	"math"

	"searchlab/ai/search"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// The measures of a list of nodes' chips.
const (
	chipGap       = 5
	ellipsisWidth = 16 // it stands for the chips that are left out
)

// explored lists the latest nodes in order, as many as fit.
func (s *Searcher) explored(c *ui.Column, t *searchview.Trace, f search.Frame) {
	const mostRows, mostEarlier, roomForCounts, padding = 3, 30, 46, 2
	c.Section("Explored, in order")

	// The rows are those that the whole search will need, so that what is below them holds still.
	chip := t.ChipSize(c.Canvas, 0)
	leading := chip.Y + chipGap
	needed := math.Ceil(float64(t.Steps()) * (chip.X + canvas.WideGap) / c.Rest.W)
	fitting := math.Floor((c.Room() - roomForCounts) / leading)
	rows := canvas.Clamp(min(needed, fitting), 1, mostRows)
	area := c.Take(leading*rows+2*padding).Inset(0, padding)

	first := max(f.Explored-mostEarlier, 1)
	places, fit := flowChips(c.Canvas, t, area, first, f.Explored)
	for !fit {
		first++
		places, fit = flowChips(c.Canvas, t, area, first, f.Explored)
	}

	if first > 1 {
		ellipsis(c, canvas.Rc(area.X, area.Y, ellipsisWidth, chip.Y))
	}
	for i, r := range places {
		id := t.Run.At(first + i).Current
		t.Chip(c.Canvas, r, f, id, t.IsLit(s.Lit, id))
		s.point(c, r, t, id)
	}
}

// flowChips places the nodes of some steps in rows, and reports whether they fit an area.
func flowChips(
	c *canvas.Canvas, t *searchview.Trace, area canvas.Rect, first, last int,
) (places []canvas.Rect, fit bool) {
	x, y := area.X, area.Y
	if first > 1 {
		x += ellipsisWidth + 2
	}
	for step := first; step <= last; step++ {
		size := t.ChipSize(c, t.Run.At(step).Current)
		if x+size.X > area.Right() {
			x, y = area.X, y+size.Y+chipGap
		}
		places = append(places, canvas.Rc(x, y, size.X, size.Y))
		x += size.X + chipGap
	}
	return places, y < area.Bottom()-1
}

func ellipsis(c *ui.Column, r canvas.Rect) {
	c.Write(r, canvas.Left, canvas.Font(canvas.BodyText, c.Dim), "…")
}
