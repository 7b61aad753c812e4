// Package match sets up the searches of the board games from a Spec, and explains and marks them.
package match

import (
	"cmp"
	"context"
	"errors"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/words"
)

// Algorithms lists the ways to pick a move.
func Algorithms() []words.Info {
	return []words.Info{
		{Name: "minimax", Title: "Minimax", About: "Minimax examines every position, and assumes that both sides play their best."},
		{Name: "alphabeta", Title: "Alpha-beta", About: "Alpha-beta picks the same move as minimax. It prunes branches that cannot change it."},
	}
}

// TreeAlgorithms lists the ways to search a written tree.
func TreeAlgorithms() []words.Info {
	return append(Algorithms(), words.Info{Name: "expectimax", Title: "Expectimax", About: "Expectimax assumes that MIN moves at random. It takes the average where minimax takes the lowest value."})
}

// mostDepth is beyond the end of any game.
const mostDepth = 1000

// SearchOptions turns a Spec into the options of a game search, which stops when ctx does.
func SearchOptions[S, A any](ctx context.Context, spec config.Spec) (adversarial.Options[S, A], error) {
	algorithm, err := words.Find(Algorithms(), "algorithm for games", cmp.Or(spec.Algo, "alphabeta"))
	course, courseErr := config.ParseCourse(spec.Course)
	if spec.Depth < 0 || !(spec.Seconds >= 0) {
		err = errors.New("a depth or a time cannot be negative")
	}

	options := adversarial.Options[S, A]{
		Prune:    algorithm.Name == "alphabeta",
		Strict:   course.StrictCut,
		Depth:    min(spec.Depth, mostDepth),
		Continue: func() bool { return ctx.Err() == nil },
	}
	return options, cmp.Or(err, courseErr)
}

// A Choice is a move, in the words of the command line.
type Choice struct {
	Move    *int // nil if the game is over, or chance is to move
	Value   float64
	Exact   bool
	Nodes   int
	Skipped *[]float64
	Chance  bool
	Depth   int
	Line    []int
}
