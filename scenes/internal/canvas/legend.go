package canvas

// A Mark draws a legend's sample.
type Mark func(c *Canvas, at Point, color Color)

const swatchSide = 16

// Filled is the Mark of a filled square.
func Filled(c *Canvas, at Point, color Color) {
	c.Fill(at.Around(swatchSide, swatchSide), TagCorner, color)
}

// Outlined is the Mark of a hollow square.
func Outlined(c *Canvas, at Point, color Color) {
	c.Outline(at.Around(swatchSide, swatchSide), TagCorner, 2, color)
}

// Dotted is the Mark of a dashed line.
func Dotted(c *Canvas, at Point, color Color) {
	const reach, width, period = 10, 2.5, 7
	c.Dashes(at.Sub(Pt(reach, 0)), at.Add(Pt(reach, 0)), width, period, color)
}

// Solid is the Mark of a line.
func Solid(c *Canvas, at Point, color Color) {
	const reach, width = 7, 3
	c.Segment(at.Sub(Pt(reach, 0)), at.Add(Pt(reach, 0)), width, color)
}

// Dot is the Mark of a small disc.
func Dot(c *Canvas, at Point, color Color) { c.Disc(at, swatchSide/4, color) }

// A Key is one entry of a legend.
type Key struct {
	Mark  Mark
	Color Color
	Label string
}

// Legend draws as many keys as fit, and returns the room that is left.
func (c *Canvas) Legend(r Rect, keys []Key) Rect {
	const markWidth, betweenKeys = 26, 18
	style := Font(LabelText, c.Dim)
	for _, key := range keys {
		width := c.Width(key.Label, style)
		if markWidth+width > r.W {
			break
		}
		key.Mark(c, r.CutLeft(markWidth).Centre().Sub(Pt(TightGap, 0)), key.Color)
		c.Write(r.CutLeft(width+betweenKeys), Left, style, key.Label)
	}
	return r
}

// Heading titles one pane of a race, and returns the room below for a picture of some width over height.
func (c *Canvas) Heading(pane Rect, aspect float64, title, result string, color Color) Rect {
	const lineHeight, narrowest, margin, afterTitle = 26, 300, 6, 10
	pane = pane.Inset(margin, 2)
	height := min(pane.H, pane.W/aspect+lineHeight)
	width := Clamp((height-lineHeight)*aspect, narrowest, pane.W)
	pane = pane.Centre().Around(width, height)

	line := pane.CutTop(lineHeight).Inset(margin, 0)
	titleWidth := c.Write(line, Left, Font(LeadText, c.Text).In(Bold), title)
	line.CutLeft(titleWidth + afterTitle)
	c.Squeeze(line, Right, Font(BodyText, color), result)
	return pane
}
