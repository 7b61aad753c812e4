package boards

import (
	"cmp"
	"context"
	"math"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/match"
)

// Options returns the search that a Spec asks for.
func (g Game) Options(ctx context.Context, spec config.Spec) (adversarial.Options[Position, int], error) {
	spec.Depth = cmp.Or(spec.Depth, g.Depth)
	options, err := match.SearchOptions[Position, int](ctx, spec)
	options.Evaluate = Position.estimate
	if spec.Ordering {
		options.Order = Position.order
	} else if spec.Varied {
		options.Order = match.Shuffled[Position](spec.Seed)
	}
	return options, err
}

// choose searches a position. first is the number that it gives to move 0.
func (g Game) choose(ctx context.Context, p Position, spec config.Spec, first int) (match.Choice, error) {
	options, err := g.Options(ctx, spec)
	if err != nil {
		return match.Choice{}, err
	}

	d := adversarial.Search(Rules{}, p, options)
	c := match.Choice{Value: d.Value, Exact: d.Exact, Nodes: d.Nodes}
	if math.Abs(d.Value) >= 1 {
		c.Value = math.Copysign(1, d.Value)
		c.Exact = true
	}
	if !p.Over() {
		c.Move = new(d.Action + first)
	}
	return c, ctx.Err()
}

// BestPlay looks as far ahead as the game allows. If ctx ends first, its answer means nothing.
func (g Game) BestPlay(ctx context.Context, p Position) adversarial.Decision[int] {
	quickest := config.Spec{Search: config.Search{Ordering: true}}
	options, _ := g.Options(ctx, quickest) // These settings are always valid.
	return adversarial.Search(Rules{}, p, options)
}

// ProvenValues returns what each move is worth to the mover. It leaves out those that are only estimated.
func (g Game) ProvenValues(ctx context.Context, p Position) map[int]float64 {
	values := map[int]float64{}
	for _, move := range p.Moves(nil) {
		if d := g.BestPlay(ctx, p.After(move)); d.Exact || math.Abs(d.Value) >= 1 {
			values[move] = match.ForMover(d.Value, p.Mover())
		}
	}
	return values
}
