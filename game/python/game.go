package python

import (
	"context"
	"fmt"

	"searchlab/game/tictactoe"
	"searchlab/game/transcript"
)

// minimaxSeconds is the least processor time for a move, since a right minimax is slow on an empty board.
const minimaxSeconds = 60

// A Move is a row and a column, as the course counts them. It may lie off the board.
type Move [2]int

// MoveTo returns the move that takes a cell.
func MoveTo(cell int) Move { return Move{cell / 3, cell % 3} }

// String writes a move as Python does.
func (m Move) String() string { return fmt.Sprintf("(%d, %d)", m[0], m[1]) }

// A Case is a tic-tac-toe board, and for the function result a move.
type Case struct {
	Board tictactoe.Board
	Move  Move
}

// MarshalJSON writes a case as the bridge reads it.
func (c Case) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `{"board":%q,"move":[%d,%d]}`, c.Board, c.Move[0], c.Move[1]), nil
}

// An Answer is what a function of tic-tac-toe did with a Case.
type Answer struct {
	// Text is what it returned: X or O, a Move, moves in order between braces, or a board.
	// Anything else is as Python writes it.
	Text    string `json:"text"`
	Type    string `json:"type"`    // of the value, where that is not the type that the course asks for
	Raised  bool   `json:"raised"`  // result refused a move that is not legal
	Changed bool   `json:"changed"` // the board that it was given is no longer the same
}

// Play calls one of tic-tac-toe's functions on each case, with some seconds for each, and returns its answers
// up to any failure. The functions named in replace become ours, for the rest of this Python's life.
func (s *Session) Play(ctx context.Context, function string, cases []Case, seconds float64,
	replace []string) ([]Answer, *transcript.Failure) {
	r := s.ask(ctx, request{Op: "play", Name: function, Cases: cases, Seconds: seconds, Replace: replace}, nil)

	if r.Failure != nil {
		return r.Answers[:min(len(r.Answers), len(cases)-1)], r.Failure
	}
	if len(r.Answers) != len(cases) {
		return nil, failed(transcript.Interrupted, function+": its answers could not be read").Failure
	}
	return r.Answers, nil
}

// Minimax returns the cell that the file's minimax chooses in a game that is not over.
func (f *File) Minimax(ctx context.Context, b tictactoe.Board) (int, error) {
	if _, found := f.Find("minimax"); !found {
		return 0, fmt.Errorf("%s has no function minimax", f.Name())
	}

	var answers []Answer
	var failure *transcript.Failure
	f.withSession(func(s *Session) {
		answers, failure = s.Play(ctx, "minimax", []Case{{Board: b}}, max(f.Seconds, minimaxSeconds), nil)
	})
	if failure != nil {
		return 0, failure
	}

	for _, cell := range (tictactoe.Game{}).AppendActions(nil, b) {
		if MoveTo(cell).String() == answers[0].Text {
			return cell, nil
		}
	}
	return 0, fmt.Errorf("%s: on %s minimax returned %s, which is not a free cell", f.Name(), b, answers[0].Text)
}
