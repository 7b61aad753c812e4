package play

import (
	"fmt"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/survivor"
	"searchlab/game/words"
)

// Survivor names the agent that keeps a way out. Package survivor does its thinking.
const Survivor = "survivor"

const survivorPseudocode = `on each turn: @think
  imagine many futures for the ghosts @act
  for each move: @act
    risk ← how often it cannot escape @act
    detour ← the extra steps to a pellet @act
  move where risk + detour is lowest @act`

func survivorAgent() Agent {
	return Agent{
		Info: words.Info{
			Name:  Survivor,
			Title: "Survivor",
			About: "It imagines many ways that the ghosts could move. It eats only where it can still escape.",
		},
		New:        newSurvivor,
		Pseudocode: survivorPseudocode,
		Moment:     alwaysActs,
		Says:       Sentences{Move: explainSurvival},
		Traits:     Traits{ImaginesGhosts: true, PlaysYourGhost: true, ThinksBriefly: true},
	}
}

// newSurvivor tells the agent the kind of ghost, and nothing of the game's dice.
func newSurvivor(p *Play) Player {
	expected := survivor.Chasing
	switch p.ghosts.kind {
	case RandomGhosts:
		expected = survivor.Random
	case HuntingGhosts:
		expected = survivor.Hunting
	}
	return &survivorPlayer{play: p, thinker: survivor.New(expected)}
}

// A survivorPlayer makes a survivor.Agent into a Player.
type survivorPlayer struct {
	play         *Play
	thinker      *survivor.Agent
	deliberation *survivor.Deliberation // at work, or nil
}

// Act takes one step towards a move. It starts again if the board has been edited meanwhile.
func (sp *survivorPlayer) Act(s arcade.State) (grid.Dir, agent.Status) {
	if sp.deliberation == nil || !sp.deliberation.IsAbout(s) {
		sp.deliberation = sp.thinker.Deliberate(s)
	}
	if sp.deliberation == nil {
		return grid.Stay, agent.Stuck
	}
	if sp.deliberation.Step() {
		return grid.Stay, agent.Thinking
	}

	decision := sp.deliberation.Decision
	sp.deliberation = nil
	sp.play.Thought = &Thought{Method: sp.play.Method, Survival: &decision}
	sp.play.Thought.Counts.Expanded = decision.Expanded
	return decision.Move, agent.Acting
}

func explainSurvival(p *Play, turn int) string {
	thought := p.Turns[turn].Thought
	if thought == nil || thought.Survival == nil {
		return ""
	}

	d := thought.Survival
	did := "went " + d.Move.Word()
	if d.Move == grid.Stay {
		did = "stood still"
	}
	odds := fmt.Sprintf("It can then escape in %d of the %d futures that it imagined.", d.Escapes, d.Futures)

	switch {
	case d.Futures == 0 && !d.Detour:
		return fmt.Sprintf("No ghost is near, so the agent %s, towards its next pellet.", did)
	case d.Futures == 0:
		return fmt.Sprintf("The agent %s, to stay away from the ghosts.", did)
	case d.Escapes == 0:
		return fmt.Sprintf("The agent %s, but sees no way out in any of the %d futures that it imagined. "+
			"Only luck can save it.", did, d.Futures)
	case d.Detour:
		return fmt.Sprintf("The way to the next pellet was too risky, so the agent %s. %s", did, odds)
	}
	return fmt.Sprintf("The agent %s, towards its next pellet. %s", did, odds)
}
