// Package mazeview draws mazes, and games of the Arcade on them.
package mazeview

import (
	"image"
	"math"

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
	return placeOn(m, area, camera.Apply(fit))
}

// Fill makes a maze as large as an area allows, however few cells it has.
func Fill(m *grid.Maze, area canvas.Rect) Board {
	return placeOn(m, area, area.Fit(float64(m.W), float64(m.H)))
}

func placeOn(m *grid.Maze, area, bounds canvas.Rect) Board {
	size := max(bounds.W/float64(m.W), 1e-3)
	return Board{Maze: m, Area: area, Origin: canvas.Pt(bounds.X, bounds.Y), Size: size}
}

// Aspect returns a maze's width over its height.
func Aspect(m *grid.Maze) float64 { return float64(m.W) / float64(m.H) }

func (b Board) adjacent(from, to grid.Cell) bool {
	dx, dy := b.Offset(from, to)
	return dx+dy == 1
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

// bounds returns the whole maze's rectangle.
func (b Board) bounds() canvas.Rect {
	return canvas.Rc(b.Origin.X, b.Origin.Y, float64(b.W)*b.Size, float64(b.H)*b.Size)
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
