package python

import (
	"context"
	"fmt"

	"searchlab/game/tictactoe"
	"searchlab/game/transcript"
)

// A Case is a tic-tac-toe board, and for result a cell.
type Case struct {
	Board tictactoe.Board
	Move  int
}

func (c Case) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%q,%d]", c.Board, c.Move), nil }

// Play calls one of tic-tac-toe's functions on each case, and returns its answers as Python writes them, up to any failure.
func (f *File) Play(ctx context.Context, function string, cases []Case, seconds float64) ([]string, *transcript.Failure) {
	r := f.ask(ctx, request{Op: "play", Name: function, Cases: cases, Seconds: seconds}, nil)
	return r.Answers, r.Failure
}

// Move writes a cell as the course does.
func Move(cell int) string { return fmt.Sprintf("(%d, %d)", cell/3, cell%3) }

// Minimax returns the cell that the file's minimax chooses in a game that is not over.
func (f *File) Minimax(ctx context.Context, b tictactoe.Board) (int, error) {
	if _, found := f.Find("minimax"); !found {
		return 0, fmt.Errorf("%s has no function minimax", f.Name())
	}
	answers, failure := f.Play(ctx, "minimax", []Case{{Board: b}}, max(f.Seconds, 60))
	if failure != nil {
		return 0, failure
	}
	for _, cell := range (tictactoe.Game{}).AppendActions(nil, b) {
		if Move(cell) == answers[0] {
			return cell, nil
		}
	}
	return 0, fmt.Errorf("%s: on %s minimax returned %s, which is not a free cell", f.Name(), b, answers[0])
}
