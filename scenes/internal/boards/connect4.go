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
			Info:    words.Info{Name: "connect4", Title: "Connect Four", About: "the columns played so far, each from 1 to 7, or - for none"},
			Players: [2]string{"Orange", "Blue"}, Noun: "column", Keys: "1 to 7: drop a disc", Scored: true, Pick: match.MoveConnectFour,
			MoveName: func(column int) string { return fmt.Sprint("column ", column+1) },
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
	c.Disc(cell.Centre(), cell.W*0.41,
		canvas.Fade([...]canvas.Color{canvas.Dark().Frontier, canvas.Dark().Explored}[player], opacity)) // orange and blue in any theme
	if player == 1 {
		c.Ring(cell.Centre(), cell.W*0.25, cell.W*0.07, canvas.Fade(c.Ink, 0.75*opacity))
	}
}

// drawConnectFour draws a board. The top disc of the newest column, if that is not -1, has fallen by 0 to 1.
func drawConnectFour(c *canvas.Canvas, k Rack, b connect4.Board, newest int, fallen float64) {
	c.Fill(k.Inset(-6, -6), 16, c.Tint(c.Wall, 0.3))
	for column := range connect4.Columns {
		for row := range connect4.Rows {
			cell := k.Cell(column, float64(row))
			c.Disc(cell.Centre(), cell.W*0.42, c.Background)
			if player := b.Disc(column, row); player >= 0 && (column != newest || row+1 < b.Height(column)) {
				checker(c, cell, player, 1)
			}
		}
	}
	if newest >= 0 {
		const landing = 0.8 // and then a small bounce
		row, t := b.Height(newest)-1, min(fallen, 1)
		above := float64(connect4.Rows-row) * (1 - t*t/landing/landing)
		if t > landing {
			above = 0.18 * math.Sin((t-landing)/(1-landing)*math.Pi)
		}
		cell := k.Cell(newest, float64(row)+above)
		checker(c, cell, b.Disc(newest, row), 1)
		c.Ring(cell.Centre(), cell.W*0.45, 2, c.Text)
	}
	if from, to, won := b.Line(); won && fallen >= 1 {
		c.Segment(k.Cell(from[0], float64(from[1])).Centre(), k.Cell(to[0], float64(to[1])).Centre(), k.W/60, c.Text)
	}
}

// Expected numbers the cells that some moves would fill, from a position on.
func Expected(c *canvas.Canvas, k Rack, b connect4.Board, columns []int) {
	var game connect4.Game
	for i, column := range columns {
		cell, color := k.Cell(column, float64(b.Height(column))), [...]canvas.Color{c.Frontier, c.Explored}[game.Player(b)]
		c.Ring(cell.Centre(), cell.W*0.3, 1.5, canvas.Fade(color, 0.7))
		c.Label(cell.Centre(), canvas.Font(cell.W*0.27, color), strconv.Itoa(i+1))
		b = game.Result(b, column)
	}
}
