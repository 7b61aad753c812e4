// Package games sets up the searches of the board games from a Spec, and explains and marks them.
package games

import (
	"cmp"
	"context"
	"errors"
	"math"

	"searchlab/ai/adversarial"
	"searchlab/game/lab"
	"searchlab/game/tictactoe"
)

// Algorithms lists the ways to pick a move.
func Algorithms() []lab.Info {
	return []lab.Info{
		{Name: "minimax", Title: "Minimax", About: "Examines every position, and assumes that both sides play their best."},
		{
			Name:  "alphabeta",
			Title: "Alpha-beta",
			About: "Picks the same move as minimax, and skips branches that cannot change it.",
		},
	}
}

// searchOptions turns a Spec into the options of a game search, which stops when ctx does.
func searchOptions[S, A any](ctx context.Context, spec lab.Spec) (adversarial.Options[S, A], lab.Course, error) {
	algorithm, err := lab.Find(Algorithms(), "algorithm for games", cmp.Or(spec.Algo, "alphabeta"))
	course, courseErr := lab.ParseCourse(spec.Course)
	if spec.Depth < 0 || !(spec.Seconds >= 0) {
		err = errors.New("a depth or a time cannot be negative")
	}
	return adversarial.Options[S, A]{Prune: algorithm.Name == "alphabeta", Strict: course.Has(lab.StrictCut),
		Depth: min(spec.Depth, 1000), Continue: func() bool { return ctx.Err() == nil }}, course, cmp.Or(err, courseErr)
}

// TicTacToe returns the rules and the search that a Spec asks for.
func TicTacToe(ctx context.Context, spec lab.Spec) (tictactoe.Game, adversarial.Options[tictactoe.Board, int], error) {
	options, course, err := searchOptions[tictactoe.Board, int](ctx, spec)
	options.Evaluate = tictactoe.OpenLines
	if spec.Ordering {
		options.Order = tictactoe.Order
	}
	return tictactoe.Game{FlatWins: course.Has(lab.FlatWins)}, options, err
}

// A Choice is a move, in the words of the command line.
type Choice struct {
	Move    *int       `json:"move"` // nil if the game is over
	Value   float64    `json:"value"`
	Exact   bool       `json:"exact"`
	Nodes   int        `json:"nodes"`
	Skipped *[]float64 `json:"skipped,omitempty"`
	Depth   int        `json:"depth,omitempty"`
	Line    []int      `json:"line,omitempty"`
}

// MoveTicTacToe picks a cell.
func MoveTicTacToe(ctx context.Context, position string, spec lab.Spec) (Choice, error) {
	board, err := tictactoe.Parse(position)
	if err != nil {
		return Choice{}, err
	}
	game, options, err := TicTacToe(ctx, spec)
	if err != nil {
		return Choice{}, err
	}
	d := adversarial.Search(game, board, options)
	c := Choice{Value: d.Value, Exact: d.Exact, Nodes: d.Nodes}
	if decisive(d.Value) {
		c.Value, c.Exact = math.Copysign(1, d.Value), true
	}
	if !game.Terminal(board) {
		c.Move = &d.Action
	}
	return c, ctx.Err()
}
