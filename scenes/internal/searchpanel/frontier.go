package searchpanel

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// rowHeight includes the gap under a row.
func rowHeight(c *ui.Column) float64 { return c.Target(26) + 3 }

// frontier draws the waiting nodes in the shape of what holds them: a queue, a stack or a ranking.
func (s *Searcher) frontier(c *ui.Column, t *searchview.Trace, f search.Frame, height float64) {
	order, name := t.Algorithm.Order, t.FrontierName()
	switch {
	case s.asksWhichIsNext():
		order, name = algo.ByItsOwnRule, "Frontier: which is next?"
	case order == algo.ByNewest:
		name = "Frontier: a stack"
	case order == algo.ByOldest:
		name = "Frontier: a queue"
	case !s.ByHand():
		name = "Frontier, next first"
	}
	heading, waiting := c.Section(name), words.Count(f.Frontier)+" waiting"
	defer func() { c.Write(heading, canvas.Right, canvas.Font(canvas.SmallText, c.Dim), waiting) }()
	if order == algo.ByOldest {
		s.queue(c, t, f)
		return
	}
	room := max(min(int((height-57)/rowHeight(c)), t.Counts().PeakFrontier, 6), 2)
	ids := t.Next(f, room)
	if s.asksWhichIsNext() || s.ByHand() { // no order may give the answer away
		ids = slices.Clone(t.Next(f, 200))
		slices.SortFunc(ids, func(a, b search.NodeID) int { return strings.Compare(describe(t, a), describe(t, b)) })
		ids = ids[:min(len(ids), max(room, 4))]
	}
	if len(ids) < f.Frontier {
		waiting = fmt.Sprint(len(ids), " of ", waiting)
	}
	s.rows(c, t, ids, max(room, len(ids)), order)
}

func describe(t *searchview.Trace, id search.NodeID) string {
	switch {
	case t.Problem.Maze != nil && t.Pellets != nil:
		return fmt.Sprintf("%s, %d left", t.Label(id), len(t.Pellets(id)))
	case t.Problem.Maze != nil || t.Picture != nil:
		return t.Label(id)
	}
	return strings.ReplaceAll(t.Plan(id), "→", " ")
}

// columns returns the numbers that matter for a node, under their names. The last is what it is ordered by.
func (s *Searcher) columns(t *searchview.Trace, n search.Node) (names, values []string) {
	g, h := words.Number(n.G), words.Number(n.H)
	switch {
	case t.Algorithm.Order == algo.ByG:
		return []string{"g"}, []string{g}
	case !t.Strategy.Informed:
		return []string{"g", "depth"}, []string{g, words.Count(int(n.Depth))}
	case t.Algorithm.Order != algo.ByF && t.Strategy.Deepen == search.Never:
		return []string{"g", "h"}, []string{g, h}
	case s.asksWhichIsNext():
		return []string{"g", "h", "g + h"}, []string{g, h, "?"}
	}
	return []string{"g", "h", "g + h"}, []string{g, h, words.Number(n.G + n.H)}
}

// rows draws a stack, in a box that is open at the top, or a ranking.
func (s *Searcher) rows(c *ui.Column, t *searchview.Trace, ids []search.NodeID, room int, order algo.Order) {
	header, area := c.Take(22), c.Take(rowHeight(c)*float64(room))
	first := "path"
	if t.Problem.Maze != nil || t.Picture != nil {
		first = "state"
	}
	places := make([]canvas.Rect, len(ids))
	for i := range ids {
		places[i] = canvas.Rc(area.X, area.Y+rowHeight(c)*float64(i), area.W, rowHeight(c)-3)
	}
	from, to := canvas.Pt(70, 0), canvas.Pt(0, -rowHeight(c))
	if order == algo.ByNewest {
		first, from, header = "↕ in and out at the top", to, header.Inset(7, 0)
		left, right := canvas.Pt(area.X+1, area.Bottom()), canvas.Pt(area.Right()-1, area.Bottom())
		c.Segment(canvas.Pt(left.X, area.Y), left, 2, c.Dim)
		c.Segment(canvas.Pt(right.X, area.Y), right, 2, c.Dim)
		c.Segment(left, right, 2, c.Dim)
		for i := range places { // it fills from the bottom
			places[i] = places[i].Inset(7, 0)
			places[i].Y += rowHeight(c)*float64(room-len(ids)) - 1
		}
		c.Take(3)
	}
	names, _ := s.columns(t, search.Node{})
	line := func(r canvas.Rect, name string, values []string, left, right canvas.Style) {
		r = r.Inset(10, 0)
		for _, value := range slices.Backward(values) {
			c.Squeeze(r.CutRight(min(46, area.W/6.5)).Inset(1, 0), canvas.Right, right, value)
		}
		c.Write(r, canvas.Left, left, c.ShortenFront(name, left, r.W))
	}
	line(header, first, names, canvas.Font(canvas.SmallText, c.Dim), canvas.Font(canvas.SmallText, c.Dim))
	s.shelf.arrange(c.UI, t, ids, places, from, to, func(id search.NodeID, r canvas.Rect, opacity float64) {
		c.Fill(r, 6, canvas.Fade(c.Surface(r, c.Background), opacity))
		if s.lit(t, id) {
			c.Outline(r, 6, 2, c.Text)
		} else if len(ids) > 0 && id == ids[0] && !s.Picking() {
			c.Outline(r, 6, 1.5, c.Frontier)
		}
		_, values := s.columns(t, t.Node(id))
		line(r, describe(t, id), values, canvas.Font(canvas.BodyText, canvas.Fade(c.Text, opacity)), canvas.Font(canvas.LabelText, canvas.Fade(c.Text, opacity)).In(canvas.Mono))
	})
	for i, r := range places {
		s.point(c, r, t, ids[i])
		if s.Picking() && c.Activated("row", r, 6) {
			c.Later(func() { s.Pick(searchview.Highlight{Node: ids[i]}) })
		}
	}
}

// queue draws a line that is joined on the right and left on the left.
func (s *Searcher) queue(c *ui.Column, t *searchview.Trace, f search.Frame) {
	ends, area, small := c.Take(20), c.Take(t.ChipSize(c.Canvas, 0).Y+16), canvas.Font(canvas.SmallText, c.Dim)
	c.Write(ends, canvas.Left, small, "← out: the oldest")
	c.Write(ends, canvas.Right, small, "← in: the newest")
	for _, y := range []float64{area.Y + 1, area.Bottom() - 1} {
		c.Segment(canvas.Pt(area.X, y), canvas.Pt(area.Right(), y), 2, c.Dim)
	}
	var places []canvas.Rect
	ids, rest := t.Next(f, 12), area.Inset(4, 8)
	for _, id := range ids {
		if width := t.ChipSize(c.Canvas, id).X; width+16 < rest.W {
			places = append(places, rest.CutLeft(width))
			rest.CutLeft(5)
		} else {
			break
		}
	}
	ids = ids[:len(places)]
	if len(ids) < f.Frontier {
		c.Write(rest, canvas.Left, canvas.Font(canvas.BodyText, c.Dim), "…")
	}
	defer c.Clip(area)()
	s.shelf.arrange(c.UI, t, ids, places, canvas.Pt(area.W/2, 0), canvas.Pt(-130, 0), func(id search.NodeID, r canvas.Rect, _ float64) {
		t.Chip(c.Canvas, r, f, id, s.lit(t, id))
	})
	for i, r := range places {
		s.point(c, r, t, ids[i])
	}
}

// A shelf remembers where each entry of the frontier was, so that it can be seen to come, move and go.
type shelf struct {
	of      *searchview.Trace
	entries []shelved
}

type shelved struct {
	id      search.NodeID
	at      canvas.Rect
	opacity float64
}

// arrange draws entries on their way to their places. New ones come from one offset, and old ones leave by another.
func (s *shelf) arrange(u *ui.UI, t *searchview.Trace, ids []search.NodeID, places []canvas.Rect, from, to canvas.Point,
	draw func(id search.NodeID, r canvas.Rect, opacity float64)) {
	pull := 1 - math.Exp(-13*u.In.Elapsed.Seconds())
	if u.Still {
		pull = 1
	}
	if s.of != t {
		s.of, s.entries, pull = t, nil, 1
	}
	moved := func(r canvas.Rect, by canvas.Point) canvas.Rect { return canvas.Rc(r.X+by.X, r.Y+by.Y, r.W, r.H) }
	for i, id := range ids {
		if !slices.ContainsFunc(s.entries, func(e shelved) bool { return e.id == id }) {
			s.entries = append(s.entries, shelved{id, moved(places[i], from), 0})
		}
	}
	kept := s.entries[:0]
	for _, e := range s.entries {
		switch i := slices.Index(ids, e.id); {
		case i < 0:
			e.at, e.opacity = moved(e.at, to.Mul(pull*e.opacity)), e.opacity*(1-pull)
			u.Wake()
		case len(s.entries) > 2*len(ids)+2 || e.at.Centre().Sub(places[i].Centre()).Len() < 0.6: // at speed, nothing glides
			e.at, e.opacity = places[i], 1
		default:
			e.at, e.opacity = moved(places[i], e.at.Centre().Sub(places[i].Centre()).Mul(1-pull)), e.opacity+pull*(1-e.opacity)
			u.Wake()
		}
		if slices.Contains(ids, e.id) || e.opacity > 0.1 && len(s.entries) <= 2*len(ids)+2 {
			kept = append(kept, e)
			draw(e.id, e.at, e.opacity)
		}
	}
	s.entries = kept
}
