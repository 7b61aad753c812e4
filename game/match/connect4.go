package match

import (
	"cmp"
	"context"
	"math"
	"time"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/connect4"
	"searchlab/game/words"
)

// An Evaluation is an evaluation function for Connect Four.
type Evaluation struct {
	words.Info
	evaluate func(connect4.Board) float64
}

// Evaluations lists them, the default first.
func Evaluations() []Evaluation {
	return []Evaluation{
		{words.Info{Name: "threats", Title: "Threats", About: "It counts the cells that would complete four in a row, and prefers the centre."}, connect4.Threats},
		{words.Info{Name: "centre", Title: "Centre", About: "It only prefers discs that are near the centre."}, connect4.Centre},
	}
}

// An Opinion is what a search makes of a position of Connect Four. Its values are for the first player.
type Opinion struct {
	adversarial.Decision[int]
	Line []int // the columns that it expects, its own move first

	board   connect4.Board
	options adversarial.Options[connect4.Board, int]
	deeper  *Opinion // an earlier search for forced wins alone, if there was one
}

// decisive reports whether a value is a forced win for someone: no estimate is that large.
func decisive(value float64) bool { return math.Abs(value) >= 1 }

// Proven reports whether the value is a fact and not an estimate.
func (o Opinion) Proven() bool { return o.Exact || decisive(o.Value) }

const (
	// Order sees two moves ahead by itself, which would make searches this shallow stronger than they say.
	deepestUnordered = 2
	// A deeper search is quicker by way of shallower ones, which fill its table.
	deepestInOneGo = 6
	// A table has 2^(depth + 10) entries, up to a limit.
	tableBitsOverDepth = 10
	mostTableBits      = 19
)

// ConnectFour searches a position to spec.Depth, or for spec.Seconds, or both.
// With neither, it takes a second.
// spec.Heuristic names the evaluation function.
func ConnectFour(ctx context.Context, b connect4.Board, spec config.Spec) (Opinion, error) {
	options, err := SearchOptions[connect4.Board, int](ctx, spec)
	if err != nil {
		return Opinion{}, err
	}
	evaluation, err := words.Find(Evaluations(), "evaluation function", cmp.Or(spec.Heuristic, "threats"))
	if err != nil {
		return Opinion{}, err
	}
	if spec.Varied {
		evaluation.evaluate = nudged(evaluation.evaluate, spec)
	}
	if spec.Depth == 0 {
		spec.Seconds = cmp.Or(spec.Seconds, 1)
	}
	t := thinker{board: b, options: options, depth: spec.Depth, seconds: spec.Seconds, began: time.Now()}

	// With no evaluation function nearly all leaves tie, so alpha-beta cuts far
	// more and sees forced wins from far deeper. Under a clock, try that first.
	const oneMoveAtATime, twoMovesAtATime = 1, 2
	const halfOfTheTime, allOfTheTime = 0.5, 1
	var o Opinion
	if spec.Seconds > 0 && options.Prune && spec.Depth != 1 {
		t.options.Strict = false // Cutting on ties is the point.
		o = t.think(ctx, nil, twoMovesAtATime, halfOfTheTime)
	}
	if !o.Proven() {
		first := o
		o = t.think(ctx, evaluation.evaluate, oneMoveAtATime, allOfTheTime)
		o.Nodes += first.Nodes
		if first.Depth > o.Depth {
			o.deeper = &first
		}
	}

	o.Line = o.line()
	return o, ctx.Err()
}

// A thinker makes the searches for one move, which share a clock.
type thinker struct {
	board   connect4.Board
	options adversarial.Options[connect4.Board, int]
	depth   int     // or 0 for no limit
	seconds float64 // or 0 for no limit
	began   time.Time
}

// think searches until a share of the time has gone. If it deepens, it does so by stride moves at a time.
func (t thinker) think(ctx context.Context, evaluate func(connect4.Board) float64,
	stride int, share float64) Opinion {
	o := Opinion{board: t.board, options: t.options}
	o.options.Evaluate = evaluate
	if t.options.Prune && (t.depth == 0 || t.depth > deepestUnordered) {
		bits := min(cmp.Or(t.depth, mostTableBits)+tableBitsOverDepth, mostTableBits)
		o.options.Order = connect4.Order
		o.options.Table = adversarial.NewTable(uint(bits), connect4.Board.Key)
	}

	timed := o.options
	timed.Continue = func() bool {
		inTime := t.seconds == 0 || time.Since(t.began).Seconds() < share*t.seconds
		return ctx.Err() == nil && inTime
	}

	deepeningHelps := t.options.Prune && t.depth > deepestInOneGo
	if t.seconds != 0 || deepeningHelps {
		o.Decision = adversarial.Deepen(connect4.Game{}, t.board, timed, stride, decisive)
	} else {
		o.Decision = adversarial.Search(connect4.Game{}, t.board, timed)
	}
	return o
}

// line follows the best moves. The table makes that cheap.
func (o Opinion) line() (columns []int) {
	var game connect4.Game
	options := o.options
	options.Prune = true
	if options.Table == nil && o.Depth > deepestUnordered {
		options.Order = connect4.Order
	}

	b, d := o.board, o.Decision
	for !game.Terminal(b) && !d.Stopped {
		columns = append(columns, d.Action)
		b = game.Result(b, d.Action)
		options.Depth = o.Depth - len(columns)
		if options.Depth <= 0 {
			break
		}
		d = adversarial.Search(game, b, options)
	}
	return columns
}

// MoveConnectFour picks a column, from 1.
func MoveConnectFour(ctx context.Context, position string, spec config.Spec) (Choice, error) {
	b, _, err := connect4.Parse(position)
	if err != nil {
		return Choice{}, err
	}

	o, err := ConnectFour(ctx, b, spec)
	c := Choice{Value: o.Value, Exact: o.Proven(), Nodes: o.Nodes, Depth: o.Depth}
	if decisive(o.Value) {
		c.Value = math.Copysign(1, o.Value)
	}
	for _, column := range o.Line {
		c.Line = append(c.Line, column+1)
	}
	if len(c.Line) > 0 {
		c.Move = &c.Line[0]
	}
	return c, err
}
