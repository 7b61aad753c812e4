package play

import (
	"fmt"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// Reflex names the agent that acts on what it sees, and never searches.
const Reflex = "reflex"

const reflexPseudocode = `on each turn: @think
  if a pellet is one step away: @eat @act
    eat it @eat
  else: @act
    step towards the nearest pellet @act`

func reflexAgent() Agent {
	return Agent{
		Info: words.Info{
			Name:  Reflex,
			Title: "Reflex",
			About: "It steps towards the nearest pellet. It never searches, so it cannot go round a wall.",
		},
		New:        newReflex,
		Pseudocode: reflexPseudocode,
		Moment:     reflexMoment,
		Says:       Sentences{Move: explainReflex, Stuck: explainReflexStuck},
		Traits:     Traits{IgnoresGhosts: true, SuitsLevels: true, StuckOn: nearestPellet},
	}
}

// newReflex makes a player from a rule, which returns a move, or false if it is stuck.
func newReflex(p *Play) Player {
	rule := func(s arcade.State) (grid.Dir, bool) {
		return arcade.Reflex(s, p.dirs)
	}
	return agent.Reflex[arcade.State, grid.Dir](rule)
}

func reflexMoment(p *Play, turn int) string {
	if p.Ate(turn) {
		return "eat"
	}
	return "act"
}

func explainReflex(p *Play, turn int) string {
	way := p.Turns[turn].Move.Word()
	if p.Ate(turn) {
		return fmt.Sprintf("The agent saw a pellet one step %s, and ate it. It needed no search.", way)
	}
	return fmt.Sprintf("No pellet was next to the agent, so it stepped %s. "+
		"That shortens the Manhattan distance to the nearest pellet.", way)
}

func explainReflexStuck(p *Play) string {
	now := p.Last().State
	return fmt.Sprintf("The agent is stuck. Walls block every step towards the nearest pellet, at %s. "+
		"To go round, it must first move away, but a reflex agent never looks ahead.",
		now.Board.Name(nearestPellet(now)))
}

func nearestPellet(s arcade.State) grid.Cell {
	nearest, _ := s.NearestPellet(s.Agent)
	return nearest
}
