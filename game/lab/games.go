package lab

import (
	"cmp"
	"context"
	"errors"
	"math"

	"searchlab/ai/adversarial"
	"searchlab/game/tictactoe"
)

// GameAlgorithms lists the ways to pick a move.
func GameAlgorithms() []Info {
	return []Info{
		{"minimax", "Minimax", "Examines every position, and assumes that both sides play their best."},
		{"alphabeta", "Alpha-beta", "Picks the same move as minimax, and skips branches that cannot change it."},
	}
}

// GameOptions turns a Spec into the options of a game search, which stops when ctx does.
func GameOptions[S, A any](ctx context.Context, spec Spec) (adversarial.Options[S, A], Course, error) {
	algorithm, err := Find(GameAlgorithms(), "algorithm for games", cmp.Or(spec.Algo, "alphabeta"))
	course, courseErr := ParseCourse(spec.Course)
	if spec.Depth < 0 || !(spec.Seconds >= 0) {
		err = errors.New("a depth or a time cannot be negative")
	}
	return adversarial.Options[S, A]{Prune: algorithm.Name == "alphabeta", Strict: course.Has(StrictCut),
		Depth: min(spec.Depth, 1000), Continue: func() bool { return ctx.Err() == nil }}, course, cmp.Or(err, courseErr)
}

// TicTacToe returns the rules and the search that a Spec asks for.
func TicTacToe(ctx context.Context, spec Spec) (tictactoe.Game, adversarial.Options[tictactoe.Board, int], error) {
	options, course, err := GameOptions[tictactoe.Board, int](ctx, spec)
	if options.Evaluate = tictactoe.OpenLines; spec.Ordering {
		options.Order = tictactoe.Order
	}
	return tictactoe.Game{FlatWins: course.Has(FlatWins)}, options, err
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
func MoveTicTacToe(ctx context.Context, position string, spec Spec) (Choice, error) {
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
