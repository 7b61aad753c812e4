package boards

import (
	"context"

	"searchlab/game/config"
	"searchlab/game/match"
)

// ReviewLoss finds why a match that has been won was lost, and reports its progress from 0 to 1.
func (m *Match) ReviewLoss(ctx context.Context, progress func(done float64)) match.Review {
	return m.Game.review(ctx, m.Spec, m.Moves, progress)
}

func (b Board[S]) reviewLoss(
	ctx context.Context, spec config.Spec, moves []int, progress func(done float64),
) match.Review {
	rules, start := b.Start(spec)
	loss := match.Loss[S]{Game: rules, Start: start, Moves: moves, Order: b.Order, Key: b.Key}
	return loss.Review(ctx, progress)
}
