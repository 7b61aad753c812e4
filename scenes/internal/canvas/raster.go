package canvas

import (
	"image"
	"image/draw"
	"math"
)

// pieApex is how far behind its centre a Pie's mouth begins, in radii.
const pieApex = 0.18

// distance returns how far a point, in the shape's own frame, is outside its
// edge. The window's shader has the same three formulas.
func (op *Op) distance(p Point) (d float64) {
	x, y := p.X, math.Abs(p.Y)
	switch op.Kind {
	case Triangle:
		behindBase := -op.Half.X - x
		pastSide := (y*2*op.Half.X + (x-op.Half.X)*op.Half.Y) / Pt(2*op.Half.X, op.Half.Y).Len()
		d = max(behindBase, pastSide)
	case Pie:
		x += pieApex * op.Half.X
		mouth := -Pt(x, y).Len()
		if x > 0 {
			mouth = x*math.Sin(op.Size) - y*math.Cos(op.Size)
		}
		d = max(p.Len()-op.Half.X, mouth)
	default:
		// A rounded box is all that is within its corners' radius of a smaller, sharp one.
		x = math.Abs(x) - op.Half.X + op.Size
		y = y - op.Half.Y + op.Size
		outside := Pt(max(x, 0), max(y, 0)).Len()
		inside := min(max(x, y), 0)
		d = outside + inside - op.Size
	}

	if op.Stroke > 0 {
		d = math.Abs(d+op.Stroke/2) - op.Stroke/2
	}
	return d
}

// Device returns a rectangle in device pixels.
func (r Rect) Device(scale float64) image.Rectangle {
	at := func(v float64) int { return int(math.Round(v * scale)) }
	return image.Rect(at(r.X), at(r.Y), at(r.Right()), at(r.Bottom()))
}

// Raster paints the picture over the whole of dst, with no display.
func (c *Canvas) Raster(dst *image.RGBA) {
	draw.Draw(dst, dst.Rect, image.NewUniform(c.Background), image.Point{}, draw.Src)
	for i := range c.Ops {
		op := &c.Ops[i]
		clipped := dst.SubImage(op.Clip.Device(c.Scale)).(*image.RGBA)
		switch op.Kind {
		case Text:
			c.rasterText(clipped, op)
		case Pixels:
			rasterPixels(clipped, op, c.Scale)
		default:
			rasterShape(clipped, op, c.Scale)
		}
	}
}

func (c *Canvas) rasterText(dst *image.RGBA, op *Op) {
	ink := image.NewUniform(op.Color)
	c.Glyphs(op, c.Scale, func(g Glyph, at image.Point) {
		mask := c.Mask(g)
		draw.DrawMask(dst, mask.Rect.Add(at), ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
	})
}

func rasterPixels(dst *image.RGBA, op *Op, scale float64) {
	from := op.Image.Rect
	to := op.Centre.Around(2*op.Half.X, 2*op.Half.Y).Device(scale)
	area := to.Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := (y - to.Min.Y) * from.Dy() / to.Dy()
		for x := area.Min.X; x < area.Max.X; x++ {
			column := (x - to.Min.X) * from.Dx() / to.Dx()
			dst.SetRGBA(x, y, op.Image.RGBAAt(column, row))
		}
	}
}

// rasterShape covers each pixel by as much as its distance from the edge says, which smooths the edge.
func rasterShape(dst *image.RGBA, op *Op, scale float64) {
	sin, cos := math.Sincos(op.Angle)
	area := op.Bounds().Device(scale).Inset(-1).Intersect(dst.Rect)

	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := Pt(float64(x)+0.5, float64(y)+0.5).Mul(1 / scale).Sub(op.Centre)
			d := op.distance(Pt(p.X*cos+p.Y*sin, p.Y*cos-p.X*sin)) * scale
			if d >= 0.5 {
				x += max(int(d)-1, 0) // nothing is nearer than d
				continue
			}
			alpha := min(0.5-d, 1) * float64(op.Color.A) / 255
			pixel := dst.Pix[dst.PixOffset(x, y):]
			for i, v := range [4]uint8{op.Color.R, op.Color.G, op.Color.B, 255} {
				pixel[i] = uint8(float64(pixel[i]) + alpha*(float64(v)-float64(pixel[i])) + 0.5)
			}
		}
	}
}
