package castview

import (
	"math"

	"searchlab/scenes/internal/canvas"
)

// drawPlayer draws the chomper, which bites once in each cell and arrives with its mouth open.
func drawPlayer(c *canvas.Canvas, at canvas.Point, radius float64, pose Pose, color canvas.Color) {
	const widest, gaping = 0.85, 1.05
	angle := pose.Facing.Angle()
	open := widest * math.Abs(math.Cos(math.Pi*pose.Stride))
	if pose.Scared {
		open = gaping
		color = canvas.Mix(color, pale, 0.6)
	}

	if pose.Shadow {
		c.Chomper(at, radius, angle, open, color)
		return
	}
	p := newPen(c, at, radius, color)
	rim := rimWidth(radius)
	c.Chomper(at, radius+rim, angle, open, p.rim().color)
	c.Chomper(at.Sub(canvas.Polar(rim/2, angle)), radius-rim/2, angle, open+0.04, color)

	// The eye stays above the mouth, whether the player goes left or right.
	fromMouth := -1.42
	if pose.Facing.X < 0 {
		fromMouth = -fromMouth
	}
	eye := canvas.Polar(0.55, angle+fromMouth)
	if pose.Scared {
		c.Cross(p.point(eye), radius*0.13, max(radius*0.1, 1), ink)
		return
	}
	pose.Facing = canvas.Polar(1, angle)
	p.eye(eye, 0.23, pose)
}
