package mazeview

import (
	"fmt"
	"math"
	"slices"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
)

// TerrainColor returns the flat colour of a terrain.
func TerrainColor(t *canvas.Theme, terrain grid.Terrain) canvas.Color {
	switch terrain {
	case grid.Shallow:
		return t.Tint(t.Water, 0.26)
	case grid.Deep:
		return t.Tint(t.Water, 0.45)
	case grid.Sea:
		return t.Tint(t.Wall, 0.3)
	case grid.Wall:
		return t.Tint(t.Wall, 0.62)
	}
	return t.Background
}

// WaterKeys returns the legend for a maze's water, with its costs.
func WaterKeys(t *canvas.Theme, m *grid.Maze) []canvas.Key {
	var keys []canvas.Key
	add := func(water grid.Terrain, name string) {
		if slices.Contains(m.Terrain, water) {
			label := fmt.Sprintf("%s, costs %d", name, water.Cost())
			key := canvas.Key{Mark: waterMark, Color: TerrainColor(t, water), Label: label, Vital: true}
			if t.Colorless {
				key.Mark = wavesMark(water)
			}
			keys = append(keys, key)
		}
	}
	add(grid.Shallow, "shallow")
	add(grid.Deep, "deep")
	return keys
}

// Below these sizes of cell, in pixels, a detail would cost more than it shows.
const (
	smallestTiled   = 18
	smallestRippled = 18
)

// The parts of a cell's side.
const (
	tileSide      = 0.955
	tileCorner    = 0.11
	roomForNumber = 0.29 // from the middle to a wave
)

// drawFloor draws the floor and the water, as tiles in two shades so that they can be counted.
func drawFloor(c *canvas.Canvas, b Board) {
	lighter, darker := floorColors(&c.Theme)
	tiled := b.Size >= smallestTiled
	if !tiled {
		c.Fill(b.bounds().Inset(b.Size/4, b.Size/4).Intersect(b.Area), 0, darker)
	}

	b.Each(func(cell grid.Cell) {
		terrain := b.Terrain[cell]
		isDrawn := terrain == grid.Floor && !tiled
		if terrain == grid.Wall || isDrawn {
			return
		}

		color := lighter
		if x, y := b.XY(cell); terrain != grid.Floor {
			color = TerrainColor(&c.Theme, terrain)
		} else if (x+y)%2 == 1 {
			color = darker
		}
		c.Fill(b.tile(c, cell), b.Size*tileCorner, color)
	})
}

func floorColors(t *canvas.Theme) (lighter, darker canvas.Color) {
	hue := canvas.Mix(t.Wall, t.Dim, 0.3)
	return t.Tint(hue, 0.17), t.Tint(hue, 0.125)
}

// tile returns a cell less its gaps, which are whole pixels so that they all look alike.
func (b Board) tile(c *canvas.Canvas, cell grid.Cell) canvas.Rect {
	gap := wholePixels(c, b.Size*(1-tileSide))
	r := c.Snap(b.Square(cell, 1).Moved(canvas.Pt(gap/2, gap/2)))
	return canvas.Rc(r.X, r.Y, r.W-gap, r.H-gap)
}

// wholePixels rounds a width to one or more of the device's pixels.
func wholePixels(c *canvas.Canvas, width float64) float64 {
	return max(math.Round(width*c.Scale), 1) / c.Scale
}

// drawRipples tells the depths apart without colour: one wave or two.
// Each is off the middle of its cell by a part of the side.
func drawRipples(c *canvas.Canvas, b Board, offMiddle float64) {
	offset := canvas.Pt(0, b.Size*offMiddle)
	width := b.Size * 0.44
	color := canvas.Mix(c.Water, c.Text, 0.25)
	b.Each(func(cell grid.Cell) {
		terrain := b.Terrain[cell]
		if terrain == grid.Deep {
			wave(c, b.Centre(cell).Sub(offset), width, color)
		}
		if terrain == grid.Deep || terrain == grid.Shallow {
			wave(c, b.Centre(cell).Add(offset), width, color)
		}
	})
}
