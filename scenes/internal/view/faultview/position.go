package faultview

import (
	"searchlab/game/homework/tictactoecheck"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
)

func positionPicture(p tictactoecheck.Position) Picture {
	return Picture{Draw: func(c *canvas.Canvas, r canvas.Rect, _ int) { Position(c, BoardIn(r), p) }}
}

// BoardIn returns the square of a tic-tac-toe board.
func BoardIn(r canvas.Rect) canvas.Rect {
	const largest = 380
	side := min(r.W, r.H, largest)
	return r.Centre().Around(side, side)
}

// Position boxes the cells that are at fault, and those that would have been better.
func Position(c *canvas.Canvas, r canvas.Rect, p tictactoecheck.Position) {
	const corner, labelHeight = 10, 20
	boards.DrawTicTacToe(c, r, p.Board)

	game := boards.TicTacToe()
	inset := r.W / 60
	mark := func(cells []int, label string, ink canvas.Color) {
		style := canvas.Font(canvas.LabelText, ink).In(canvas.Bold)
		for _, cell := range cells {
			box := game.Target(r, cell).Inset(inset, inset)
			c.Outline(box, corner, 2.5, ink)
			c.Squeeze(box.CutBottom(labelHeight), canvas.Centre, style, label)
		}
	}
	mark(p.Better, "better", c.Goal)
	mark(p.Faults, "mistake", c.Pruned)
}
