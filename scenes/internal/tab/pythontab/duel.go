package pythontab

import (
	"context"
	"fmt"

	"searchlab/game/homework"
	"searchlab/game/homework/tictactoecheck"
	"searchlab/game/python"
	"searchlab/game/tictactoe"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/faultview"
)

// A duel is a game of tic-tac-toe against the user's own player.
type duel struct {
	opponent  homework.Player
	you       int // 0 for X
	moves     []int
	transport transport.Transport
	thinking  *host.Job[reply]
	last      reply // the latest to come
}

// A reply is the opponent's move. The value of every board comes with it, as that is slow to work out.
type reply struct {
	cell   int
	err    error
	values map[tictactoe.Board]int
}

func newDuel(opponent homework.Player, you int) *duel {
	d := &duel{opponent: opponent, you: you}
	d.transport = transport.New(d, "move", 0)
	return d
}

// Length, Complete and Extend let the transport step through the moves.
func (d *duel) Length() int                { return len(d.moves) }
func (d *duel) Complete() bool             { return true }
func (d *duel) Extend(transport.Pace) bool { return false }

// after returns the board after some moves.
func (d *duel) after(moves int) (b tictactoe.Board) {
	for _, cell := range d.moves[:moves] {
		b = tictactoe.Game{}.Result(b, cell)
	}
	return b
}

func (d *duel) isOver(moves int) bool     { return tictactoe.Game{}.Terminal(d.after(moves)) }
func (d *duel) isYourTurn(moves int) bool { return moves%2 == d.you }

func (d *duel) play(cell int) {
	d.moves = append(d.moves, cell)
	d.transport.PauseAt(len(d.moves))
}

func (d *duel) update(u *ui.UI) {
	d.transport.Update(u)
	if r, ready := d.thinking.Take(u); ready {
		d.thinking = nil
		d.last = r
		if r.err == nil {
			d.play(r.cell)
		}
	}

	n := len(d.moves)
	theirMove := !d.isYourTurn(n) && !d.isOver(n)
	if theirMove && d.thinking == nil && d.last.err == nil {
		b := d.after(n)
		d.thinking = host.Begin(func(ctx context.Context) reply {
			cell, err := d.opponent(ctx, b)
			return reply{cell, err, tictactoecheck.Values()}
		})
	}
}

// listen takes a move at any of your turns.
func (d *duel) listen(u *ui.UI, board canvas.Rect) {
	at := d.transport.At
	if !d.isYourTurn(at) || d.isOver(at) {
		return
	}

	game := boards.TicTacToe()
	for _, cell := range (tictactoe.Game{}).AppendActions(nil, d.after(at)) {
		clicked := u.Activated(fmt.Sprint("cell ", cell), game.Target(board, cell), 10)
		if clicked || u.Key(fmt.Sprint(cell+1)) {
			u.Later(func() { d.playAfter(at, cell) })
		}
	}
}

// playAfter makes your move after some others, and drops whatever came later.
func (d *duel) playAfter(moves, cell int) {
	d.thinking.Abandon()
	d.thinking = nil
	d.last.err = nil

	d.moves = d.moves[:moves]
	d.play(cell)
}

// value returns what the game is worth to X after some moves, with best play.
func (d *duel) value(moves int) int { return d.last.values[d.after(moves)] }

// erred reports whether a move, counted from 1, was theirs and changed the game's value.
func (d *duel) erred(move int) bool {
	return move > 0 && !d.isYourTurn(move-1) && d.value(move-1) != d.value(move)
}

func (d *duel) draw(c *canvas.Canvas, r canvas.Rect, step int) {
	position := tictactoecheck.Position{Board: d.after(step)}
	for move := 1; move <= step; move++ {
		if d.erred(move) {
			position.Faults = append(position.Faults, d.moves[move-1])
		}
	}
	if d.erred(step) {
		position.Better = tictactoecheck.BestMoves(d.last.values, d.after(step-1))
	}
	faultview.Position(c, faultview.BoardIn(r), position)
}

// explain says what has happened at the move that is shown.
func (d *duel) explain() string {
	switch at := d.transport.At; {
	case d.last.err != nil:
		return d.last.err.Error()
	case d.erred(at):
		before := d.after(at - 1)
		outcome := tictactoecheck.Outcome(before, d.value(at))
		best := tictactoecheck.Outcome(before, d.value(at-1))
		return fmt.Sprintf("A mistake: your minimax played %s, which %s. Its best move %s.", python.MoveTo(d.moves[at-1]), outcome, best)
	case d.isOver(at):
		return map[int]string{1: "X wins.", 0: "A draw.", -1: "O wins."}[d.value(at)]
	case d.isYourTurn(at):
		return "Your move. Any mistake that your minimax makes will be marked."
	case at == len(d.moves):
		return "Your minimax is thinking…"
	}
	return "Step on to see its reply."
}
