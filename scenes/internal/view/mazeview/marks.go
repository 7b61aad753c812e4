package mazeview

import (
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/castview"
)

// Target draws a goal.
func Target(c *canvas.Canvas, at canvas.Point, radius float64) {
	c.Ring(at, radius, max(radius*0.18, 1.5), c.Goal)
	c.Disc(at, radius*0.42, c.Goal)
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
	castview.DrawIn(c, at, 8, "", castview.Pose{}, color)
}

// GoalMark is a goal in a legend.
func GoalMark(c *canvas.Canvas, at canvas.Point, _ canvas.Color) { Target(c, at, 9) }

func waterMark(c *canvas.Canvas, at canvas.Point, color canvas.Color) {
	canvas.Filled(c, at, color)
	wave(c, at, 10, c.Water)
}
