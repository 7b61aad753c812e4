package pythontab

import (
	"context"
	"fmt"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/tictactoe"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

// A duel is a game against the user's own minimax.
type duel struct {
	file      *python.File
	you       int // 0 for X
	moves     []int
	transport transport.Transport
	thinking  *host.Job[reply]
	reply
}

type reply struct {
	cell   int
	err    error
	values map[tictactoe.Board]int
}

func newDuel(file *python.File, you int) *duel {
	d := &duel{file: file, you: you}
	d.transport = transport.New(d, "move", 0)
	return d
}

func (d *duel) Length() int                { return len(d.moves) }
func (d *duel) Complete() bool             { return true }
func (d *duel) Extend(transport.Pace) bool { return false }

func (d *duel) after(moves int) (b tictactoe.Board) {
	for _, cell := range d.moves[:moves] {
		b = tictactoe.Game{}.Result(b, cell)
	}
	return b
}

func (d *duel) play(cell int) {
	d.moves = append(d.moves, cell)
	d.transport.PauseAt(len(d.moves))
}

func (d *duel) update(u *ui.UI) {
	d.transport.Update(u)
	if r, ready := d.thinking.Take(u); ready {
		d.thinking, d.reply = nil, r
		if r.err == nil {
			d.play(r.cell)
		}
	}
	if b := d.after(len(d.moves)); len(d.moves)%2 != d.you && d.thinking == nil && d.err == nil && !(tictactoe.Game{}).Terminal(b) {
		d.thinking = host.Begin(func(ctx context.Context) reply {
			cell, err := d.file.Minimax(ctx, b)
			return reply{cell, err, homework.Values()}
		})
	}
}

// listen takes a move at any of your turns, and drops those after it.
func (d *duel) listen(u *ui.UI, board canvas.Rect) {
	at := d.transport.At
	b := d.after(at)
	for cell := range 9 {
		if at%2 == d.you && !(tictactoe.Game{}).Terminal(b) && b.Mark(cell) == '.' &&
			(u.Activated(fmt.Sprint("cell ", cell), ticTacToe().Target(board, cell), 10) || u.Key(fmt.Sprint(cell+1))) {
			u.Later(func() {
				d.thinking.Abandon()
				d.moves, d.thinking, d.err = d.moves[:at], nil, nil
				d.play(cell)
			})
		}
	}
}

// erred reports whether a move, counted from 1, was theirs and changed the game's value.
func (d *duel) erred(move int) bool {
	return move > 0 && move%2 == d.you && d.values[d.after(move-1)] != d.values[d.after(move)]
}

func (d *duel) draw(c *canvas.Canvas, r canvas.Rect, step int) {
	var faults, better []int
	for move := 1; move <= step; move++ {
		if d.erred(move) {
			faults = append(faults, d.moves[move-1])
		}
	}
	if d.erred(step) {
		better = homework.BestMoves(d.values, d.after(step-1))
	}
	drawBoard(c, r, d.after(step), faults, better)
}

func (d *duel) explain() string {
	at := d.transport.At
	switch b := d.after(at); {
	case d.err != nil:
		return d.err.Error()
	case d.erred(at):
		before := d.after(at - 1)
		return fmt.Sprintf("A mistake: your minimax played %s, which %s. Its best move %s.", python.MoveTo(d.moves[at-1]),
			homework.Outcome(before, d.values[b]), homework.Outcome(before, d.values[before]))
	case (tictactoe.Game{}).Terminal(b):
		return []string{"O wins.", "A draw.", "X wins."}[d.values[b]+1]
	case at%2 == d.you:
		return "Your move. Any mistake that your minimax makes will be marked."
	case at == len(d.moves):
		return "Your minimax is thinking…"
	}
	return "Step on to see its reply."
}
