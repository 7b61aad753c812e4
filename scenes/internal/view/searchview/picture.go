package searchview

import (
	"searchlab/game/run"
	"searchlab/scenes/internal/canvas"
)

// Picture draws a state's blocks in a square.
func Picture(c *canvas.Canvas, r canvas.Rect, blocks []run.Block, opacity float64) {
	const shortestLabelled, largestText = 8, 64
	tones := [...]canvas.Color{c.Line, c.Explored, c.Frontier, c.Goal, {}} // in the order of run.Tone
	for _, b := range blocks {
		box := canvas.Rc(r.X+b.X*r.W, r.Y+b.Y*r.H, b.W*r.W, b.H*r.H)
		corner := min(box.W, box.H, r.W/4) / 4
		c.Glide(box, corner, canvas.Fade(tones[int(b.Tone)%len(tones)], opacity))

		if b.Text != "" && box.H >= shortestLabelled {
			ink := c.Background
			if b.Tone == run.Grey || b.Tone == run.Clear {
				ink = c.Text
			}
			style := canvas.Font(min(box.H*0.8, largestText), canvas.Fade(ink, opacity)).In(canvas.Bold)
			c.Label(box.Centre(), style, b.Text)
		}
	}
}

// drawPicture draws a node as its state, in a frame that tells its fate.
func drawPicture(c *canvas.Canvas, r canvas.Rect, blocks []run.Block, l look) {
	explored, waiting := sideColors(c, l.backward)
	fill, edge := c.Background, c.Line
	if l.explored {
		fill, edge = c.Tint(explored, 0.2), c.Tint(explored, 0.6)
	}
	edgeWidth, opacity := 1.0, 1.0
	switch {
	case l.current:
		edge, edgeWidth = c.Accent, 3
	case l.waiting:
		edge, edgeWidth = waiting, 2
	case l.dropped:
		edge, opacity = canvas.Fade(c.Pruned, 0.6), 0.35
	}

	corner, padding := r.H/8, r.H/9
	if l.goal {
		c.Halo(r, corner, goalReach, goalWidth, c.Goal)
	}
	if l.lit {
		c.Halo(r, corner, litReach, litWidth, c.Text)
	}
	c.Fill(r, corner, fill)
	c.Outline(r, corner, edgeWidth, edge)
	Picture(c, r.Inset(padding, padding), blocks, opacity)
}

// pictured reports whether a state's picture says more than its name would.
func (t *Trace) pictured() bool { return t.Picture != nil && t.Problem.Maze == nil }
