package mazeview

import (
	"fmt"
	"math"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
)

// mostFigureCells is the most cells on a side of a maze that is drawn as a figure.
const mostFigureCells = 150

// Figure draws a maze for a printed page, with S at its start and G at each goal. The path may be nil.
func Figure(m *grid.Maze, path []grid.Cell) (canvas.Figure, error) {
	const smallestCell, largestCell = 12, 26
	const wavesOffMiddle = 0.14 // so that two waves are plainly in one cell
	if max(m.W, m.H) > mostFigureCells {
		return nil, fmt.Errorf("this maze is %d by %d, and a figure has room for at most %d cells on a side",
			m.W, m.H, mostFigureCells)
	}

	fitting := min(canvas.FigureWidth/float64(m.W), canvas.FigureHeight/float64(m.H))
	b := Board{Maze: m, Size: canvas.Clamp(math.Floor(fitting), smallestCell, largestCell)}
	b.Area = b.bounds()

	return func(c *canvas.Canvas) {
		drawOnPaper(c, b, wavesOffMiddle)
		for i := 1; i < len(path); i++ {
			c.Segment(b.Centre(path[i-1]), b.Centre(path[i]), max(b.Size/9, 2), c.Goal)
		}
		for _, cell := range m.Find(grid.Pellet) {
			c.Disc(b.Centre(cell), b.Size/6, c.Text)
		}
		for _, cell := range m.Find(grid.Goal) {
			drawLetter(c, b, cell, "G")
		}
		if m.Start != grid.Nowhere {
			drawLetter(c, b, m.Start, "S")
		}
	}, nil
}

func drawLetter(c *canvas.Canvas, b Board, cell grid.Cell, letter string) {
	style := canvas.Font(min(canvas.FigureText, b.Size*0.9), c.Text).In(canvas.Bold)
	c.Disc(b.Centre(cell), min(style.Size*0.6, b.Size*0.45), c.Background)
	c.Label(b.Centre(cell), style, letter)
}

// drawOnPaper draws a maze as on squared paper: a grid, waves for water, and solid walls.
func drawOnPaper(c *canvas.Canvas, b Board, wavesOffMiddle float64) {
	const gridWidth, borderWidth = 0.6, 1.2
	all := b.bounds()
	for x := 1; x < b.W; x++ {
		top := b.Origin.Add(canvas.Pt(float64(x)*b.Size, 0))
		c.Segment(top, top.Add(canvas.Pt(0, all.H)), gridWidth, c.Line)
	}
	for y := 1; y < b.H; y++ {
		left := b.Origin.Add(canvas.Pt(0, float64(y)*b.Size))
		c.Segment(left, left.Add(canvas.Pt(all.W, 0)), gridWidth, c.Line)
	}

	drawRipples(c, b, wavesOffMiddle)
	b.Each(func(cell grid.Cell) {
		if !b.Open(cell) { // it covers the grid on its sides, so that walls join with no seam
			c.Glide(b.Square(cell, 1).Inset(-gridWidth/2, -gridWidth/2), 0, paperWall(c))
		}
	})
	c.Outline(all.Inset(-borderWidth/2, -borderWidth/2), 0, borderWidth, paperWall(c))
}

// paperWall is a little lighter than a path or a letter beside it.
func paperWall(c *canvas.Canvas) canvas.Color { return c.Tint(c.Text, 0.75) }

// wavesMark is water in a legend that has no colours: one wave for shallow, and two for deep.
func wavesMark(water grid.Terrain) canvas.Mark {
	const width, apart = 14, 4
	return func(c *canvas.Canvas, at canvas.Point, _ canvas.Color) {
		wave(c, at.Add(canvas.Pt(0, apart)), width, c.Water)
		if water == grid.Deep {
			wave(c, at.Sub(canvas.Pt(0, apart)), width, c.Water)
		}
	}
}
