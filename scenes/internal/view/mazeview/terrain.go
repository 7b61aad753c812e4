package mazeview

import (
	"fmt"
	"image"
	"math"
	"slices"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
)

// TerrainColor returns the flat colour of a terrain.
func TerrainColor(t *canvas.Theme, terrain grid.Terrain) canvas.Color {
	switch terrain {
	case grid.Shallow:
		return t.Tint(t.Water, 0.16)
	case grid.Deep:
		return t.Tint(t.Water, 0.38)
	case grid.Sea:
		return t.Tint(t.Wall, 0.25)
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
			keys = append(keys, canvas.Key{Mark: waterMark, Color: TerrainColor(t, water), Label: label})
		}
	}
	add(grid.Shallow, "shallow")
	add(grid.Deep, "deep")
	return keys
}

// Water fills the cells that are neither floor nor wall.
func Water(c *canvas.Canvas, b Board) {
	b.Each(func(cell grid.Cell) {
		if t := b.Terrain[cell]; t != grid.Floor && t != grid.Wall {
			c.Fill(b.Square(cell, 1), 0, TerrainColor(&c.Theme, t))
		}
	})
}

// Ripples tell the depths apart without colour: one wave or two.
func Ripples(c *canvas.Canvas, b Board) {
	if b.Size < 18 {
		return
	}
	b.Each(func(cell grid.Cell) {
		switch t := b.Terrain[cell]; t {
		case grid.Deep:
			wave(c, b.Centre(cell).Sub(canvas.Pt(0, b.Size*0.3)), b.Size*0.44, c.Water)
			fallthrough
		case grid.Shallow:
			wave(c, b.Centre(cell).Add(canvas.Pt(0, b.Size*0.3)), b.Size*0.44, c.Water)
		}
	})
}

// Walls draws tubes: every run of wall in the outline's colour, and then again, thinner, in the fill's.
func Walls(c *canvas.Canvas, b Board) {
	runs := wallRuns(b)
	half := b.Size * 0.25
	edge := max(math.Round(b.Size*0.06*c.Scale), 1) / c.Scale // It is a whole number of pixels.
	for _, r := range runs {
		c.Fill(r.Inset(-half, -half), half, c.Wall)
	}
	for _, r := range runs {
		c.Fill(c.Snap(r.Inset(-half, -half)).Inset(edge, edge), half-edge, c.Tint(c.Wall, 0.14))
	}

	if unwalled := b.Open(0) || b.Open(b.At(b.W-1, b.H-1)); unwalled { // A line shows where it ends.
		whole := canvas.Rc(b.Origin.X, b.Origin.Y, float64(b.W)*b.Size, float64(b.H)*b.Size)
		c.Outline(whole.Inset(-1, -1), 6, 1, c.Line)
	}
}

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
