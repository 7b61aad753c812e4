package mazeview

import "searchlab/scenes/internal/canvas"

// Target draws a goal.
func Target(c *canvas.Canvas, at canvas.Point, radius float64) {
	c.Ring(at, radius, max(radius*0.18, 1.5), c.Goal)
	c.Disc(at, radius*0.42, c.Goal)
}

// Ghost draws our ghost, a one-eyed jellyfish, looking along a unit vector.
func Ghost(c *canvas.Canvas, at canvas.Point, r float64, look canvas.Point, color canvas.Color) {
	c.Glide(at.Sub(canvas.Pt(0, r*0.22)).Around(2*r, r*1.52), r*0.72, color)
	for _, x := range []float64{-0.6, 0, 0.6} {
		c.Segment(at.Add(canvas.Pt(x*r, r*0.3)), at.Add(canvas.Pt((x*1.15-look.X*0.22)*r, r*0.86)), r*0.34, color)
	}
	eye := at.Add(canvas.Pt(0, -r*0.24)).Add(look.Mul(r * 0.14))
	c.Disc(eye, r*0.42, canvas.Light().Panel)
	c.Disc(eye.Add(look.Mul(r*0.16)), r*0.21, c.Ink)
}

func wave(c *canvas.Canvas, at canvas.Point, width float64, color canvas.Color) {
	point := func(i int) canvas.Point { return at.Add(canvas.Pt(float64(i-2)*width/4, float64(i%2*2-1)*width/11)) }
	for i := range 4 {
		c.Segment(point(i), point(i+1), max(width/11, 1), color)
	}
}

func agentMark(c *canvas.Canvas, at canvas.Point, color canvas.Color) {
	c.Chomper(at, 8, 0, 0.8, color)
}
func ghostMark(c *canvas.Canvas, at canvas.Point, color canvas.Color) {
	Ghost(c, at, 8, canvas.Point{}, color)
}

// GoalMark is a goal in a legend.
func GoalMark(c *canvas.Canvas, at canvas.Point, _ canvas.Color) { Target(c, at, 9) }

func waterMark(c *canvas.Canvas, at canvas.Point, color canvas.Color) {
	canvas.Filled(c, at, color)
	wave(c, at, 10, c.Water)
}
