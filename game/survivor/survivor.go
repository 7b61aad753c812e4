// Package survivor is an Arcade agent that keeps a way out. It judges a move by
// hindsight optimisation: it samples futures of the ghosts, and counts those in
// which it could not get away. Start reading at [Agent.Decide].
package survivor

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"searchlab/game/arcade"
	"searchlab/game/grid"
)

const (
	// caution is what certain capture costs, in steps away from the food.
	caution = 300
	// patience is how many moves without a bite halve its caution, so that a stand-off ends.
	patience = 200
	// capsuleWorth is the risk that it will run rather than spend a capsule.
	capsuleWorth = 0.02
	// longestDetour caps the cost of a detour, since keeping out of water is not worth a life.
	longestDetour = 2
)

// An Agent plays one game.
type Agent struct {
	escape escapeSearch
	food   foodMap
}

// New returns an agent that expects ghosts of a kind.
func New(kind GhostKind) *Agent {
	return &Agent{escape: escapeSearch{model: model{kind: kind}}}
}

// An option is a move, and how much worse it is for reaching food than the best.
type option struct {
	move   grid.Dir
	detour float64
}

// Decide picks the move with the least sum of detour and risk. It reports false if no pellet can be reached.
func (a *Agent) Decide(s arcade.State) (Decision, bool) {
	if s.Board != a.escape.board {
		a.escape.setBoard(s.Board)
	}
	a.food.update(s)
	if !a.food.reaches(s.Agent) {
		return Decision{Move: grid.Stay}, false
	}

	// Every move meets the same futures, so that luck cannot favour one of them.
	// The dice are its own, and depend only on the position.
	futures := sample(rand.New(rand.NewPCG(uint64(s.Moves), uint64(s.Agent))))
	weight := caution / (1 + float64(s.Moves-a.food.changed)/patience)
	options := a.options(s)
	a.escape.expanded = 0

	best, least := options[0], math.Inf(1)
	for _, o := range options {
		if o.detour >= least {
			break // even with no risk it would be no better
		}
		next, cost := s.Move(o.move), o.detour
		if a.food.sparing && next.Capsules.Len() < s.Capsules.Len() {
			cost += weight * capsuleWorth
		}
		cost += weight * a.risk(next, futures, (least-cost)/weight)
		if cost < least {
			best, least = o, cost
		}
	}

	d := a.describe(s.Move(best.move), futures)
	d.Move = best.move
	d.Detour = best.detour > 0
	return d, true
}

// options lists the moves, standing still among them, with the most direct first.
func (a *Agent) options(s arcade.State) []option {
	options := []option{{grid.Stay, float64(a.food.Cost[s.Agent])}}
	for d := grid.North; d <= grid.West; d++ {
		if s.CanMove(d) {
			options = append(options, option{d, float64(a.food.Cost[s.Board.Step(s.Agent, d)])})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.detour, b.detour) })
	direct := options[0].detour
	for i := range options {
		options[i].detour = min(options[i].detour-direct, longestDetour)
	}
	return options
}

// risk is the share of futures with no escape after the agent's move, where
// being caught at once counts twice. It stops counting when it reaches a bound.
func (a *Agent) risk(s arcade.State, futures []future, bound float64) float64 {
	switch {
	case s.Won():
		return 0
	case s.Caught:
		return 3 // worse than any chance of it
	}
	a.escape.pose(s)
	risk := a.escape.catchChance()
	for i := 0; i < len(futures) && risk < bound; i++ {
		if moves := a.escape.longestRun(&futures[i]); moves < horizon {
			// A later end is less bad: the ghosts have longer to go astray.
			risk += (1 - float64(moves)/(2*horizon)) / float64(len(futures))
		}
	}
	return risk
}
