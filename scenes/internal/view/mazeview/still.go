package mazeview

import (
	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/castview"
)

// Still draws a maze on which nothing is running, with some pellets and perhaps an agent.
func Still(
	c *canvas.Canvas, area canvas.Rect, m *grid.Maze, camera canvas.Camera, pellets []grid.Cell, agent grid.Cell,
) Board {
	defer c.Clip(area)()
	b := Place(m, area, camera)
	if b.Detailed() {
		Ground(c, b)
	} else {
		var pixels Bitmap
		pixels.Fill(c, b, nil, nil)
		pixels.Crowd(c, b, pellets, m.Find(grid.Goal))
		pixels.Draw(c, b)
	}
	Ends(c, b, pellets, m.Find(grid.Goal), agent)
	return b
}

// mostShapes is how many pellets or goals are drawn as shapes on a board of pixels.
const mostShapes = 5000

// Crowd plots the pellets and the goals that are too many for Ends to draw.
func (m *Bitmap) Crowd(c *canvas.Canvas, b Board, pellets, goals []grid.Cell) {
	plot := func(cells []grid.Cell, color canvas.Color) {
		if len(cells) <= mostShapes {
			return
		}
		for _, cell := range cells {
			m.Plot(b, cell, color)
		}
	}
	plot(pellets, pelletPixel(c))
	plot(goals, c.Goal)
}

// Ends draws what a search starts from and is looking for.
func Ends(c *canvas.Canvas, b Board, pellets, goals []grid.Cell, agent grid.Cell) {
	if b.Detailed() || len(pellets) <= mostShapes {
		for _, cell := range pellets {
			Pellet(c, b, cell)
		}
	}
	if b.Detailed() || len(goals) <= mostShapes {
		for _, cell := range goals {
			Target(c, b.Centre(cell), max(b.Size*0.36, 6))
		}
	}
	if agent != grid.Nowhere {
		castview.Draw(c, b.Centre(agent), max(b.Size*0.36, 6), "", castview.Pose{})
	}
}

// StillFilm films a maze on which nothing can run.
func StillFilm(m *grid.Maze) canvas.Film {
	return canvas.Film{
		Aspect:  Aspect(m),
		Figures: canvas.OnlyQuestion(func() (canvas.Figure, error) { return Figure(m, nil) }),
		Caption: func(int) string { return "" },
		Stage: func(c *canvas.Canvas, r canvas.Rect, _ int) {
			Still(c, r, m, canvas.Camera{}, m.Find(grid.Pellet), m.Start)
		},
	}
}
