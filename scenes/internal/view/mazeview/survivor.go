package mazeview

import (
	"searchlab/game/survivor"
	"searchlab/scenes/internal/canvas"
)

// drawSurvival shows the survivor's thinking: where the ghosts may soon be, and its ways out.
func drawSurvival(c *canvas.Canvas, b Board, agent canvas.Point, d *survivor.Decision) {
	for _, s := range d.Likely {
		c.Fill(b.Square(s.Cell, 0.8), b.Size*0.16, canvas.Fade(c.Pruned, 0.06+0.36*float64(s.Share)))
	}
	width := max(b.Size*0.075, 1.5)
	for _, way := range d.WaysOut {
		Trail(b, agent, way, func(from, to canvas.Point) { c.Segment(from, to, width, c.Accent) })
		c.Ring(b.Centre(way[len(way)-1]), b.Size*0.24, width, c.Accent)
	}
}

func survivalKeys(t *canvas.Theme) []canvas.Key {
	return []canvas.Key{
		{Mark: canvas.Solid, Color: t.Accent, Label: "way out"},
		{Mark: canvas.Filled, Color: t.Tint(t.Pruned, 0.4), Label: "ghost likely"},
	}
}
