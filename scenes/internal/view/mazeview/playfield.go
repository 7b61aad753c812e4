package mazeview

import (
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
)

// drawPlayfield draws all that does not move: the board, its food, and the cells that a search looked at.
func drawPlayfield(c *canvas.Canvas, b Board, pixels *Bitmap, t *play.Thought, s arcade.State) {
	strength := 0.18
	if t.Repair {
		strength = 0.5 // The cells of a repair are few, and they are what there is to see.
	}
	if !b.Detailed() {
		plotPlayfield(c, b, pixels, t.Cells, c.Tint(c.Explored, strength+0.07), s)
		return
	}

	ShadedGround(c, b, func() {
		for _, cell := range t.Cells {
			Shade(c, b, cell, canvas.Fade(c.Explored, strength))
		}
	})

	c.Ring(b.Centre(b.Start), b.Size*0.3, max(b.Size*0.04, 1), c.Dim)
	for _, g := range s.Ghosts {
		c.Outline(b.Square(g.Home, 0.5), b.Size*0.12, 1, canvas.Fade(c.Dim, 0.6))
	}
	drawFood(c, b, s)
}

func drawFood(c *canvas.Canvas, b Board, s arcade.State) {
	b.Each(func(cell grid.Cell) {
		if s.Pellets.Has(cell) {
			Pellet(c, b, cell)
		}
		if s.Capsules.Has(cell) {
			Capsule(c, b, cell)
		}
	})
}

// plotPlayfield is drawPlayfield for a board whose cells are pixels.
func plotPlayfield(
	c *canvas.Canvas, b Board, pixels *Bitmap, searched []grid.Cell, searchedColor canvas.Color, s arcade.State,
) {
	pixels.Fill(c, b, nil, nil)
	for _, cell := range searched {
		pixels.Plot(b, cell, searchedColor)
	}
	for cell := range s.Pellets.All() {
		pixels.Plot(b, cell, pelletPixel(c))
	}
	for cell := range s.Capsules.All() {
		pixels.Plot(b, cell, c.Text)
	}
	pixels.Draw(c, b)
}

func pelletPixel(c *canvas.Canvas) canvas.Color { return c.Tint(c.Pellet, 0.55) }
