package mazeview

import (
	"math"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
)

// Ground draws what never moves: the floor, the water and the walls. The board must be Detailed.
func Ground(c *canvas.Canvas, b Board) { ShadedGround(c, b, func() {}) }

// ShadedGround is Ground with some shading, which lies on the tiles and under the waves and the walls.
func ShadedGround(c *canvas.Canvas, b Board, shade func()) {
	if c.Colorless {
		shade()
		drawOnPaper(c, b, roomForNumber)
		return
	}

	drawFloor(c, b)
	shade()
	if b.Size >= smallestRippled {
		drawRipples(c, b, roomForNumber)
	}
	drawWalls(c, b)
}

// Shade colours a cell's tile. The colour is usually faded, so that water shows through it.
func Shade(c *canvas.Canvas, b Board, cell grid.Cell, color canvas.Color) {
	c.Fill(b.tile(c, cell), b.Size*tileCorner, color)
}

// Food draws the pellets and capsules that are among the board's own items.
func Food(c *canvas.Canvas, b Board) {
	b.Each(func(cell grid.Cell) {
		switch b.Items[cell] {
		case grid.Pellet:
			Pellet(c, b, cell)
		case grid.Capsule:
			Capsule(c, b, cell)
		}
	})
}

// Pellet draws one that is waiting to be eaten.
func Pellet(c *canvas.Canvas, b Board, cell grid.Cell) {
	glow(c, b, cell, 0.21)
	c.Disc(b.Centre(cell), max(b.Size*0.115, 1.8), c.Pellet)
}

// Capsule draws one that is waiting to be eaten.
func Capsule(c *canvas.Canvas, b Board, cell grid.Cell) {
	at := b.Centre(cell)
	tilt := canvas.Pt(b.Size, -b.Size).Mul(0.09)
	glow(c, b, cell, 0.39)
	c.Segment(at.Sub(tilt), at.Add(tilt), b.Size*0.32, c.Pellet)

	across := canvas.Pt(b.Size, b.Size).Mul(0.1)
	c.Segment(at.Sub(across), at.Add(across), b.Size*0.04, c.Tint(c.Pellet, 0.4))
}

// glow draws the light round something to eat, as far as a part of a cell's side.
func glow(c *canvas.Canvas, b Board, cell grid.Cell, reach float64) {
	if b.Size >= smallestTiled && !c.Colorless {
		c.Disc(b.Centre(cell), b.Size*reach, canvas.Fade(c.Agent, 0.15))
	}
}

// OwnWall draws a wall that the player has placed, on a cell that the board has as floor.
// It thumps down as landed goes from 0 to 1: it falls, and then squashes and raises dust.
func OwnWall(c *canvas.Canvas, b Board, cell grid.Cell, landed float64) {
	const touchdown, side, drop, mostSquash = 0.45, 0.88, 0.7, 0.16
	falling := min(max(landed, 0)/touchdown, 1)
	settling := canvas.Clamp((landed-touchdown)/(1-touchdown), 0, 1)
	corner := b.Size * wallCorner

	c.Glide(b.Square(cell, side*falling), corner*falling, canvas.Fade(shadow(), 0.25))
	if settling > 0 && settling < 1 {
		dust := canvas.Fade(c.Text, 0.6*(1-settling))
		c.Halo(b.Square(cell, side), corner, b.Size*0.4*settling, b.Size*0.06, dust)
	}

	squash := b.Size * mostSquash * 4 * settling * (1 - settling)
	height := b.Size * drop * (1 - falling*falling)
	block := b.Square(cell, side).Inset(-squash/2, squash/2).Moved(canvas.Pt(0, squash/2-height))
	c.Glide(block, corner, c.Tint(c.Text, 0.62))

	block.H -= b.Size * wallHeight
	c.Glide(block, corner, c.Text)
	c.Ring(block.Centre(), b.Size*0.17, max(b.Size*0.05, 1), c.Tint(c.Text, 0.62))
}

// Plan draws the route that a character has in mind, from a point through some cells, as a soft band.
// Lane 0 is the middle of a passage and the others lie to its sides, so that several routes can share it.
func Plan(c *canvas.Canvas, b Board, from canvas.Point, route []grid.Cell, lane int, color canvas.Color) {
	lanes := [...]float64{0, 1, -1, 2, -2}
	width := max(b.Size*0.12, 1.5)
	aside := canvas.Pt(width, width).Mul(lanes[max(lane, 0)%len(lanes)])
	color = canvas.Fade(color, 0.45)

	Trail(b, from, route, func(start, end canvas.Point) {
		band(c, start.Add(aside), end.Add(aside), width, color)
	})
}

// band draws one stretch of a see-through line. It leaves the square at its start to the stretch before,
// since the line would be darker wherever two overlapped.
func band(c *canvas.Canvas, start, end canvas.Point, width float64, color canvas.Color) {
	const tiny = 1e-6
	along := end.Sub(start)
	across, down := math.Abs(along.X), math.Abs(along.Y)
	if along.Len() < tiny {
		return
	}
	if isSlanted := across > tiny && down > tiny; isSlanted {
		c.Segment(start, end, width, color)
		return
	}

	middle := start.Lerp(end, 0.5+width/2/along.Len())
	if across > down {
		c.Fill(middle.Around(across, width), 0, color)
	} else {
		c.Fill(middle.Around(width, down), 0, color)
	}
}

// Between returns where something is that is gliding from one cell to the next, as glide goes from 0 to 1.
// What has jumped further than that is at its new cell at once.
func (b Board) Between(from, to grid.Cell, glide float64) canvas.Point {
	if !b.adjacent(from, to) {
		return b.Centre(to)
	}
	return b.Centre(from).Lerp(b.Centre(to), glide)
}

// Facing returns the unit vector of a direction, or zero for Stay.
func Facing(d grid.Dir) canvas.Point {
	dx, dy := d.Delta()
	return canvas.Pt(float64(dx), float64(dy))
}
