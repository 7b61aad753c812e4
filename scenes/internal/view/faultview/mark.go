package faultview

import (
	"searchlab/game/homework"
	"searchlab/scenes/internal/canvas"
)

// Mark shows a verdict by its shape as well as its colour.
func Mark(c *canvas.Canvas, at canvas.Point, verdict homework.Verdict) {
	const stroke = 2
	sign := func(text string, ink canvas.Color) {
		c.Label(at, canvas.Font(canvas.CaptionText, ink).In(canvas.Bold), text)
	}

	switch verdict {
	case homework.Right:
		corner := at.Add(canvas.Pt(-1, 4))
		c.Segment(at.Add(canvas.Pt(-5, 0)), corner, stroke, c.Goal)
		c.Segment(corner, at.Add(canvas.Pt(6, -5)), stroke, c.Goal)
	case homework.Wrong:
		c.Cross(at, 4.5, stroke, c.Pruned)
	case homework.Wasteful:
		sign("!", c.Frontier)
	case homework.Untested:
		sign("?", c.Accent)
	case homework.Missing:
		c.Segment(at.Add(canvas.Pt(-4, 0)), at.Add(canvas.Pt(4, 0)), stroke, c.Dim)
	}
}
