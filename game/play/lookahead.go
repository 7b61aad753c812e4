package play

import (
	"cmp"
	"fmt"

	"searchlab/ai/adversarial"
	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// DefaultRounds is how many of its own moves an alpha-beta or expectimax agent looks ahead.
const DefaultRounds = 4

const (
	mostRounds       = 100
	nodesForEachMove = 30_000 // unless the Spec sets a budget
)

const lookaheadPseudocode = `on each turn: @think
  search a few moves ahead, @act
    with the ghosts as %s nodes @act
  make the move with the best value @act`

func alphaBetaAgent() Agent {
	info := words.Info{
		Name:  "alphabeta",
		Title: "Alpha-beta",
		About: "It looks a few moves ahead, and expects the ghosts to make their best moves.",
	}
	return lookaheadAgent(info, adversarial.Min, "MIN")
}

func expectimaxAgent() Agent {
	info := words.Info{
		Name:  "expectimax",
		Title: "Expectimax",
		About: "It looks a few moves ahead, and expects the ghosts to move at random.",
	}
	return lookaheadAgent(info, adversarial.Chance, "chance")
}

// lookaheadAgent searches a game tree before each move. The two above differ only in the ghosts' role.
func lookaheadAgent(info words.Info, ghosts adversarial.Player, role string) Agent {
	return Agent{
		Info: info,
		New: func(p *Play) Player {
			player := &lookahead{play: p, game: arcade.NewLookahead(ghosts), prunes: ghosts == adversarial.Min}
			return agent.Reflex[arcade.State, grid.Dir](player.decide)
		},
		Pseudocode: fmt.Sprintf(lookaheadPseudocode, role),
		Moment:     alwaysActs,
		Says:       Sentences{Move: explainLookahead},
		Offers:     Choices{Depths: []int{1, 2, DefaultRounds, 6}},
	}
}

// alwaysActs is the Moment of an agent that runs its whole rule on every turn.
func alwaysActs(*Play, int) string { return "act" }

// A lookahead is the player of an alpha-beta or expectimax agent.
type lookahead struct {
	play   *Play
	game   *arcade.Lookahead
	prunes bool
}

// decide deepens under a budget of nodes, so that open floor slows the agent but cannot stall it.
func (l *lookahead) decide(s arcade.State) (grid.Dir, bool) {
	p := l.play
	rounds := min(cmp.Or(p.Spec.Depth, DefaultRounds), mostRounds)
	root, pliesPerRound, foodInReach := l.game.Root(s, rounds)
	if !foodInReach {
		return grid.Stay, false
	}

	budget := cmp.Or(p.Spec.MaxNodes, nodesForEachMove)
	expanded := 0
	options := adversarial.Options[arcade.Ply, grid.Dir]{
		Prune:    l.prunes,
		Strict:   p.Course.StrictCut,
		Depth:    rounds * pliesPerRound,
		Evaluate: l.game.Evaluate,
		Order: func(_ arcade.Ply, moves []grid.Dir) []grid.Dir {
			expanded++ // Order is asked once for each node that is expanded.
			return moves
		},
		Continue: func() bool {
			budget -= adversarial.NodesBetweenAsks
			return budget > 0
		},
	}
	decision := adversarial.Deepen(l.game, root, options, pliesPerRound, nil)

	p.Thought = &Thought{
		Method: p.Method,
		Counts: search.Counts{Explored: decision.Nodes, Expanded: expanded},
		Rounds: decision.Depth / pliesPerRound,
		Ghosts: pliesPerRound - 1,
	}
	return decision.Action, true
}

func explainLookahead(p *Play, turn int) string {
	now := &p.Turns[turn]
	t := now.Thought
	if t == nil || t.Rounds == 0 {
		return ""
	}
	return fmt.Sprintf("The agent looked %s ahead and examined %s, with %s nearby. Then it went %s.",
		words.Plural(t.Rounds, "move"), words.Plural(t.Counts.Explored, "position"),
		words.Plural(t.Ghosts, "ghost"), now.Move.Word())
}
