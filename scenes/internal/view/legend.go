package view

import "math"

// A Mark is the shape of a legend's sample.
type Mark uint8

const (
	Filled Mark = iota
	Outlined
	Dotted
	Solid
	Dot
	AgentMark
	GoalMark
	GhostMark
	WaterMark
	UpMark
	DownMark
)

// A Key is one entry of a legend.
type Key struct {
	Mark  Mark
	Color Color
	Label string
}

// Legend draws as many keys as fit, and returns the room that is left.
func (c *Canvas) Legend(r Rect, keys []Key) Rect {
	style := Font(13, c.Dim)
	for _, key := range keys {
		width := c.Width(key.Label, style)
		if width+26 > r.W {
			break
		}
		at := r.CutLeft(26).Centre().Sub(Pt(4, 0))
		switch box := at.Around(16, 16); key.Mark {
		case Filled:
			c.Fill(box, 4, key.Color)
		case Outlined:
			c.Outline(box, 4, 2, key.Color)
		case Dotted:
			c.Dashes(at.Sub(Pt(10, 0)), at.Add(Pt(10, 0)), 2.5, 7, key.Color)
		case Solid:
			c.Segment(at.Sub(Pt(7, 0)), at.Add(Pt(7, 0)), 3, key.Color)
		case Dot:
			c.Disc(at, 4, key.Color)
		case AgentMark:
			c.Chomper(at, 8, 0, 0.8, key.Color)
		case GoalMark:
			c.Target(at, 9)
		case GhostMark:
			c.Ghost(at, 8, Point{}, key.Color)
		case WaterMark:
			c.Fill(box, 4, key.Color)
			c.wave(at, 10, c.Water)
		case UpMark:
			c.Wedge(at, 14, 16, -math.Pi/2, 0, key.Color)
		case DownMark:
			c.Wedge(at, 14, 16, math.Pi/2, 0, key.Color)
		}
		c.Write(r.CutLeft(width+18), Left, style, key.Label)
	}
	return r
}

// Target draws a goal.
func (c *Canvas) Target(at Point, radius float64) {
	c.Ring(at, radius, max(radius*0.18, 1.5), c.Goal)
	c.Disc(at, radius*0.42, c.Goal)
}

// Ghost draws our ghost, a one-eyed jellyfish, looking along a unit vector.
func (c *Canvas) Ghost(at Point, r float64, look Point, color Color) {
	c.add(Op{Centre: at.Sub(Pt(0, r*0.22)), Half: Pt(r, r*0.76), Size: r * 0.72, Color: color})
	for _, x := range []float64{-0.6, 0, 0.6} {
		c.Segment(at.Add(Pt(x*r, r*0.3)), at.Add(Pt((x*1.15-look.X*0.22)*r, r*0.86)), r*0.34, color)
	}
	eye := at.Add(Pt(0, -r*0.24)).Add(look.Mul(r * 0.14))
	c.Disc(eye, r*0.42, rgb(0xffffff))
	c.Disc(eye.Add(look.Mul(r*0.16)), r*0.21, c.Ink)
}

func (c *Canvas) wave(at Point, width float64, color Color) {
	point := func(i int) Point { return at.Add(Pt(float64(i-2)*width/4, float64(i%2*2-1)*width/11)) }
	for i := range 4 {
		c.Segment(point(i), point(i+1), max(width/11, 1), color)
	}
}

// Heading titles one pane of a race, and returns the room below.
func (c *Canvas) Heading(pane Rect, aspect float64, title, result string, color Color) Rect {
	pane = pane.Inset(6, 2)
	height := min(pane.H, pane.W/aspect+26)
	pane = pane.Centre().Around(min(pane.W, max((height-26)*aspect, 300)), height)
	line := pane.CutTop(26).Inset(6, 0)
	line.CutLeft(c.Write(line, Left, Font(15, c.Text).In(Bold), title) + 10)
	c.Squeeze(line, Right, Font(14, color), result)
	return pane
}
