package boards

import (
	"context"
	"math"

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
			Info:     words.Info{Name: "tictactoe", Title: "Tic-tac-toe", About: "Write the nine cells row by row, each as X, O or a dot. A move is a cell from 0 to 8."},
			Players:  [2]string{"X", "O"},
			Noun:     "cell",
			MoveName: cellName,
			Target:   square,
			Preview: func(c *canvas.Canvas, cell canvas.Rect, mover adversarial.Player) {
				drawMark(c, cell, "XO"[mover], 1, 0.22)
			},
			Evaluation:   "counts open lines",
			Ordering:     "The search tries wins, blocks and the centre first",
			Wins:         "A win is worth 1, plus 1 for each empty cell. So the search prefers the quickest win.",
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
		drawn := 1.0
		if cell == newest {
			drawn = grown / 0.7
		}
		drawMark(c, square(r, cell), b.Mark(cell), drawn, opacity)
	}

	if from, to, won := b.Line(); won && grown > 0.4 {
		p, q := square(r, from).Centre(), square(r, to).Centre()
		// The stroke runs a little past both ends.
		p, q = p.Lerp(q, -0.14), p.Lerp(q, 1.14)
		c.Segment(p, p.Lerp(q, canvas.Ease((grown-0.4)/0.6)), max(r.W*0.028, 1.5), canvas.Fade(c.Text, opacity))
	}
}

// drawMark draws an X, an O or nothing, as far as a share of the way.
func drawMark(c *canvas.Canvas, cell canvas.Rect, mark byte, drawn, opacity float64) {
	width := max(cell.W*0.1, 1.5)
	switch mark {
	case 'X':
		drawCross(c, cell.Centre(), cell.W*0.25, width, drawn, canvas.Fade(c.Frontier, opacity))
	case 'O':
		drawNought(c, cell.Centre(), cell.W*0.33, width, drawn, canvas.Fade(c.Explored, opacity))
	}
}

// drawCross draws one stroke and then the other, as a pen would.
func drawCross(c *canvas.Canvas, at canvas.Point, reach, width, drawn float64, color canvas.Color) {
	if drawn >= 1 {
		c.Cross(at, reach, width, color)
		return
	}
	for stroke, corner := range []canvas.Point{{X: -reach, Y: -reach}, {X: reach, Y: -reach}} {
		if part := min(2*drawn-float64(stroke), 1); part > 0 {
			from := at.Add(corner)
			c.Segment(from, from.Lerp(at.Sub(corner), part), width, color)
		}
	}
}

// drawNought goes round from the top, as a pen would.
func drawNought(c *canvas.Canvas, at canvas.Point, radius, width, drawn float64, color canvas.Color) {
	if drawn >= 1 {
		c.Ring(at, radius, width, color)
		return
	}
	const pieces = 40
	pen := func(piece int) canvas.Point {
		return at.Add(canvas.Polar(radius-width/2, -math.Pi/2-2*math.Pi*float64(piece)/pieces))
	}
	for piece := range int(drawn * pieces) {
		c.Segment(pen(piece), pen(piece+1), width, color)
	}
}
