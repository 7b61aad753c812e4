package castview

import "searchlab/scenes/internal/canvas"

// A pen draws in a character's own space, where its middle is 0,0, its radius is 1, and y runs down.
type pen struct {
	canvas *canvas.Canvas
	at     canvas.Point
	radius float64
	scale  canvas.Point // squashes and stretches
	lean   float64      // clockwise, in radians
	color  canvas.Color
	grow   float64 // pixels added all round each shape
}

func newPen(c *canvas.Canvas, at canvas.Point, radius float64, color canvas.Color) pen {
	return pen{canvas: c, at: at, radius: radius, scale: canvas.Pt(1, 1), color: color}
}

// in returns the pen with another colour.
func (p pen) in(color canvas.Color) pen {
	p.color = color
	return p
}

// darker returns the pen with its colour some way to the dark ink.
func (p pen) darker(amount float64) pen { return p.in(canvas.Mix(p.color, ink, amount)) }

// lighter returns the pen with its colour some way to white.
func (p pen) lighter(amount float64) pen { return p.in(canvas.Mix(p.color, white, amount)) }

// rim returns a pen whose shapes show as a dark edge round the same shapes drawn over them.
func (p pen) rim() pen {
	p.grow = rimWidth(p.radius)
	return p.darker(rimShade)
}

const rimShade = 0.62

func rimWidth(radius float64) float64 { return max(radius*0.05, 0.8) }

func (p pen) moved(x, y float64) pen {
	p.at = p.at.Add(canvas.Pt(x, y).Mul(p.radius))
	return p
}

func (p pen) leaning(angle float64) pen {
	p.lean += angle
	return p
}

// squashed returns a pen that draws wider and lower, with the feet where they were.
func (p pen) squashed(amount float64) pen {
	p.scale = canvas.Pt(p.scale.X*(1+amount), p.scale.Y*(1-amount))
	return p.moved(0, amount)
}

func (p pen) point(q canvas.Point) canvas.Point {
	q = canvas.Pt(q.X*p.scale.X, q.Y*p.scale.Y)
	return p.at.Add(canvas.Polar(q.Len()*p.radius, q.Angle()+p.lean))
}

func (p pen) length(l float64) float64 { return l * p.radius * (p.scale.X + p.scale.Y) / 2 }

func (p pen) disc(at canvas.Point, radius float64) {
	p.canvas.Disc(p.point(at), p.length(radius)+p.grow, p.color)
}

func (p pen) ring(at canvas.Point, radius, width float64) {
	p.canvas.Ring(p.point(at), p.length(radius)+p.grow, max(p.length(width), 1)+2*p.grow, p.color)
}

func (p pen) line(from, to canvas.Point, width float64) {
	p.canvas.Segment(p.point(from), p.point(to), max(p.length(width), 1)+2*p.grow, p.color)
}

// box draws a rectangle with round corners. It stays upright however the pen leans.
func (p pen) box(at canvas.Point, width, height, corner float64) {
	r := p.point(at).Around(width*p.radius*p.scale.X, height*p.radius*p.scale.Y).Inset(-p.grow, -p.grow)
	p.canvas.Glide(r, min(p.length(corner)+p.grow, r.W/2, r.H/2), p.color)
}

// spike draws a triangle with round corners, from the middle of its base to its tip.
func (p pen) spike(base, tip canvas.Point, width, corner float64) {
	from := p.point(base)
	to := p.point(tip)
	along := to.Sub(from)
	p.canvas.Wedge(from.Lerp(to, 0.5), along.Len(), p.length(width), along.Angle(), 0, p.color)

	side := canvas.Pt(-along.Y, along.X).Mul(p.length(width) / 2 / max(along.Len(), 1e-9))
	edge := 2 * (p.length(corner) + p.grow)
	p.canvas.Segment(from.Add(side), to, edge, p.color)
	p.canvas.Segment(from.Sub(side), to, edge, p.color)
	p.canvas.Segment(from.Sub(side), from.Add(side), edge, p.color)
}

// sides are left and right, for what comes in pairs.
func sides() [2]float64 { return [2]float64{-1, 1} }
