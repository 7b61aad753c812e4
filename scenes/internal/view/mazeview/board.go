// Package mazeview draws mazes, and games of the Arcade on them.
package mazeview

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
)

// A Board is a maze placed on a canvas.
type Board struct {
	*grid.Maze
	Area   canvas.Rect  // what can be seen of it
	Origin canvas.Point // the corner of cell 0,0
	Size   float64      // of a cell
}

// Place fits a maze into an area, and then moves it by a camera.
func Place(m *grid.Maze, area canvas.Rect, camera canvas.Camera) Board {
	const largestCell = 72
	w, h := float64(m.W), float64(m.H)
	fit := area.Fit(w, h)
	if fit.W > w*largestCell {
		fit = area.Centre().Around(w*largestCell, h*largestCell)
	}
	r := camera.Apply(fit)
	return Board{m, area, canvas.Pt(r.X, r.Y), max(r.W/w, 1e-3)}
}

// Centre returns the middle of a cell.
func (b Board) Centre(c grid.Cell) canvas.Point {
	x, y := b.XY(c)
	return b.centre(x, y)
}

func (b Board) centre(x, y int) canvas.Point {
	return b.Origin.Add(canvas.Pt(float64(x)+0.5, float64(y)+0.5).Mul(b.Size))
}

// Square returns a fraction of a cell, about its middle.
func (b Board) Square(c grid.Cell, fraction float64) canvas.Rect {
	return b.Centre(c).Around(b.Size*fraction, b.Size*fraction)
}

// Locate returns the column and row under a point, which may be outside the maze.
func (b Board) Locate(p canvas.Point) (x, y int) {
	p = p.Sub(b.Origin).Mul(1 / b.Size)
	return int(math.Floor(p.X)), int(math.Floor(p.Y))
}

// Detailed reports whether cells are large enough to draw as shapes.
// Below that they are pixels, which keeps the cost of a frame bounded.
func (b Board) Detailed() bool { return b.Size >= 10 }

// visible returns the columns and rows that can be seen.
func (b Board) visible() image.Rectangle {
	x0, y0 := b.Locate(canvas.Pt(b.Area.X, b.Area.Y))
	x1, y1 := b.Locate(canvas.Pt(b.Area.Right(), b.Area.Bottom()))
	return image.Rect(x0-1, y0-1, x1+2, y1+2).Intersect(image.Rect(0, 0, b.W, b.H))
}

// Each calls f for the visible cells.
func (b Board) Each(f func(grid.Cell)) {
	v := b.visible()
	for y := v.Min.Y; y < v.Max.Y; y++ {
		for x := v.Min.X; x < v.Max.X; x++ {
			f(b.At(x, y))
		}
	}
}

// TerrainColor returns the flat colour of a terrain.
func TerrainColor(t *canvas.Theme, terrain grid.Terrain) canvas.Color {
	return [...]canvas.Color{t.Background, t.Tint(t.Water, 0.16), t.Tint(t.Water, 0.38),
		t.Tint(t.Wall, 0.25), t.Tint(t.Wall, 0.62)}[terrain]
}

// WaterKeys returns the legend for a maze's water, with its costs.
func WaterKeys(t *canvas.Theme, m *grid.Maze) []canvas.Key {
	var keys []canvas.Key
	for terrain, name := range []string{grid.Shallow: "shallow", grid.Deep: "deep"} {
		if terrain := grid.Terrain(terrain); name != "" && slices.Contains(m.Terrain, terrain) {
			keys = append(keys, canvas.Key{Mark: waterMark, Color: TerrainColor(t, terrain), Label: name + ", costs " + string(rune('0'+terrain.Cost()))})
		}
	}
	return keys
}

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

// Walls draws tubes: every run of wall in the outline's colour, and then again,
// thinner, in the fill's.
func Walls(c *canvas.Canvas, b Board) {
	v := b.visible()
	wall := func(x, y int) bool { return image.Pt(x, y).In(v) && b.Terrain[y*b.W+x] == grid.Wall }
	var runs []canvas.Rect
	// scan finds the runs along dx,dy of cells where test holds.
	scan := func(dx, dy, depth int, test func(x, y int) bool) {
		for y := v.Min.Y; y < v.Max.Y; y++ {
			for x := v.Min.X; x < v.Max.X; x++ {
				if !test(x, y) || test(x-dx, y-dy) {
					continue
				}
				n := 0
				for test(x+(n+1)*dx, y+(n+1)*dy) {
					n++
				}
				if alone := dx == 1 && !wall(x, y-1) && !wall(x, y+1); n > 0 || alone {
					from := b.centre(x, y)
					runs = append(runs, canvas.Rc(from.X, from.Y, float64(n*dx)*b.Size, float64(n*dy+depth)*b.Size))
				}
			}
		}
	}
	scan(1, 0, 0, wall)
	scan(0, 1, 0, wall)
	scan(1, 0, 1, func(x, y int) bool { return wall(x, y) && wall(x, y+1) }) // the insides of blocks

	half, edge := b.Size*0.25, max(math.Round(b.Size*0.06*c.Scale), 1)/c.Scale
	for _, r := range runs {
		c.Fill(r.Inset(-half, -half), half, c.Wall)
	}
	for _, r := range runs {
		c.Fill(c.Snap(r.Inset(-half, -half)).Inset(edge, edge), half-edge, c.Tint(c.Wall, 0.14))
	}
	if corner := b.At(b.W-1, b.H-1); b.Open(0) || b.Open(corner) { // show where an unwalled maze ends
		c.Outline(canvas.Rc(b.Origin.X, b.Origin.Y, float64(b.W)*b.Size, float64(b.H)*b.Size).Inset(-1, -1), 6, 1, c.Line)
	}
}

// A Bitmap draws a board a pixel a cell, or a pixel for several.
type Bitmap struct {
	img    *image.RGBA
	cells  image.Rectangle
	stride int
	sum    uint32
}

func pack(c canvas.Color) uint32 { return binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, 255}) }

// Fill colours each cell by palette[shades[cell]], or by its terrain where that shade is 0.
func (m *Bitmap) Fill(c *canvas.Canvas, b Board, shades []uint8, palette []canvas.Color) {
	m.cells, m.stride, m.sum = b.visible(), max(int(1/b.Size), 1), 0
	size := m.cells.Size().Add(image.Pt(m.stride-1, m.stride-1)).Div(m.stride)
	if m.img == nil || m.img.Rect.Size() != size {
		m.img = image.NewRGBA(image.Rectangle{Max: size})
	}
	var colors [256]uint32
	const terrains = int(grid.Wall) + 1
	for t := range terrains {
		colors[t] = pack(TerrainColor(&c.Theme, grid.Terrain(t)))
	}
	for i, color := range palette {
		colors[terrains+i] = pack(color)
	}
	pix, sum := m.img.Pix, uint32(0)
	for y := m.cells.Min.Y; y < m.cells.Max.Y; y += m.stride {
		for cell, end := y*b.W+m.cells.Min.X, y*b.W+m.cells.Max.X; cell < end; cell += m.stride {
			index := uint8(b.Terrain[cell])
			if shades != nil && shades[cell] != 0 {
				index = shades[cell] + uint8(terrains)
			}
			binary.LittleEndian.PutUint32(pix, colors[index])
			pix, sum = pix[4:], sum*31+colors[index]
		}
	}
	m.sum = sum
}

func (m *Bitmap) Plot(b Board, cell grid.Cell, color canvas.Color) {
	if x, y := b.XY(cell); image.Pt(x, y).In(m.cells) {
		binary.LittleEndian.PutUint32(m.img.Pix[m.img.PixOffset((x-m.cells.Min.X)/m.stride,
			(y-m.cells.Min.Y)/m.stride):], pack(color))
		m.sum = m.sum*31 + uint32(cell) + pack(color)
	}
}

func (m *Bitmap) Draw(c *canvas.Canvas, b Board) {
	if size := m.img.Rect.Size().Mul(m.stride); size.X > 0 && size.Y > 0 {
		corner := b.Origin.Add(canvas.Pt(float64(m.cells.Min.X), float64(m.cells.Min.Y)).Mul(b.Size))
		r := canvas.Rc(corner.X, corner.Y, float64(size.X)*b.Size, float64(size.Y)*b.Size)
		c.Bitmap(r, m.img, m.sum)
		c.Outline(r.Inset(-1, -1), 0, 1, c.Line)
	}
}

// Trail joins cells with as few segments as it can.
func Trail(b Board, from canvas.Point, cells []grid.Cell, segment func(a, b canvas.Point)) {
	for i, cell := range cells {
		if i == 0 || i+1 == len(cells) || cells[i+1]-cell != cell-cells[i-1] {
			segment(from, b.Centre(cell))
			from = b.Centre(cell)
		}
	}
}

func heading(d grid.Dir) canvas.Point {
	dx, dy := d.Delta()
	return canvas.Pt(float64(dx), float64(dy))
}
