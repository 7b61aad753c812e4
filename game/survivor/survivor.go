// Package survivor is an Arcade agent that keeps a way out. It judges a move by
// hindsight optimisation: it samples futures of the ghosts, and counts those in
// which it could not get away. Start reading at [Deliberation].
package survivor

import (
	"cmp"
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
