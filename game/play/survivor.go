package play

import (
	"fmt"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/survivor"
)

// newSurvivor tells the agent the kind of ghost, and nothing of the game's dice.
func newSurvivor(p *Play) Player {
	kind := survivor.Chasing // the best guess for a kind that it has no model of
	switch p.ghosts.kind {
	case "random":
		kind = survivor.Random
	case "hunting":
		kind = survivor.Hunting
	}
	a := survivor.New(kind)
	return agent.Reflex[arcade.State, grid.Dir](func(s arcade.State) (grid.Dir, bool) {
		d, ok := a.Decide(s)
		if ok {
			p.Thought = &Thought{Method: p.Method, Survival: &d}
			p.Thought.Counts.Expanded = d.Expanded
		}
		return d.Move, ok
	})
}

func explainSurvival(d *survivor.Decision) string {
	did := "went " + d.Move.Word()
	if d.Move == grid.Stay {
		did = "stood still"
	}
	switch {
	case d.Futures == 0 && !d.Detour:
		return fmt.Sprintf("No ghost is near enough to matter, so it %s, towards its next pellet.", did)
	case d.Futures == 0:
		return fmt.Sprintf("It %s, to keep clear of the ghosts.", did)
	case d.Escapes == 0:
		return fmt.Sprintf("It %s, but sees no way out in any of the %d futures that it imagined. Only luck can save it.", did, d.Futures)
	case d.Detour:
		return fmt.Sprintf("The way to its next pellet was too risky, so it %s. That leaves a way out in %d of %d imagined futures.", did, d.Escapes, d.Futures)
	}
	return fmt.Sprintf("It %s, towards its next pellet. That leaves a way out in %d of %d imagined futures.", did, d.Escapes, d.Futures)
}
