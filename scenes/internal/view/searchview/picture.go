package searchview

import (
	"math"

	"searchlab/ai/search"
	"searchlab/game/run"
	"searchlab/scenes/internal/canvas"
)

// Picture draws a state's blocks in a square.
func Picture(c *canvas.Canvas, r canvas.Rect, blocks []run.Block, opacity float64) {
	for _, b := range blocks {
		box := canvas.Rc(r.X+b.X*r.W, r.Y+b.Y*r.H, b.W*r.W, b.H*r.H)
		color, ink := [...]canvas.Color{c.Line, c.Explored, c.Frontier, c.Goal, {}}[b.Tone%5], c.Background
		if b.Tone == run.Grey || b.Tone == run.Clear {
			ink = c.Text
		}
		c.Glide(box, min(box.W, box.H, r.W/4)/4, canvas.Fade(color, opacity))
		if b.Text != "" && box.H >= 8 {
			c.Label(box.Centre(), canvas.Font(min(box.H*0.8, 64), canvas.Fade(ink, opacity)).In(canvas.Bold), b.Text)
		}
	}
}

// dropped reports whether a node will never be explored, and is on no solution.
func dropped(fate search.Fate) bool { return fate >= search.Replaced && fate != search.Joined }

// sideColors returns the colours of an explored and of a waiting node. Those from the goal are green.
func sideColors(c *canvas.Canvas, backward bool) (explored, waiting canvas.Color) {
	if backward {
		return c.Goal, c.Goal
	}
	return c.Explored, c.Frontier
}

// meetingMark marks where the halves of a bidirectional search meet.
func meetingMark(c *canvas.Canvas, at canvas.Point, color canvas.Color) { diamond(c, at, 8, color) }

func diamond(c *canvas.Canvas, at canvas.Point, radius float64, color canvas.Color) {
	for side := range 4 {
		c.Segment(at.Add(canvas.Polar(radius, float64(side)*math.Pi/2)), at.Add(canvas.Polar(radius, float64(side+1)*math.Pi/2)), 2.5, color)
	}
}

// met returns the node at which the halves have met by a frame, or None.
func (t *Trace) met(f search.Frame) search.NodeID {
	if f.Status != search.Solved || t.Strategy.From != search.FromBoth {
		return search.None
	}
	return t.Meeting()
}

// drawPicture draws a node as its state, in a frame that tells its fate.
func drawPicture(c *canvas.Canvas, r canvas.Rect, blocks []run.Block, l look) {
	explored, waiting := sideColors(c, l.backward)
	fill, edge, width, opacity := c.Background, c.Line, 1.0, 1.0
	if l.explored {
		fill, edge = c.Tint(explored, 0.2), c.Tint(explored, 0.6)
	}
	switch {
	case l.current:
		edge, width = c.Accent, 3
	case l.waiting:
		edge, width = waiting, 2
	case l.dropped:
		edge, opacity = canvas.Fade(c.Pruned, 0.6), 0.35
	}
	if l.goal {
		c.Outline(r.Inset(-5, -5), r.H/8+5, 2.5, c.Goal)
	}
	if l.lit {
		c.Outline(r.Inset(-4, -4), r.H/8+4, 2, c.Text)
	}
	c.Fill(r, r.H/8, fill)
	c.Outline(r, r.H/8, width, edge)
	Picture(c, r.Inset(r.H/9, r.H/9), blocks, opacity)
}

// Chip draws a node small, for a list.
func (t *Trace) Chip(c *canvas.Canvas, r canvas.Rect, f search.Frame, id search.NodeID, lit bool) {
	fate := f.Fate(id)
	l := look{explored: fate != search.Waiting, waiting: fate == search.Waiting, current: id == f.Current, lit: lit, backward: t.Node(id).Backward}
	if t.pictured() {
		drawPicture(c, r, t.Picture(id), l)
		return
	}
	c.Write(r.Inset(3, 0), canvas.Centre, canvas.Font(canvas.LabelText, bead(c, r, l)).In(canvas.Bold), t.Title(id))
}

// ChipSize measures it.
func (t *Trace) ChipSize(c *canvas.Canvas, id search.NodeID) canvas.Point {
	if t.pictured() {
		return canvas.Pt(42, 42)
	}
	return canvas.Pt(min(max(c.Width(t.Title(id), canvas.Font(canvas.LabelText, c.Text).In(canvas.Bold))+14, 28), 120), 28)
}

// pictured reports whether a state's picture says more than its name would.
func (t *Trace) pictured() bool { return t.Picture != nil && t.Problem.Maze == nil }
