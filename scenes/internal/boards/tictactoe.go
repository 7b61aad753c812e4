package boards

import (
	"context"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/game/tictactoe"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// TicTacToe is the game, with X as Max.
func TicTacToe() Game {
	game := Board[tictactoe.Board]{
		About: About{
			Info:     words.Info{Name: "tictactoe", Title: "Tic-tac-toe", About: "nine of X, O and . row by row; moves are cells 0 to 8"},
			Players:  [2]string{"X", "O"},
			Noun:     "cell",
			MoveName: cellName,
			Target:   square,
			Preview: func(c *canvas.Canvas, cell canvas.Rect, mover adversarial.Player) {
				drawMark(c, cell, "XO"[mover], 1, 0.22)
			},
			Evaluation:   "counts open lines",
			Ordering:     "Tries wins, blocks and the centre first",
			Wins:         "A win is worth 1, plus 1 for each cell still free, so it takes the quickest win.",
			Keys:         "1 to 9",
			KeysDo:       "play a cell, row by row",
			EitherBegins: true,
		},
		Start: func(spec config.Spec) (adversarial.Game[tictactoe.Board, int], tictactoe.Board) {
			course, _ := config.ParseCourse(spec.Course) // Options reports a bad one
			var empty tictactoe.Board
			if spec.MinFirst {
				empty = tictactoe.OToBegin()
			}
			return tictactoe.Game{FlatWins: course.FlatWins}, empty
		},
		Draw:     drawTicTacToe,
		Evaluate: tictactoe.OpenLines,
		Order:    tictactoe.Order,
	}.Game()

	game.Command = func(ctx context.Context, text string, spec config.Spec) (c match.Choice, err error) {
		p := game.Start(spec).(position[tictactoe.Board])
		if p.state, err = tictactoe.Parse(text); err != nil {
			return c, err
		}
		return game.choose(ctx, p, spec, 0)
	}
	return game
}

// DrawTicTacToe draws a position that holds still, for a screen that has no Match.
func DrawTicTacToe(c *canvas.Canvas, r canvas.Rect, b tictactoe.Board) {
	drawTicTacToe(c, r, b, -1, 1, 1)
}

func cellName(cell int) string {
	return "the " + [...]string{"top left", "top edge", "top right", "left edge",
		"centre", "right edge", "bottom left", "bottom edge", "bottom right"}[cell]
}

// square returns one of the nine squares of a board drawn in r.
func square(r canvas.Rect, cell int) canvas.Rect {
	return canvas.Rc(r.X+r.W*float64(cell%3)/3, r.Y+r.H*float64(cell/3)/3, r.W/3, r.H/3)
}

// drawTicTacToe draws a board. The mark in the newest cell is grown by 0 to 1.
func drawTicTacToe(c *canvas.Canvas, r canvas.Rect, b tictactoe.Board, newest int, grown, opacity float64) {
	width := max(r.W*0.017, 1)
	rule := canvas.Fade(canvas.Mix(c.Line, c.Dim, 0.25), opacity)
	for _, t := range []float64{1.0 / 3, 2.0 / 3} {
		c.Segment(canvas.Pt(r.X+r.W*t, r.Y), canvas.Pt(r.X+r.W*t, r.Bottom()), width, rule)
		c.Segment(canvas.Pt(r.X, r.Y+r.H*t), canvas.Pt(r.Right(), r.Y+r.H*t), width, rule)
	}

	for cell := range 9 {
		size := 1.0
		if cell == newest {
			size = canvas.Ease(grown * 2)
		}
		drawMark(c, square(r, cell), b.Mark(cell), size, opacity)
	}

	if from, to, won := b.Line(); won && grown > 0.4 {
		p, q := square(r, from).Centre(), square(r, to).Centre()
		// The stroke runs a little past both ends.
		p, q = p.Lerp(q, -0.14), p.Lerp(q, 1.14)
		c.Segment(p, p.Lerp(q, canvas.Ease((grown-0.4)/0.6)), max(r.W*0.028, 1.5), canvas.Fade(c.Text, opacity))
	}
}

// drawMark draws an X, an O or nothing.
func drawMark(c *canvas.Canvas, cell canvas.Rect, mark byte, size, opacity float64) {
	width := max(cell.W*0.1, 1.5)
	switch mark {
	case 'X':
		c.Cross(cell.Centre(), cell.W*0.25*size, width, canvas.Fade(c.Frontier, opacity))
	case 'O':
		c.Ring(cell.Centre(), cell.W*0.33*size, width, canvas.Fade(c.Explored, opacity))
	}
}
