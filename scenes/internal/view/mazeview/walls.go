package mazeview

import (
	"image"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
)

// The parts of a cell's side.
const (
	wallSide   = 0.86
	wallCorner = 0.2
	wallHeight = 0.13
	wallEdge   = 0.04
)

// drawWalls joins the walls into rounded blocks. It draws every run as a side, then higher up as an edge,
// and then a little smaller as a top, so that no edge shows where runs meet.
func drawWalls(c *canvas.Canvas, b Board) {
	runs := wallRuns(b)
	half := b.Size * wallSide / 2
	corner := b.Size * wallCorner
	edge := wholePixels(c, b.Size*wallEdge)

	var rise canvas.Point
	if b.Size >= smallestTiled {
		rise.Y = -b.Size * wallHeight / 2
		side := canvas.Mix(c.Tint(c.Wall, 0.5), shadow(), 0.32)
		for _, r := range runs {
			c.Fill(r.Inset(-half, -half).Moved(rise.Mul(-1)), corner, side)
		}
	}
	for _, r := range runs {
		c.Fill(r.Inset(-half, -half).Moved(rise), corner, c.Tint(c.Wall, 0.9))
	}
	for _, r := range runs {
		top := c.Snap(r.Inset(-half, -half).Moved(rise)).Inset(edge, edge)
		c.Fill(top, corner-edge, c.Tint(c.Wall, 0.52))
	}

	if unwalled := b.Open(0) || b.Open(b.At(b.W-1, b.H-1)); unwalled { // A line shows where it ends.
		c.Outline(b.bounds().Inset(-1, -1), canvas.RowCorner, 1, c.Line)
	}
}

// shadow is the colour that things darken towards, in any theme.
func shadow() canvas.Color { return canvas.Color{A: 255} }

// wallRuns returns rectangles between the centres of visible walls: rows, columns, and the insides of blocks.
func wallRuns(b Board) []canvas.Rect {
	v := b.visible()
	wall := func(x, y int) bool { return image.Pt(x, y).In(v) && b.Terrain[y*b.W+x] == grid.Wall }
	twoDeep := func(x, y int) bool { return wall(x, y) && wall(x, y+1) }

	// scan adds each run, along dx,dy, of cells that belong. A run reaches down by a further depth.
	var runs []canvas.Rect
	scan := func(dx, dy, depth int, belongs func(x, y int) bool) {
		for y := v.Min.Y; y < v.Max.Y; y++ {
			for x := v.Min.X; x < v.Max.X; x++ {
				if begins := belongs(x, y) && !belongs(x-dx, y-dy); !begins {
					continue
				}
				steps := 0
				for belongs(x+(steps+1)*dx, y+(steps+1)*dy) {
					steps++
				}
				inNoColumn := dx == 1 && !wall(x, y-1) && !wall(x, y+1)
				if steps > 0 || inNoColumn {
					from := b.centre(x, y)
					w, h := float64(steps*dx)*b.Size, float64(steps*dy+depth)*b.Size
					runs = append(runs, canvas.Rc(from.X, from.Y, w, h))
				}
			}
		}
	}
	scan(1, 0, 0, wall)
	scan(0, 1, 0, wall)
	scan(1, 0, 1, twoDeep)
	return runs
}
