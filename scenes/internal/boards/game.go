// Package boards holds the board games, one to a file. Each is a [Board]: its rules, words and picture.
// A [Match] is one of them being played.
package boards

import (
	"cmp"
	"context"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// All lists them. Each gets a tab under Games, a name in the move command, and a scene for lessons.
func All() []Game { return []Game{TicTacToe(), connectFour()} }

// A Board defines a game whose players take turns. A move is a number from 0 to 34.
type Board[S any] struct {
	About
	Start func(config.Spec) (adversarial.Game[S, int], S) // a win must be worth at least 1
	// Draw shows a position. The newest move, if it is not -1, has come by 0 to 1.
	Draw func(c *canvas.Canvas, r canvas.Rect, s S, newest int, come, opacity float64)

	Evaluate func(S) float64 // between -1 and 1; nil is 0
	Order    func(S, []int) []int
	Key      func(S) uint64 // optional: a number for each position, so that a review can remember them
	// Landing returns where a move's piece would come to rest, if that is not its Target.
	Landing func(board canvas.Rect, s S, move int) canvas.Rect
}

// About is the part of a Board that does not depend on the type of its states.
type About struct {
	words.Info
	Players  [2]string // Max and Min
	Noun     string    // what is clicked to move, such as cell
	MoveName func(move int) string
	// Target returns where to click for a move.
	Target func(board canvas.Rect, move int) canvas.Rect
	Depth  int // the furthest that a search should look, if not to the end

	// The rest is optional.
	EitherBegins  bool   // Start reads Spec.MinFirst
	HowTo         string // the rules, in a sentence
	Preview       func(c *canvas.Canvas, target canvas.Rect, mover adversarial.Player)
	Evaluation    string // what Evaluate does, as in "counts open lines"
	Ordering      string // what Order does, as in "Tries the centre first"
	Wins          string // how a sooner win is worth more, if the convention FlatWins can turn that off
	Keys, KeysDo  string // a line of the help, as in "1 to 9" and "play a cell"
	IsConnectFour bool   // its tab shows a score under each column, and no tree
	Pick          Picker // searches a position given as the moves played; its move counts from 1
	Command       Picker // for the move command, if that is given positions as Info.About says
}

// A Picker picks a move in a position that is written as text.
type Picker func(ctx context.Context, position string, spec config.Spec) (match.Choice, error)

// A Game is a Board with the type of its states hidden.
type Game struct {
	About
	Start func(config.Spec) Position

	review func(ctx context.Context, spec config.Spec, moves []int, progress func(done float64)) match.Review
}

// Game hides the type of the states.
func (b Board[S]) Game() Game {
	g := Game{About: b.About, review: b.reviewLoss, Start: func(spec config.Spec) Position {
		rules, start := b.Start(spec)
		return position[S]{&definition[S]{b, rules}, start}
	}}

	if g.Pick == nil {
		g.Pick = func(ctx context.Context, text string, spec config.Spec) (match.Choice, error) {
			moves, err := g.Replay(text, spec)
			if err != nil {
				return match.Choice{}, err
			}
			return g.choose(ctx, After(g.Start(spec), moves), spec, 1)
		}
	}
	if g.Command == nil {
		g.Command = g.Pick
		g.Info.About = cmp.Or(g.Info.About, "Write the moves that were played so far, as in 2,15,1. Moves count from 1. Write - for an empty board.")
	}
	return g
}
