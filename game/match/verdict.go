package match

import (
	"context"
	"slices"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/connect4"
)

// A Question is a position of Connect Four, and how hard to think about it. It can be a map's key.
type Question struct {
	board                   connect4.Board
	algo, course, heuristic string
	depth                   int
	seconds                 float64
	varied                  bool
	seed                    uint64
}

// Ask poses a position with one player's settings.
func Ask(b connect4.Board, spec config.Spec) Question {
	return Question{b, spec.Algo, spec.Course, spec.Heuristic, spec.Depth, spec.Seconds, spec.Varied, spec.Seed}
}

// A Verdict is the computer's move, and what each column is worth. Unlike an Opinion it is small.
type Verdict struct {
	Column       int
	Depth, Nodes int
	Line         []int // the columns that it expects, its own move first
	Scores       []Score
}

// Score returns that of a column which can be played.
func (v Verdict) Score(column int) Score {
	return v.Scores[slices.IndexFunc(v.Scores, func(s Score) bool { return s.Column == column })]
}

// Judge answers a question whose settings have passed [CheckSettings]. If ctx ends, the Verdict is empty.
func (q Question) Judge(ctx context.Context) Verdict {
	settings := config.Search{
		Algo:      q.algo,
		Course:    q.course,
		Heuristic: q.heuristic,
		Depth:     q.depth,
		Seconds:   q.seconds,
	}
	players := config.Players{Varied: q.varied, Seed: q.seed}
	o, err := ConnectFour(ctx, q.board, config.Spec{Search: settings, Players: players})
	if err != nil {
		return Verdict{}
	}
	v := Verdict{Column: o.Action, Depth: o.Depth, Nodes: o.Nodes, Line: o.Line, Scores: o.Scores()}

	// Scoring the columns may have proven more than choosing among them did.
	mover := connect4.Game{}.Player(q.board)
	for _, score := range v.Scores {
		best := v.Score(v.Column)
		eitherProven := best.Proven || score.Proven
		if eitherProven && ForMover(score.Value-best.Value, mover) > 0 {
			v.Column = score.Column
			v.Line = []int{score.Column}
		}
	}
	return v
}

// ForMover turns a value for Max into one for whoever is to move.
func ForMover(value float64, mover adversarial.Player) float64 {
	if mover == adversarial.Min {
		return -value
	}
	return value
}
