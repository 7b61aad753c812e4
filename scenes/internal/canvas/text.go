package canvas

import "math"

// An Align is where text sits across its rectangle.
type Align float64

const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// endless is a width that no line of text reaches.
const endless = 1e5

// Font returns a regular style.
func Font(size float64, color Color) Style { return Style{Size: size, Color: color} }

// Write sets one line in the middle of a rectangle's height, shortened if it is too wide.
// It returns the width of what it wrote.
func (c *Canvas) Write(r Rect, align Align, s Style, text string) float64 {
	const (
		largestSize = 120
		halfCapital = 0.36 // of the size: how far the baseline is below the middle
		withTails   = 1.3  // of the size: the height of a line, with the tails of g and y
	)
	text = c.Shorten(text, s, r.W)
	width := c.Width(text, s)
	baseline := Pt(r.X+(r.W-width)*float64(align), r.Centre().Y+s.Size*halfCapital)

	if c.clip.Overlaps(Rect{baseline.X, baseline.Y - s.Size, width, s.Size * withTails}) {
		c.Ops = append(c.Ops, Op{
			Kind:   Text,
			Centre: baseline,
			Half:   Pt(width/2, s.Size/2),
			Size:   min(s.Size, largestSize),
			Face:   s.Face,
			Color:  s.Color,
			Text:   text,
			Clip:   c.clip,
		})
	}
	return width
}

// Label centres one line on a point.
func (c *Canvas) Label(at Point, s Style, text string) {
	c.Write(at.Around(endless, 0), Centre, s, text)
}

// Tag is a Label that hides whatever lines are under it.
func (c *Canvas) Tag(at Point, s Style, text string) {
	const padding, lineHeight, opacity = 5, 1.15, 0.88
	backing := c.Background
	if !c.Colorless { // a black line would show through
		backing = Fade(backing, opacity)
	}
	c.Fill(at.Around(c.Width(text, s)+padding, s.Size*lineHeight), TagCorner, backing)
	c.Label(at, s, text)
}

// Squeeze is Write, in smaller type if need be.
func (c *Canvas) Squeeze(r Rect, align Align, s Style, text string) {
	const smallestSize = 7
	if width := c.Width(text, s); width > r.W {
		halfPoints := math.Floor(2 * s.Size * r.W / width)
		s.Size = max(halfPoints/2, smallestSize)
	}
	c.Write(r, align, s, text)
}

// Paragraph wraps text in the middle of a rectangle's height, in smaller type if need be.
// What still does not fit is cut off with an ellipsis.
func (c *Canvas) Paragraph(r Rect, align Align, s Style, text string) {
	const smallestSize, lineHeight = 10, 1.25
	lines := c.Wrap(text, s, r.W)
	for s.Size > smallestSize && float64(len(lines))*s.Size*lineHeight > r.H {
		s.Size--
		lines = c.Wrap(text, s, r.W)
	}

	leading := s.Size * lineHeight
	if room := max(int(r.H/leading), 1); len(lines) > room {
		lines = lines[:room]
		lines[room-1] += " …"
	}

	top := r.Centre().Y - leading*float64(len(lines))/2
	for i, line := range lines {
		c.Write(Rect{r.X, top + leading*float64(i), r.W, leading}, align, s, line)
	}
}
