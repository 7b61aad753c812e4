package boardtab

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/connect4"
	"searchlab/game/match"
	"searchlab/game/words"
)

// A verdict is an Opinion, without its table, and its scores.
type verdict struct {
	action, depth, nodes int
	line                 []int
	scores               []match.Score
}

func (v verdict) score(column int) match.Score {
	return v.scores[slices.IndexFunc(v.scores, func(s match.Score) bool { return s.Column == column })]
}

// A question is a position and how hard to think about it.
type question struct {
	board                   connect4.Board
	algo, course, heuristic string
	depth                   int
	seconds                 float64
}

func judge(ctx context.Context, q question) verdict {
	o, err := match.ConnectFour(ctx, q.board, config.Spec{Search: config.Search{Algo: q.algo, Course: q.course, Heuristic: q.heuristic, Depth: q.depth, Seconds: q.seconds}})
	if err != nil {
		return verdict{} // it was abandoned
	}
	v, mover := verdict{o.Action, o.Depth, o.Nodes, o.Line, o.Scores()}, connect4.Game{}.Player(q.board)
	for _, score := range v.scores { // scoring the columns may have proven more than choosing among them did
		if best := v.score(v.action); (best.Proven || score.Proven) && forMover(score.Value-best.Value, mover) > 0 {
			v.action, v.line = score.Column, []int{score.Column}
		}
	}
	return v
}

type level struct {
	words.Info
	depth   int
	seconds float64
}

func levels() []level {
	return []level{
		{words.Info{Name: "Beginner", About: "Looks 1 move ahead: it takes a win, but never sees yours coming."}, 1, 0},
		{words.Info{Name: "Easy", About: "Looks 2 moves ahead: it blocks, but walks into traps."}, 2, 0},
		{words.Info{Name: "Fair", About: "Looks 4 moves ahead."}, 4, 0},
		{words.Info{Name: "Hard", About: "Looks 8 moves ahead."}, 8, 0},
		{words.Info{Name: "Strong", About: "Deepens for half a second, and then scores every column."}, 0, 0.5},
	}
}

// sideOf returns one player's settings. Heuristic may name an evaluation function for each.
func sideOf(spec config.Spec, player int) config.Spec {
	names := strings.Split(spec.Heuristic, ",")
	spec.Heuristic = cmp.Or(names[min(player, len(names)-1)], match.Evaluations()[0].Name)
	return spec
}

// hintSearch is how positions are judged for a person.
func hintSearch() config.Spec { return config.Spec{Search: config.Search{Seconds: 0.3}} }
