package searchview

import (
	"math"

	"searchlab/ai/search"
	"searchlab/scenes/internal/canvas"
)

// A look is how a state or a node of a search is drawn.
type look struct {
	explored, waiting, current, lit bool
	backward, dropped, goal         bool
}

// The marks around a state or a node: how far outside it each one is, and how thick.
const (
	litReach, litWidth         = 4, 2
	goalReach, goalWidth       = 5, 2.5
	meetingReach, meetingWidth = 6, 2.5
)

// exploredTint is how much of its colour an explored node has.
const exploredTint = 0.4

// dropped reports whether a node will never be explored, and is on no solution.
func dropped(fate search.Fate) bool { return fate >= search.Replaced && fate != search.Joined }

// sideColors returns the colours of an explored and of a waiting node. Those from the goal are green.
func sideColors(c *canvas.Canvas, backward bool) (explored, waiting canvas.Color) {
	if backward {
		return c.Goal, c.Goal
	}
	if c.Colorless { // explored is then a pale fill, under black text
		return c.Line, c.Frontier
	}
	return c.Explored, c.Frontier
}

// lineColor is for a plain arc or branch. Its strength goes from 0 for faint to 1 for clear.
func lineColor(c *canvas.Canvas, strength float64) canvas.Color {
	if c.Colorless {
		return c.Text
	}
	return canvas.Mix(c.Line, c.Dim, strength)
}

// drawBead draws a state or a node with round ends, and returns the colour for text on it.
func drawBead(c *canvas.Canvas, r canvas.Rect, l look) canvas.Color {
	explored, waiting := sideColors(c, l.backward)
	fill, ink := c.Chip, c.Text
	if l.current {
		fill, ink = c.Agent, c.Ink
	} else if l.explored {
		fill = c.Tint(explored, exploredTint)
	}

	radius := r.H / 2
	if l.lit {
		c.Halo(r, radius, litReach, litWidth, c.Text)
	}
	c.Fill(r, radius, fill)
	switch {
	case l.waiting:
		c.Outline(r, radius, min(waitingWidth(c), radius*0.6), waiting)
	case l.current: // printed in grey, its fill alone would look explored
		c.Outline(r, radius, min(2, radius/3), c.Text)
	case !l.explored || c.Colorless:
		c.Outline(r, radius, 1, c.Dim)
	}
	return ink
}

// waitingWidth is the width of the outline of a node on the frontier.
func waitingWidth(c *canvas.Canvas) float64 {
	if c.Colorless {
		return 3
	}
	return 2.5
}

// met returns the node at which the halves of a bidirectional search have met by a frame, or None.
func (t *Trace) met(f search.Frame) search.NodeID {
	if f.Status != search.Solved || t.Strategy.From != search.FromBoth {
		return search.None
	}
	return t.Meeting()
}

// smallestDiamond is the radius of the mark of a meeting, in a legend or on a fine maze.
const smallestDiamond = 8

// meetingMark is that mark in a legend.
func meetingMark(c *canvas.Canvas, at canvas.Point, color canvas.Color) {
	diamond(c, at, smallestDiamond, color)
}

func diamond(c *canvas.Canvas, at canvas.Point, radius float64, color canvas.Color) {
	corner := func(i int) canvas.Point { return at.Add(canvas.Polar(radius, float64(i)*math.Pi/2)) }
	for i := range 4 {
		c.Segment(corner(i), corner(i+1), meetingWidth, color)
	}
}

// footnote says at the foot of an area what was left out of it.
func footnote(c *canvas.Canvas, area canvas.Rect, text string) {
	const rise = 14
	c.Tag(canvas.Pt(area.Centre().X, area.Bottom()-rise), canvas.Font(canvas.LabelText, c.Dim), text)
}

// Chip draws a node small, for a list.
func (t *Trace) Chip(c *canvas.Canvas, r canvas.Rect, f search.Frame, id search.NodeID, lit bool) {
	const padding = 3
	waiting := f.Fate(id) == search.Waiting
	l := look{
		explored: !waiting,
		waiting:  waiting,
		current:  id == f.Current,
		lit:      lit,
		backward: t.Node(id).Backward,
	}
	if t.pictured() {
		drawPicture(c, r, t.Picture(id), l)
		return
	}
	ink := drawBead(c, r, l)
	c.Write(r.Inset(padding, 0), canvas.Centre, chipStyle(ink), t.Title(id))
}

// ChipSize returns the size of rectangle that Chip should be given.
func (t *Trace) ChipSize(c *canvas.Canvas, id search.NodeID) canvas.Point {
	const pictureSide, height, widest, padding = 42, 28, 120, 14
	if t.pictured() {
		return canvas.Pt(pictureSide, pictureSide)
	}
	width := c.Width(t.Title(id), chipStyle(c.Text)) + padding
	return canvas.Pt(canvas.Clamp(width, height, widest), height)
}

func chipStyle(ink canvas.Color) canvas.Style {
	return canvas.Font(canvas.LabelText, ink).In(canvas.Bold)
}
