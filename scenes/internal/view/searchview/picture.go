package searchview

import (
	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
)

// Picture draws a state's blocks in a square.
func Picture(c *canvas.Canvas, r canvas.Rect, blocks []lab.Block, opacity float64) {
	for _, b := range blocks {
		box := canvas.Rc(r.X+b.X*r.W, r.Y+b.Y*r.H, b.W*r.W, b.H*r.H)
		color, ink := [...]canvas.Color{c.Line, c.Explored, c.Frontier, c.Goal}[b.Tone%4], c.Background
		if b.Tone == lab.Grey {
			ink = c.Text
		}
		c.Glide(box, min(box.W, box.H)/4, canvas.Fade(color, opacity))
		if b.Text != "" && box.H >= 8 {
			c.Label(box.Centre(), canvas.Font(min(box.H*0.8, 22), canvas.Fade(ink, opacity)).In(canvas.Bold), b.Text)
		}
	}
}

// drawPicture draws a node as its state, in a frame that tells its fate.
func drawPicture(c *canvas.Canvas, r canvas.Rect, blocks []lab.Block, fate search.Fate, current, lit bool) {
	fill, edge, width, opacity := c.Tint(c.Explored, 0.16), c.Tint(c.Explored, 0.5), 1.0, 1.0
	switch {
	case fate == search.Goal:
		edge, width = c.Goal, 3
	case current:
		edge, width = c.Accent, 3
	case fate == search.Waiting:
		fill, edge, width = c.Background, c.Frontier, 2
	case fate >= search.Replaced:
		fill, edge, opacity = c.Background, canvas.Fade(c.Pruned, 0.6), 0.35
	}
	if lit {
		c.Outline(r.Inset(-4, -4), r.H/8+4, 2, c.Text)
	}
	c.Fill(r, r.H/8, fill)
	c.Outline(r, r.H/8, width, edge)
	Picture(c, r.Inset(r.H/9, r.H/9), blocks, opacity)
}
