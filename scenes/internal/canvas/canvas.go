// Package canvas is shapes, text and themes. A [Canvas] is only
// a list of shapes, so the same drawing goes to the window, a PNG, an SVG, a PDF or a GIF.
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

// VectorScale is the Scale for a picture that has no pixels, so that edges snap to a fine grid.
const VectorScale = 8

// NewCanvas returns a canvas to Reset and draw on.
func NewCanvas(t Theme) *Canvas { return &Canvas{Theme: t, Fonts: newFonts(), Scale: 1} }

// Reset starts a new picture, and returns its bounds.
func (c *Canvas) Reset(size Point) Rect {
	c.Ops = c.Ops[:0]
	c.clip = Rect{0, 0, size.X, size.Y}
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

// add keeps a shape, unless none of it can be seen.
func (c *Canvas) add(op Op) {
	reach := op.Half
	if op.Angle != 0 {
		reach = Pt(reach.X+reach.Y, reach.X+reach.Y)
	}
	if c.clip.Overlaps(op.Centre.Around(2*reach.X, 2*reach.Y)) {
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
