package canvas

import (
	"image"
	"math"
)

// Fill draws a rectangle with round corners.
func (c *Canvas) Fill(r Rect, radius float64, color Color) { c.Outline(r, radius, 0, color) }

// Outline draws the border of a rectangle, inside it.
func (c *Canvas) Outline(r Rect, radius, width float64, color Color) {
	r = c.Snap(r)
	half := Pt(r.W/2, r.H/2)
	c.add(Op{Centre: r.Centre(), Half: half, Size: min(radius, half.X, half.Y), Stroke: width, Color: color})
}

// Halo draws a border some way outside a rectangle whose corners have a radius.
func (c *Canvas) Halo(r Rect, radius, reach, width float64, color Color) {
	c.Outline(r.Inset(-reach, -reach), radius+reach, width, color)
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
	along, radius := b.Sub(a), width/2
	half := Pt(along.Len()/2+radius, radius)
	c.add(Op{Centre: a.Lerp(b, 0.5), Half: half, Angle: along.Angle(), Size: radius, Color: color})
}

// Dashes draws a dashed line, with one dash in each period of its length.
func (c *Canvas) Dashes(a, b Point, width, period float64, color Color) {
	const (
		mostDashes = 80
		dashStart  = 0.35 // of its period
		dashEnd    = 0.65
	)
	dashes := Clamp(math.Round(b.Sub(a).Len()/period), 1, mostDashes)
	for i := range int(dashes) {
		from := a.Lerp(b, (float64(i)+dashStart)/dashes)
		to := a.Lerp(b, (float64(i)+dashEnd)/dashes)
		c.Segment(from, to, width, color)
	}
}

// Cross draws an X.
func (c *Canvas) Cross(at Point, reach, width float64, color Color) {
	c.Segment(at.Add(Pt(-reach, -reach)), at.Add(Pt(reach, reach)), width, color)
	c.Segment(at.Add(Pt(reach, -reach)), at.Add(Pt(-reach, reach)), width, color)
}

// Wedge draws a triangle that points along an angle. A stroke of 0 fills it.
func (c *Canvas) Wedge(at Point, length, base, angle, stroke float64, color Color) {
	half := Pt(length/2, base/2)
	c.add(Op{Kind: Triangle, Centre: at, Half: half, Angle: angle, Stroke: stroke, Color: color})
}

// Chomper draws the agent, with its mouth open by 0 to 1.
func (c *Canvas) Chomper(at Point, radius, angle, open float64, color Color) {
	const shut, swing = 0.1, 0.62 // radians, for each jaw
	jaw := shut + swing*open
	c.add(Op{Kind: Pie, Centre: at, Half: Pt(radius, radius), Angle: angle, Size: jaw, Color: color})
}

// Bitmap stretches an image over a rectangle, without smoothing.
// The sum must change when the pixels do.
func (c *Canvas) Bitmap(r Rect, img *image.RGBA, sum uint32) {
	c.add(Op{Kind: Pixels, Centre: r.Centre(), Half: Pt(r.W/2, r.H/2), Image: img, Sum: sum})
}
