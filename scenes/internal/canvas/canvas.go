// Package canvas is shapes, text and themes. A [Canvas] is only
// a list of shapes, so the same drawing goes to the window, a PNG, an SVG or a GIF.
package canvas

import (
	"image"
	"math"
)

// Kind is what an Op draws.
type Kind uint8

const (
	Box      Kind = iota // with round corners, so also a disc or a line
	Triangle             // pointing along the x axis
	Pie                  // a disc with a mouth, open along the x axis
	Text
	Pixels
)

// An Op is one thing to draw. Ops are comparable, which is how the window
// knows that nothing has changed.
type Op struct {
	Kind   Kind
	Face   Face
	Color  Color
	Centre Point   // for Text, the start of the baseline
	Half   Point   // half the width and height, before turning
	Angle  float64 // clockwise
	Size   float64 // a Box's corner radius, half a Pie's mouth, or a Text's size
	Stroke float64 // the width of an outline, inside the shape; 0 fills it
	Clip   Rect
	Text   string
	Image  *image.RGBA
	Sum    uint32 // of the image's pixels
}

// A Canvas collects the Ops of one picture.
type Canvas struct {
	Theme
	*Fonts
	Ops   []Op
	Scale float64 // device pixels to a logical one
	clip  Rect
}

// NewCanvas returns a canvas to Reset and draw on.
func NewCanvas(t Theme) *Canvas { return &Canvas{Theme: t, Fonts: newFonts(), Scale: 1} }

// Reset starts a new picture, and returns its bounds.
func (c *Canvas) Reset(size Point) Rect {
	c.Ops, c.clip = c.Ops[:0], Rect{0, 0, size.X, size.Y}
	return c.clip
}

// Clip confines drawing to a rectangle until the function it returns is called.
func (c *Canvas) Clip(r Rect) (restore func()) {
	outer := c.clip
	c.clip = outer.Intersect(r)
	return func() { c.clip = outer }
}

// Visible returns the present clip.
func (c *Canvas) Visible() Rect { return c.clip }

func (c *Canvas) add(op Op) {
	reach := op.Half
	if op.Angle != 0 {
		reach = Pt(reach.X+reach.Y, reach.X+reach.Y)
	}
	if seen := c.clip.Intersect(op.Centre.Around(2*reach.X, 2*reach.Y)); seen.W > 0 && seen.H > 0 {
		op.Clip = c.clip
		c.Ops = append(c.Ops, op)
	}
}

// Snap puts a rectangle's edges between device pixels, to keep them sharp.
func (c *Canvas) Snap(r Rect) Rect {
	round := func(v float64) float64 { return math.Round(v*c.Scale) / c.Scale }
	x, y := round(r.X), round(r.Y)
	return Rect{x, y, round(r.Right()) - x, round(r.Bottom()) - y}
}

// Fill draws a rectangle with round corners.
func (c *Canvas) Fill(r Rect, radius float64, color Color) { c.Outline(r, radius, 0, color) }

// Outline draws the border of one, inside it.
func (c *Canvas) Outline(r Rect, radius, width float64, color Color) {
	r = c.Snap(r)
	c.add(Op{Centre: r.Centre(), Half: Pt(r.W/2, r.H/2), Size: min(radius, r.W/2, r.H/2), Stroke: width, Color: color})
}

// Glide is Fill for something that moves, whose edges must not jump from pixel to pixel.
func (c *Canvas) Glide(r Rect, radius float64, color Color) {
	c.add(Op{Centre: r.Centre(), Half: Pt(r.W/2, r.H/2), Size: radius, Color: color})
}

// Disc draws a filled circle.
func (c *Canvas) Disc(at Point, radius float64, color Color) { c.Ring(at, radius, 0, color) }

// Ring draws a circle's outline.
func (c *Canvas) Ring(at Point, radius, width float64, color Color) {
	c.add(Op{Centre: at, Half: Pt(radius, radius), Size: radius, Stroke: width, Color: color})
}

// Segment draws a line with round ends.
func (c *Canvas) Segment(a, b Point, width float64, color Color) {
	d := b.Sub(a)
	c.add(Op{Centre: a.Lerp(b, 0.5), Half: Pt(d.Len()/2+width/2, width/2), Angle: d.Angle(), Size: width / 2, Color: color})
}

// Dashes draws a dashed line.
func (c *Canvas) Dashes(a, b Point, width, period float64, color Color) {
	n := min(max(math.Round(b.Sub(a).Len()/period), 1), 80)
	for i := range int(n) {
		c.Segment(a.Lerp(b, (float64(i)+0.35)/n), a.Lerp(b, (float64(i)+0.65)/n), width, color)
	}
}

// Wedge draws a triangle that points along an angle. A stroke of 0 fills it.
func (c *Canvas) Wedge(at Point, length, base, angle, stroke float64, color Color) {
	c.add(Op{Kind: Triangle, Centre: at, Half: Pt(length/2, base/2), Angle: angle, Stroke: stroke, Color: color})
}

// Chomper draws the agent, with its mouth open by 0 to 1.
func (c *Canvas) Chomper(at Point, radius, angle, open float64, color Color) {
	c.add(Op{Kind: Pie, Centre: at, Half: Pt(radius, radius), Angle: angle, Size: 0.1 + 0.62*open, Color: color})
}

// Bitmap stretches an image over a rectangle, without smoothing.
// sum must change when the pixels do.
func (c *Canvas) Bitmap(r Rect, img *image.RGBA, sum uint32) {
	c.add(Op{Kind: Pixels, Centre: r.Centre(), Half: Pt(r.W/2, r.H/2), Image: img, Sum: sum})
}

// An Align is where text sits across its rectangle.
type Align float64

const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Font returns a regular style.
func Font(size float64, color Color) Style { return Style{Size: size, Color: color} }

// Write sets one line in the middle of a rectangle's height, shortened if it is too wide.
// It returns the width of what it wrote.
func (c *Canvas) Write(r Rect, align Align, s Style, text string) float64 {
	text = c.Shorten(text, s, r.W)
	width := c.Width(text, s)
	at := Pt(r.X+(r.W-width)*float64(align), r.Centre().Y+s.Size*0.36)
	if seen := c.clip.Intersect(Rect{at.X, at.Y - s.Size, width, s.Size * 1.3}); seen.W > 0 && seen.H > 0 {
		c.Ops = append(c.Ops, Op{Kind: Text, Centre: at, Half: Pt(width/2, s.Size/2), Size: min(s.Size, 120),
			Face: s.Face, Color: s.Color, Text: text, Clip: c.clip})
	}
	return width
}

// Label centres one line on a point.
func (c *Canvas) Label(at Point, s Style, text string) { c.Write(at.Around(1e5, 0), Centre, s, text) }

// Squeeze centres one line in a rectangle, smaller if need be.
func (c *Canvas) Squeeze(r Rect, align Align, s Style, text string) {
	if width := c.Width(text, s); width > r.W {
		s.Size = max(math.Floor(2*s.Size*r.W/width)/2, 7)
	}
	c.Write(r, align, s, text)
}

// Paragraph wraps text in the middle of a rectangle's height, smaller if need be.
func (c *Canvas) Paragraph(r Rect, align Align, s Style, text string) {
	lines := c.Wrap(text, s, r.W)
	for s.Size > 10 && float64(len(lines))*s.Size*1.25 > r.H {
		s.Size--
		lines = c.Wrap(text, s, r.W)
	}
	leading := s.Size * 1.25
	if room := max(int(r.H/leading), 1); len(lines) > room {
		lines = lines[:room]
		lines[room-1] += " …"
	}
	y := r.Centre().Y - leading*float64(len(lines))/2
	for i, line := range lines {
		c.Write(Rect{r.X, y + leading*float64(i), r.W, leading}, align, s, line)
	}
}

// Cross draws an X.
func (c *Canvas) Cross(at Point, reach, width float64, color Color) {
	c.Segment(at.Add(Pt(-reach, -reach)), at.Add(Pt(reach, reach)), width, color)
	c.Segment(at.Add(Pt(reach, -reach)), at.Add(Pt(-reach, reach)), width, color)
}

// Tag writes a few words over whatever lines are there.
func (c *Canvas) Tag(at Point, s Style, text string) {
	c.Fill(at.Around(c.Width(text, s)+5, s.Size*1.15), 4, Fade(c.Background, 0.88))
	c.Label(at, s, text)
}
