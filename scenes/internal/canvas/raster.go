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
		d = max(-op.Half.X-x, (y*2*op.Half.X+(x-op.Half.X)*op.Half.Y)/Pt(2*op.Half.X, op.Half.Y).Len())
	case Pie:
		x += pieApex * op.Half.X
		mouth := -Pt(x, y).Len()
		if x > 0 {
			mouth = x*math.Sin(op.Size) - y*math.Cos(op.Size)
		}
		d = max(p.Len()-op.Half.X, mouth)
	default:
		x, y = math.Abs(x)-op.Half.X+op.Size, y-op.Half.Y+op.Size
		d = Pt(max(x, 0), max(y, 0)).Len() + min(max(x, y), 0) - op.Size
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
			ink := image.NewUniform(op.Color)
			c.Glyphs(op, c.Scale, func(g Glyph, at image.Point) {
				mask := c.Mask(g)
				draw.DrawMask(clipped, mask.Rect.Add(at), ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
			})
		case Pixels:
			to, from := op.Centre.Around(2*op.Half.X, 2*op.Half.Y).Device(c.Scale), op.Image.Rect
			area := to.Intersect(clipped.Rect)
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					clipped.SetRGBA(x, y, op.Image.RGBAAt((x-to.Min.X)*from.Dx()/to.Dx(), (y-to.Min.Y)*from.Dy()/to.Dy()))
				}
			}
		default:
			rasterShape(clipped, op, c.Scale)
		}
	}
}

func rasterShape(dst *image.RGBA, op *Op, scale float64) {
	sin, cos := math.Sincos(op.Angle)
	w := op.Half.X*math.Abs(cos) + op.Half.Y*math.Abs(sin)
	h := op.Half.X*math.Abs(sin) + op.Half.Y*math.Abs(cos)
	area := op.Centre.Around(2*w, 2*h).Device(scale).Inset(-1).Intersect(dst.Rect)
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
