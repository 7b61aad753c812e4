package match

import (
	"context"

	"searchlab/ai/adversarial"
)

// A review's budgets count nodes, so the same game always gets the same review.
const (
	nodesToSearchToTheEnd = 12_000_000 // for all of a review's positions together
	nodesForAShortLook    = 100_000    // for each question, even when those have run out
	reviewTableBits       = 21
)

// A prover finds out whether one player wins, draws or loses with best play.
type prover[S any] struct {
	ctx     context.Context
	game    adversarial.Game[S, int]
	options adversarial.Options[S, int]
	player  adversarial.Player
	budget  int    // the nodes that are left for searching to the end
	spent   func() // is called as they are used up
}

// outlook returns Wins, Draws or Loses, or else as much as it could prove: Holds or Unsettled.
// If the player is to move and does not lose, it also returns a move that keeps that outlook.
func (p *prover[S]) outlook(s S) (Outlook, int) {
	holds, holding, holdSettled := p.reaches(s, 0)
	if holdSettled && !holds {
		return Loses, NoMove
	}

	wins, winning, winSettled := p.reaches(s, 1)
	switch {
	case wins:
		return Wins, winning
	case !holdSettled:
		return Unsettled, NoMove
	case winSettled:
		return Draws, holding
	}
	return Holds, holding
}

// reaches asks whether a position is worth at least 0 (a draw) or 1 (a win) to the player.
// A question of yes or no lets alpha-beta cut the most. Short forced wins are quick, so they are tried first.
func (p *prover[S]) reaches(s S, goal float64) (yes bool, move int, settled bool) {
	below, at := ForMover(goal-1, p.player), ForMover(goal, p.player)
	shortBudget := nodesForAShortLook
	options := p.options
	options.Continue = func() bool {
		if shortBudget > 0 {
			shortBudget -= adversarial.NodesBetweenAsks
			return p.ctx.Err() == nil
		}
		p.budget = max(p.budget-adversarial.NodesBetweenAsks, 0)
		p.spent()
		return p.budget > 0 && p.ctx.Err() == nil
	}

	const toTheEnd = 0
	for _, depth := range []int{6, 12, toTheEnd} {
		options.Depth = depth
		d := adversarial.SearchWithin(p.game, s, options, min(below, at), max(below, at))
		if d.Stopped {
			break
		}
		if d.Exact || decisive(d.Value) {
			return ForMover(d.Value, p.player) >= goal, d.Action, true
		}
	}
	return false, NoMove, false
}
