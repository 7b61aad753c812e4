package match

import (
	"fmt"
	"strings"

	"searchlab/game/connect4"
	"searchlab/game/words"
)

// An Outlook is what a search has found out about a column, for the player who could take it.
type Outlook uint8

const (
	Unsettled Outlook = iota // it looked only for forced wins, and found none
	Estimated
	Wins
	Loses
	Draws
	Holds // it is a draw or better
)

// A Worth is a Score as the player who is to move sees it.
type Worth struct {
	Outlook Outlook
	Moves   int     // that the winner needs, or 0 if that is not known
	Value   float64 // of an estimate
}

// WorthOf reads the score of one of a position's columns.
func WorthOf(b connect4.Board, score Score) Worth {
	value := ForMover(score.Value, connect4.Game{}.Player(b))
	plies := b.PliesLeft(value)
	switch {
	case !score.Known:
		return Worth{Outlook: Unsettled}
	case value >= 1:
		return Worth{Outlook: Wins, Moves: (plies + 1) / 2}
	case value <= -1:
		return Worth{Outlook: Loses, Moves: plies / 2}
	case score.Proven:
		return Worth{Outlook: Draws}
	}
	return Worth{Outlook: Estimated, Value: value + 0} // Adding 0 turns −0 into 0.
}

// Word gives it in one word, or as a number.
func (w Worth) Word() string {
	if w.Outlook == Estimated {
		return strings.Replace(fmt.Sprintf("%+.2f", w.Value), "-", "−", 1)
	}
	return [...]string{Unsettled: "?", Wins: "wins", Loses: "loses", Draws: "draws", Holds: "holds"}[w.Outlook]
}

// Detail follows the Word, and says how soon or how surely.
func (w Worth) Detail() string {
	switch {
	case w.Outlook == Unsettled:
		return "unproven"
	case w.Outlook == Estimated:
		return "estimate"
	case w.Moves > 0:
		return "in " + words.Count(w.Moves)
	}
	return "proven"
}

// Describe names a column of the position that was judged, and says what it is worth.
func (v Verdict) Describe(b connect4.Board, column int) string {
	name := fmt.Sprint("column ", column+1)
	switch w := WorthOf(b, v.Score(column)); {
	case w.Outlook == Unsettled:
		return fmt.Sprintf("%s, which is not settled within %d moves", name, v.Depth)
	case w.Outlook == Estimated:
		return fmt.Sprintf("%s, estimated at %s", name, w.Word())
	case w.Outlook == Wins && w.Moves == 1:
		return name + ", which wins"
	case w.Moves > 0:
		return fmt.Sprintf("%s, which %s %s with best play", name, w.Word(), w.Detail())
	default:
		return fmt.Sprintf("%s, which %s with best play", name, w.Word())
	}
}
