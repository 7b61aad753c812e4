package play

import (
	"cmp"

	"searchlab/ai/adversarial"
	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
)

// DefaultRounds is how many of its own moves an alpha-beta or expectimax agent looks ahead.
const DefaultRounds = 4

// lookingAhead makes an agent that searches a game tree before each move. It
// deepens under a budget of nodes, so that open floor slows it but cannot stall it.
func lookingAhead(ghosts adversarial.Player) func(*Play) Player {
	return func(p *Play) Player {
		game, rounds := arcade.NewLookahead(ghosts), min(cmp.Or(p.Spec.Depth, DefaultRounds), 100)
		return agent.Reflex[arcade.State, grid.Dir](func(s arcade.State) (grid.Dir, bool) {
			root, plies, ok := game.Root(s, rounds)
			if !ok {
				return grid.Stay, false
			}
			budget := cmp.Or(p.Spec.MaxNodes, 30_000)
			expanded := 0
			// Order is asked once for each node that is expanded, and Continue once in 1024 nodes.
			count := func(_ arcade.Ply, moves []grid.Dir) []grid.Dir { expanded++; return moves }
			d := adversarial.Deepen(game, root, adversarial.Options[arcade.Ply, grid.Dir]{
				Prune:    ghosts == adversarial.Min,
				Strict:   p.Course.StrictCut,
				Depth:    rounds * plies,
				Evaluate: game.Evaluate,
				Order:    count,
				Continue: func() bool { budget -= 1024; return budget > 0 },
			}, plies, nil)
			p.Thought = &Thought{Method: p.Method, Rounds: d.Depth / plies, Ghosts: plies - 1}
			p.Thought.Counts = search.Counts{Explored: d.Nodes, Expanded: expanded}
			return d.Action, true
		})
	}
}
