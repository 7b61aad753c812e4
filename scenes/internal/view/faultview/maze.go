package faultview

import (
	"searchlab/game/homework/agentscheck"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

// mazePicture boxes the cell that is at fault, and more faintly those that explain why.
func mazePicture(board agentscheck.Board) Picture {
	const largestWidth, largestHeight = 560, 360
	return Picture{Draw: func(c *canvas.Canvas, r canvas.Rect, _ int) {
		r = r.Centre().Around(min(r.W, largestWidth), min(r.H, largestHeight))
		view := mazeview.Still(c, r, board.Maze, canvas.Camera{}, board.Pellets, board.Cells[0])
		c.Outline(view.Square(board.Cells[0], 0.96), canvas.ButtonCorner, 3, c.Pruned)
		for _, next := range board.Cells[1:] {
			c.Outline(view.Square(next, 0.96), canvas.ButtonCorner, 2, c.Dim)
		}
	}}
}
