package boards

import (
	"fmt"
	"math"
	"strconv"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/connect4"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

func connectFour() Game {
	return Board[connect4.Board]{
		About: About{
			Info:          words.Info{Name: "connect4", Title: "Connect Four", About: "Write the columns that were played so far, each from 1 to 7. Write - for an empty board."},
			Players:       [2]string{"Orange", "Blue"},
			Noun:          "column",
			Keys:          "1 to 7",
			KeysDo:        "drop a disc",
			Depth:         12,
			IsConnectFour: true,
			Pick:          match.MoveConnectFour,
			MoveName:      func(column int) string { return fmt.Sprint("column ", column+1) },
			Target: func(r canvas.Rect, column int) canvas.Rect {
				top := Rack{r}.Cell(column, connect4.Rows)
				return canvas.Rc(top.X, top.Y, top.W, r.Bottom()-top.Y)
			},
			Preview: func(c *canvas.Canvas, lane canvas.Rect, mover adversarial.Player) {
				checker(c, lane.CutTop(lane.W).Inset(4, 4), int(mover), 0.8)
			},
		},
		Start: func(config.Spec) (adversarial.Game[connect4.Board, int], connect4.Board) {
			return connect4.Game{}, connect4.Board{}
		},
		Draw: func(c *canvas.Canvas, r canvas.Rect, b connect4.Board, newest int, fallen, _ float64) {
			drawConnectFour(c, Rack{r}, b, newest, fallen)
		},
		Landing: func(r canvas.Rect, b connect4.Board, column int) canvas.Rect {
			return Rack{r}.Cell(column, float64(b.Height(column)))
		},
		Order: connect4.Order,
		Key:   connect4.Board.Key,
	}.Game()
}

// A Rack is a Connect Four board placed on a canvas, with a row above it to drop from.
type Rack struct{ canvas.Rect }

// PlaceRack fits a board into an area.
func PlaceRack(r canvas.Rect) Rack {
	r = r.Fit(connect4.Columns, connect4.Rows+1)
	r.CutTop(r.W / connect4.Columns)
	return Rack{r}
}

// Cell returns a square of the board. Row 0 is the bottom, and row 6 is above the top.
func (k Rack) Cell(column int, row float64) canvas.Rect {
	side := k.W / connect4.Columns
	return canvas.Rc(k.X+side*float64(column), k.Bottom()-side*(row+1), side, side)
}

// checker draws a disc. The second player's has a ring, so that the two differ without colour.
func checker(c *canvas.Canvas, cell canvas.Rect, player int, opacity float64) {
	orangeAndBlue := canvas.Dark() // The discs keep these colours in any theme.
	c.Disc(cell.Centre(), cell.W*0.41, canvas.Fade(playerColor(&orangeAndBlue, player), opacity))
	if player == 1 {
		c.Ring(cell.Centre(), cell.W*0.25, cell.W*0.07, canvas.Fade(c.Ink, 0.75*opacity))
	}
}

func playerColor(t *canvas.Theme, player int) canvas.Color {
	if player == 0 {
		return t.Frontier
	}
	return t.Explored
}

// drawConnectFour draws a board. The top disc of the newest column, if that is not -1, has fallen by 0 to 1.
func drawConnectFour(c *canvas.Canvas, k Rack, b connect4.Board, newest int, fallen float64) {
	c.Fill(k.Inset(-6, -6), 16, c.Tint(c.Wall, 0.3))
	for column := range connect4.Columns {
		for row := range connect4.Rows {
			cell := k.Cell(column, float64(row))
			c.Disc(cell.Centre(), cell.W*0.42, c.Background)

			isFalling := column == newest && row+1 >= b.Height(column)
			if player := b.Disc(column, row); player >= 0 && !isFalling {
				checker(c, cell, player, 1)
			}
		}
	}

	if newest >= 0 {
		row := b.Height(newest) - 1
		cell := k.Cell(newest, float64(row)+rowsAbove(row, min(fallen, 1)))
		checker(c, cell, b.Disc(newest, row), 1)
		c.Ring(cell.Centre(), cell.W*0.45, 2, c.Text)
	}

	if from, to, won := b.Line(); won && fallen >= 1 {
		centre := func(at [2]int) canvas.Point { return k.Cell(at[0], float64(at[1])).Centre() }
		c.Segment(centre(from), centre(to), k.W/60, c.Text)
	}
}

// rowsAbove returns how far a falling disc is above its row, at a time from 0 to 1. It ends in a bounce.
func rowsAbove(row int, t float64) float64 {
	const landing, bounce = 0.8, 0.18
	if t > landing {
		return bounce * math.Sin((t-landing)/(1-landing)*math.Pi)
	}
	return float64(connect4.Rows-row) * (1 - t*t/landing/landing)
}

// Expected numbers the cells that some moves would fill, from a position on.
func Expected(c *canvas.Canvas, k Rack, b connect4.Board, columns []int) {
	var game connect4.Game
	for i, column := range columns {
		cell := k.Cell(column, float64(b.Height(column)))
		color := playerColor(&c.Theme, int(game.Player(b)))
		c.Ring(cell.Centre(), cell.W*0.3, 1.5, canvas.Fade(color, 0.7))
		c.Label(cell.Centre(), canvas.Font(cell.W*0.27, color), strconv.Itoa(i+1))
		b = game.Result(b, column)
	}
}
