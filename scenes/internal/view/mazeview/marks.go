package mazeview

import (
	"math"

	"searchlab/scenes/internal/canvas"
)

// Target draws a goal.
func Target(c *canvas.Canvas, at canvas.Point, radius float64) {
	c.Ring(at, radius, max(radius*0.18, 1.5), c.Goal)
	c.Disc(at, radius*0.42, c.Goal)
}

// ghost draws one that looks along a unit vector. Its body tells its search, so that colour need not.
func ghost(
	c *canvas.Canvas, at canvas.Point, r float64, look canvas.Point, color canvas.Color, search string,
) {
	head := at.Sub(canvas.Pt(0, r*0.22))
	switch search {
	case "bfs": // a ripple
		c.Disc(head, r*0.66, color)
		c.Ring(head, r*0.95, r*0.16, color)
	case "dfs": // a drill
		c.Wedge(at.Add(canvas.Pt(0, r*0.1)), r*2, r*2.1, math.Pi/2, 0, color)
	case "ucs": // a weight
		c.Glide(head.Around(r*1.7, r*1.7), r*0.1, color)
	case "ids": // ever wider layers
		for i := range 3 {
			c.Glide(head.Add(canvas.Pt(0, r*0.6*float64(i-1))).Around(r*0.7*float64(i+1), r*0.62), 0, color)
		}
	case "greedy": // an arrowhead
		c.Wedge(head.Sub(canvas.Pt(0, r*0.1)), r*1.8, r*2.2, -math.Pi/2, 0, color)
	case "astar", "idastar": // a star, of five points or four
		points := map[string]float64{"astar": 5, "idastar": 4}[search]
		for i := range int(points) {
			angle := 2*math.Pi*float64(i)/points - math.Pi/2
			c.Wedge(head.Add(canvas.Polar(r*0.6, angle)), r*1.2, r*1.1, angle, 0, color)
		}
	default: // a jellyfish
		c.Glide(head.Around(2*r, r*1.52), r*0.72, color)
		for _, x := range []float64{-0.6, 0, 0.6} {
			root := at.Add(canvas.Pt(x*r, r*0.3))
			tip := at.Add(canvas.Pt((x*1.15-look.X*0.22)*r, r*0.86))
			c.Segment(root, tip, r*0.34, color)
		}
	}

	eye := at.Add(canvas.Pt(0, -r*0.24)).Add(look.Mul(r * 0.14))
	c.Disc(eye, r*0.42, canvas.Light().Panel)
	c.Disc(eye.Add(look.Mul(r*0.16)), r*0.21, c.Ink)
}

func wave(c *canvas.Canvas, at canvas.Point, width float64, color canvas.Color) {
	point := func(i int) canvas.Point {
		upOrDown := float64(i%2*2 - 1)
		return at.Add(canvas.Pt(float64(i-2)*width/4, upOrDown*width/11))
	}
	for i := range 4 {
		c.Segment(point(i), point(i+1), max(width/11, 1), color)
	}
}

func agentMark(c *canvas.Canvas, at canvas.Point, color canvas.Color) {
	c.Chomper(at, 8, 0, 0.8, color)
}

func ghostMark(c *canvas.Canvas, at canvas.Point, color canvas.Color) {
	ghost(c, at, 8, canvas.Point{}, color, "")
}

// GoalMark is a goal in a legend.
func GoalMark(c *canvas.Canvas, at canvas.Point, _ canvas.Color) { Target(c, at, 9) }

func waterMark(c *canvas.Canvas, at canvas.Point, color canvas.Color) {
	canvas.Filled(c, at, color)
	wave(c, at, 10, c.Water)
}
