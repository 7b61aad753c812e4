package mazeview

import (
	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
)

// Ground draws what never moves: the floor, the water and the walls. The board must be Detailed.
func Ground(c *canvas.Canvas, b Board) {
	Water(c, b)
	Ripples(c, b)
	Walls(c, b)
}

// Pellet draws one that is waiting to be eaten.
func Pellet(c *canvas.Canvas, b Board, cell grid.Cell) {
	c.Disc(b.Centre(cell), max(b.Size*0.105, 1.8), c.Pellet)
}

// Capsule draws one that is waiting to be eaten.
func Capsule(c *canvas.Canvas, b Board, cell grid.Cell) {
	tilt := canvas.Pt(b.Size, -b.Size).Mul(0.09)
	c.Segment(b.Centre(cell).Sub(tilt), b.Centre(cell).Add(tilt), b.Size*0.32, c.Pellet)
}

// OwnWall draws a wall that the player has placed, on a cell that the board has as floor.
// It thumps down as landed goes from 0 to 1.
func OwnWall(c *canvas.Canvas, b Board, cell grid.Cell, landed float64) {
	square := b.Square(cell, 0.8+0.4*(1-landed))
	c.Fill(square, square.W/5, c.Agent)
}

// Plan draws the route that a character has in mind, from a point through some cells.
// Each lane runs a little to one side, so that several routes can share a passage.
func Plan(c *canvas.Canvas, b Board, from canvas.Point, route []grid.Cell, lane int, color canvas.Color) {
	aside := canvas.Pt(1, 1).Mul(b.Size * 0.06 * float64(lane))
	Trail(b, from, route, func(start, end canvas.Point) {
		c.Segment(start.Add(aside), end.Add(aside), b.Size*0.12, c.Tint(color, 0.5))
	})
}

// Between returns where something is that is gliding from one cell to the next, as glide goes from 0 to 1.
// What has jumped further than that is at its new cell at once.
func (b Board) Between(from, to grid.Cell, glide float64) canvas.Point {
	return glideBetween(b, from, to, glide)
}

// Facing returns the unit vector of a direction, or zero for Stay.
func Facing(d grid.Dir) canvas.Point { return heading(d) }
