// Package match sets up the searches of the board games from a Spec, and explains and marks them.
//
//   - [ConnectFour] and [SearchTree] run a search of package adversarial, with [SearchOptions].
//   - A [Story] tells a recorded search, and a [Working] is a student's answer to one.
//   - A [Verdict] says what each column is worth, and a [Review] says why a game was lost.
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

// A Choice is a move, as the command line reports it.
type Choice struct {
	Move    *int    // nil if the game is over, or chance is to move
	Value   float64 // for the first player
	Exact   bool    // the value is not an estimate
	Nodes   int
	Skipped *[]float64 // the leaves that were pruned; nil unless the game is a written tree
	Chance  bool       // chance is to move
	Depth   int        // how far it looked, in Connect Four
	Line    []int      // the moves that it expects, its own first
}
