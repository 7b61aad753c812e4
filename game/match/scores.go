package match

import (
	"searchlab/ai/adversarial"
	"searchlab/game/connect4"
)

// A Score is what one column is worth, as deep as its Opinion looked.
type Score struct {
	Column int
	Value  float64
	Proven bool
	Known  bool // false if the search looked only for forced wins, and found none here
}

// Scores searches every column in full. Alpha-beta alone proves only that the others are no better.
func (o Opinion) Scores() (scores []Score) {
	var game connect4.Game
	options := o.options
	options.Depth = o.Depth - 1
	options.Prune = true

	for _, column := range game.AppendActions(nil, o.board) {
		d, next := o.Decision, game.Result(o.board, column)
		switch {
		case column == o.Action: // The search has found its value already.
		case decisive(o.Value) && o.options.Depth != 1:
			// The search stopped at its proof, and left this column unexamined.
			d = o.deepen(next)
		case options.Depth > 0 || game.Terminal(next):
			d = adversarial.Search(game, next, options)
		default:
			d = adversarial.Decision[int]{Value: options.Evaluate(next)}
		}
		proven := d.Exact || decisive(d.Value)
		known := proven || options.Evaluate != nil
		scores = append(scores, Score{Column: column, Value: d.Value, Proven: proven, Known: known})
	}

	if o.deeper != nil {
		for i, score := range o.deeper.Scores() {
			if score.Proven {
				scores[i] = score
			}
		}
	}
	return scores
}

// deepen searches a position one move on, as far as the Opinion was allowed to.
func (o Opinion) deepen(b connect4.Board) adversarial.Decision[int] {
	options := o.options
	options.Depth = max(options.Depth-1, 0)
	options.Prune = true

	const mostNodes = 100 * adversarial.NodesBetweenAsks
	budget := mostNodes
	options.Continue = func() bool {
		budget -= adversarial.NodesBetweenAsks
		return budget > 0
	}
	return adversarial.Deepen(connect4.Game{}, b, options, 1, decisive)
}
