package canvas

// A Mark draws a legend's sample.
type Mark func(c *Canvas, at Point, color Color)

func Filled(c *Canvas, at Point, color Color)   { c.Fill(at.Around(16, 16), 4, color) }
func Outlined(c *Canvas, at Point, color Color) { c.Outline(at.Around(16, 16), 4, 2, color) }
func Dotted(c *Canvas, at Point, color Color) {
	c.Dashes(at.Sub(Pt(10, 0)), at.Add(Pt(10, 0)), 2.5, 7, color)
}
func Solid(c *Canvas, at Point, color Color) { c.Segment(at.Sub(Pt(7, 0)), at.Add(Pt(7, 0)), 3, color) }
func Dot(c *Canvas, at Point, color Color)   { c.Disc(at, 4, color) }

// A Key is one entry of a legend.
type Key struct {
	Mark  Mark
	Color Color
	Label string
}

// Legend draws as many keys as fit, and returns the room that is left.
func (c *Canvas) Legend(r Rect, keys []Key) Rect {
	style := Font(LabelText, c.Dim)
	for _, key := range keys {
		width := c.Width(key.Label, style)
		if width+26 > r.W {
			break
		}
		key.Mark(c, r.CutLeft(26).Centre().Sub(Pt(4, 0)), key.Color)
		c.Write(r.CutLeft(width+18), Left, style, key.Label)
	}
	return r
}

// Heading titles one pane of a race, and returns the room below.
func (c *Canvas) Heading(pane Rect, aspect float64, title, result string, color Color) Rect {
	pane = pane.Inset(6, 2)
	height := min(pane.H, pane.W/aspect+26)
	pane = pane.Centre().Around(min(pane.W, max((height-26)*aspect, 300)), height)
	line := pane.CutTop(26).Inset(6, 0)
	line.CutLeft(c.Write(line, Left, Font(LeadText, c.Text).In(Bold), title) + 10)
	c.Squeeze(line, Right, Font(BodyText, color), result)
	return pane
}
