package level

import (
	"context"

	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
)

// This file is what the kinds in which a player walks have in common.

func movesMade(t Try) int { return t.Last().Moves }

// marksForAWalk gives one star for finishing, and two within a fifth of par, or within two moves.
func marksForAWalk(_ Level, par Par) []Mark {
	return []Mark{{1, AnyScore}, {2, par.Score + max(par.Score/5, 2)}}
}

// bestWalk is the Par of a kind whose score is the number of moves. It does not consult Kind.Score.
func bestWalk(ctx context.Context, l *lab.Lab, v Level) Par { return v.BestAfter(ctx, l, nil) }

// BestAfter finds the fewest moves that finish a tour or a chase, after some that have been made.
func (v Level) BestAfter(ctx context.Context, l *lab.Lab, moves []grid.Dir) Par {
	s := v.Try(ctx, l, Attempt{Moves: moves}).Last().State
	switch {
	case s.Caught || len(s.Reachable()) < s.Pellets.Len():
		return Par{Proven: true}
	case len(s.Ghosts) == 0:
		return bestTour(ctx, l, s)
	}
	hunt, _ := l.Hunters(v.Spec.GhostAlgo)
	c := &pursuit{hunt: hunt, numbers: map[string]int{}}
	c.number(s) // the start is 0

	// A quick way first, in case there is no time to prove the best.
	quick := c.solve(ctx, search.Greedy(search.Conventions{}), eatFirst)
	if best := c.solve(ctx, search.AStar(search.Conventions{}), turnsAtLeast); best.Proven {
		return best
	}
	quick.Proven = quick.Proven && !quick.Found
	return quick
}

func bestTour(ctx context.Context, l *lab.Lab, s arcade.State) Par {
	board := s.Board.Clone()
	drain(board)
	clear(board.Items)
	for c := range s.Pellets.All() {
		board.Items[c] = grid.Pellet
	}
	board.Start = s.Agent

	var spec config.Spec
	spec.Agent = play.PlanOnce
	spec.Seconds = 1e6          // only ctx ends it
	p, _ := l.Play(board, spec) // it has a start
	for p.Step(1) {
		p.Thought.Enough = ctx.Err() != nil
	}
	par := Par{Score: p.Moves(), Found: p.Last().Won(), Proven: p.Optimal()}
	for _, t := range p.Turns[1:] {
		par.Moves = append(par.Moves, t.Move)
	}
	return par
}
