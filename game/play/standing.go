package play

import (
	"time"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
)

// The outcomes of a game, as the play command prints them.
const (
	Won    = "won"
	Lost   = "lost"
	Stuck  = "stuck"
	GaveUp = "gave-up"
)

// Last returns the latest turn.
func (p *Play) Last() *Turn { return &p.Turns[len(p.Turns)-1] }

// Moves returns how many moves have been made.
func (p *Play) Moves() int { return len(p.Turns) - 1 }

// Ate reports whether the move that led to a turn, from 1 on, ate a pellet.
func (p *Play) Ate(turn int) bool { return p.Turns[turn].Pellets.Len() < p.Turns[turn-1].Pellets.Len() }

// Done reports whether the game has ended, for now: an edit can revive it.
func (p *Play) Done() bool {
	goesOn := p.Status == agent.Acting || p.Status == agent.Thinking
	return p.Last().Ended() || !goesOn
}

// Outcome returns Won, Lost, Stuck or GaveUp, or "" while the game goes on.
func (p *Play) Outcome() string {
	switch end := p.Last(); {
	case end.emptied:
		return Stuck
	case end.Won():
		return Won
	case end.lost():
		return Lost
	case p.Status == agent.GaveUp:
		return GaveUp
	case p.Done():
		return Stuck
	}
	return ""
}

// ThoughtAt returns the search to show at a turn, or nil.
// At the last turn it may be unfinished, or have failed.
func (p *Play) ThoughtAt(turn int) *Thought {
	if turn >= p.Moves() && p.Thought != nil {
		return p.Thought
	}
	return p.Turns[min(turn, p.Moves())].Thought
}

// hasUnusedThought reports whether the latest search has led to no move: it is unfinished, or it failed.
func (p *Play) hasUnusedThought() bool { return p.Thought != nil && p.Thought != p.Last().Thought }

// Expanded counts the nodes of all searches so far, an unfinished or failed one included.
func (p *Play) Expanded() int {
	if p.hasUnusedThought() {
		return p.Last().Expanded + p.Thought.Counts.Expanded
	}
	return p.Last().Expanded
}

// Thinking returns the time that the agent has spent so far.
func (p *Play) Thinking() time.Duration { return p.Last().Thinking + p.thinking }

// followsOneTour reports whether a single plan covers the whole game.
func (p *Play) followsOneTour() bool { return p.Agent.PlansWholeTour && !p.Mixed }

// Optimal reports whether the board was cleared at a cost proven to be the least.
func (p *Play) Optimal() bool {
	proven := p.Thought == nil || p.Thought.Optimal // A board with no pellets needs no thought.
	return p.Last().Won() && p.followsOneTour() && proven
}

// LowerBound returns a cost that no tour of the reachable pellets can beat.
func (p *Play) LowerBound() int {
	if p.followsOneTour() && p.Thought != nil {
		return p.Thought.LowerBound
	}

	start := p.Turns[0]
	route := grid.NewRoute(start.Board, p.dirs).Between(start.Agent)
	problem := arcade.NewEatAll(start.Board, route, start.Reachable())
	return int(problem.SpanningTree(problem.Start()))
}
