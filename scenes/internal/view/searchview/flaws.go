package searchview

import (
	"math"

	"searchlab/game/run"
	"searchlab/scenes/internal/canvas"
)

// Flaws marks where an audit found fault, given the radius of a place and where each one is drawn.
func Flaws(c *canvas.Canvas, a run.Audit, radius float64, where func(place int) (canvas.Point, bool)) {
	if v := a.Violation; v != nil {
		from, fromShown := where(v.Places[0])
		to, toShown := where(v.Places[1])
		if fromShown && toShown {
			markViolation(c, from, to)
		}
	}
	if place, found := a.InadmissibleAt(); found {
		if at, shown := where(place); shown {
			markState(c, at, radius)
		}
	}
}

// markViolation draws an arrow beside the move on which h falls too far, clear of the move's cost.
func markViolation(c *canvas.Canvas, from, to canvas.Point) {
	const furthestAside, width, headLength, headBase = 18, 5, 14, 16
	const tail, neck, head = 0.3, 0.62, 0.68 // of the way along
	move := to.Sub(from)
	aside := canvas.Polar(min(move.Len()/4, furthestAside), move.Angle()-math.Pi/2)
	from, to = from.Add(aside), to.Add(aside)

	c.Segment(from.Lerp(to, tail), from.Lerp(to, neck), width, c.Pruned)
	c.Wedge(from.Lerp(to, head), headLength, headBase, move.Angle(), 0, c.Pruned)
}

// markState rings a place, with a badge at its upper right.
func markState(c *canvas.Canvas, at canvas.Point, radius float64) {
	const ringReach, ringWidth, badgeRadius, badgeAngle = 5, 3, 9, -0.8
	badge := at.Add(canvas.Polar(radius+ringReach-1, badgeAngle))
	c.Ring(at, radius+ringReach, ringWidth, c.Pruned)
	c.Disc(badge, badgeRadius, c.Pruned)
	c.Label(badge, canvas.Font(canvas.BodyText, c.Background).In(canvas.Bold), "!")
}
