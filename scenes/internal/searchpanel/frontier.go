package searchpanel

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// wallWidth is how thick the sides of a stack or a queue are.
const wallWidth = 2

// rowHeight includes the gap under a row.
func rowHeight(c *ui.Column) float64 { return c.Target(ui.RowHeight) + ui.RowGap }

// frontier draws the waiting nodes in the shape of what holds them: a queue, a stack or a ranking.
// It keeps to a height if it can.
func (s *Searcher) frontier(c *ui.Column, t *searchview.Trace, f search.Frame, height float64) {
	const headingsHeight, fewestRows, mostRows = 57, 2, 6
	order, name := t.Algorithm.Order, t.FrontierName()
	switch {
	case s.asksWhichIsNext():
		order, name = algo.ByItsOwnRule, "Frontier: which is next?"
	case order == algo.ByNewest:
		name = "Frontier: a stack"
	case order == algo.ByOldest:
		name = "Frontier: a queue"
	case !s.ByHand():
		name = "Frontier: the top is next"
	}
	heading := c.Section(name)

	waiting := words.Count(f.Frontier) + " waiting"
	if order == algo.ByOldest {
		s.queue(c, t, f)
	} else {
		fitting := int((height - headingsHeight) / rowHeight(c))
		rows := canvas.Clamp(min(fitting, t.Counts().PeakFrontier), fewestRows, mostRows)
		ids := s.listedNodes(t, f, rows)
		s.rows(c, t, ids, max(rows, len(ids)), order == algo.ByNewest)
		if len(ids) < f.Frontier {
			waiting = fmt.Sprint(len(ids), " of ", waiting)
		}
	}
	c.Write(heading, canvas.Right, canvas.Font(canvas.SmallText, c.Dim), waiting)
}

// listedNodes returns the waiting nodes for some rows, next first.
// When the user must pick one they go by name instead, so that the order does not give the answer away.
func (s *Searcher) listedNodes(t *searchview.Trace, f search.Frame, rows int) []search.NodeID {
	const mostSorted, fewestChoices = 200, 4
	if !s.asksWhichIsNext() && !s.ByHand() {
		return t.Next(f, rows)
	}

	ids := slices.Clone(t.Next(f, mostSorted))
	slices.SortFunc(ids, func(a, b search.NodeID) int { return strings.Compare(rowName(t, a), rowName(t, b)) })
	return ids[:min(len(ids), max(rows, fewestChoices))]
}

// namesByState reports whether a row names only a node's state, since its path would be too long.
func namesByState(t *searchview.Trace) bool { return t.Problem.Maze != nil || t.Picture != nil }

func rowName(t *searchview.Trace, id search.NodeID) string {
	switch {
	case t.Problem.Maze != nil && t.Pellets != nil:
		return fmt.Sprintf("%s, %d left", t.Label(id), len(t.Pellets(id)))
	case namesByState(t):
		return t.Label(id)
	}
	return strings.ReplaceAll(t.Plan(id), "→", " ")
}

// columns returns the numbers that matter for a node, under their names. The last is what it is ordered by.
func (s *Searcher) columns(t *searchview.Trace, n search.Node) (names, values []string) {
	g, h := words.Number(n.G), words.Number(n.H)
	depth := words.Count(int(n.Depth))
	switch {
	case !t.UsesG():
		return []string{"depth"}, []string{depth}
	case t.Algorithm.Order == algo.ByG:
		return []string{"g"}, []string{g}
	case !t.UsesH():
		return []string{"g", "depth"}, []string{g, depth}
	case t.Algorithm.Order != algo.ByF && t.Strategy.Deepen == search.Never:
		return []string{"g", "h"}, []string{g, h}
	case s.asksWhichIsNext():
		return []string{"g", "h", "g + h"}, []string{g, h, "?"}
	}
	return []string{"g", "h", "g + h"}, []string{g, h, words.Number(n.G + n.H)}
}

// rows draws some nodes in the room for a number of rows: as a ranking, or as a stack.
func (s *Searcher) rows(c *ui.Column, t *searchview.Trace, ids []search.NodeID, room int, stack bool) {
	const fromTheRight, insideWalls = 70, 7
	pitch := rowHeight(c)
	header := c.Take(ui.HeaderHeight)
	area := c.Take(pitch * float64(room))

	firstColumn := "path"
	if namesByState(t) {
		firstColumn = "state"
	}
	row := canvas.Rc(area.X, area.Y, area.W, pitch-ui.RowGap)
	layout := shelfLayout{ids: ids, entry: canvas.Pt(fromTheRight, 0), exit: canvas.Pt(0, -pitch)}
	if stack {
		drawOpenBox(c, area)
		c.Take(ui.RowGap)
		firstColumn = "↕ enter and leave here"
		header = header.Inset(insideWalls, 0)
		row = row.Inset(insideWalls, 0)
		row.Y += pitch*float64(room-len(ids)) - 1 // it fills from the bottom
		layout.entry = layout.exit
	}
	for i := range ids {
		layout.places = append(layout.places, row.Moved(canvas.Pt(0, pitch*float64(i))))
	}

	names, _ := s.columns(t, search.Node{})
	small := canvas.Font(canvas.SmallText, c.Dim)
	writeCells(c, header, firstColumn, names, small, small)
	s.shelf.arrange(c.UI, t, layout, func(id search.NodeID, r canvas.Rect, opacity float64) {
		isNext := len(ids) > 0 && id == ids[0] && !s.Picking()
		s.drawRow(c, r, t, id, isNext, opacity)
	})

	for i, r := range layout.places {
		s.point(c, r, t, ids[i])
		if s.Picking() && c.Activated("row", r, canvas.RowCorner) {
			c.Later(func() { s.Pick(searchview.Highlight{Node: ids[i]}) })
		}
	}
}

// drawOpenBox draws the walls of a stack, which is open at the top.
func drawOpenBox(c *ui.Column, area canvas.Rect) {
	left := canvas.Pt(area.X+wallWidth/2, area.Bottom())
	right := canvas.Pt(area.Right()-wallWidth/2, area.Bottom())
	c.Segment(canvas.Pt(left.X, area.Y), left, wallWidth, c.Dim)
	c.Segment(canvas.Pt(right.X, area.Y), right, wallWidth, c.Dim)
	c.Segment(left, right, wallWidth, c.Dim)
}

func (s *Searcher) drawRow(
	c *ui.Column, r canvas.Rect, t *searchview.Trace, id search.NodeID, isNext bool, opacity float64,
) {
	c.Fill(r, canvas.RowCorner, canvas.Fade(c.Surface(r, c.Background), opacity))
	if t.IsLit(s.Lit, id) {
		c.Outline(r, canvas.RowCorner, 2, c.Text)
	} else if isNext {
		c.Outline(r, canvas.RowCorner, 1.5, c.Frontier)
	}

	ink := canvas.Fade(c.Text, opacity)
	nameStyle := canvas.Font(canvas.BodyText, ink)
	numberStyle := canvas.Font(canvas.LabelText, ink).In(canvas.Mono)
	_, values := s.columns(t, t.Node(id))
	writeCells(c, r, rowName(t, id), values, nameStyle, numberStyle)
}

// writeCells gives every number the same width, so that the columns hold still as the numbers change.
func writeCells(c *ui.Column, r canvas.Rect, name string, values []string, left, right canvas.Style) {
	const widest = 46
	widths := slices.Repeat([]float64{min(c.Rest.W/6.5, widest)}, len(values))
	c.Cells(r, append([]string{name}, values...), widths, left, right)
}

// queue draws a line that nodes join on the right and leave on the left.
func (s *Searcher) queue(c *ui.Column, t *searchview.Trace, f search.Frame) {
	const endsHeight, mostChips, exitDistance = 20, 12, 130
	ends := c.Take(endsHeight)
	area := c.Take(t.ChipSize(c.Canvas, 0).Y + 2*canvas.Gap)
	small := canvas.Font(canvas.SmallText, c.Dim)
	c.Write(ends, canvas.Left, small, "← out: the oldest")
	c.Write(ends, canvas.Right, small, "← in: the newest")
	for _, y := range []float64{area.Y + wallWidth/2, area.Bottom() - wallWidth/2} {
		c.Segment(canvas.Pt(area.X, y), canvas.Pt(area.Right(), y), wallWidth, c.Dim)
	}

	layout := shelfLayout{entry: canvas.Pt(area.W/2, 0), exit: canvas.Pt(-exitDistance, 0)}
	rest := area.Inset(canvas.TightGap, canvas.Gap)
	for _, id := range t.Next(f, mostChips) {
		width := t.ChipSize(c.Canvas, id).X
		if width+ellipsisWidth >= rest.W {
			break
		}
		layout.ids = append(layout.ids, id)
		layout.places = append(layout.places, rest.CutLeft(width))
		rest.CutLeft(chipGap)
	}
	if len(layout.ids) < f.Frontier {
		ellipsis(c, rest)
	}

	defer c.Clip(area)()
	s.shelf.arrange(c.UI, t, layout, func(id search.NodeID, r canvas.Rect, _ float64) {
		t.Chip(c.Canvas, r, f, id, t.IsLit(s.Lit, id))
	})
	for i, r := range layout.places {
		s.point(c, r, t, layout.ids[i])
	}
}
