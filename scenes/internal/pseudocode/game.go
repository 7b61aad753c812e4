package pseudocode

import (
	"fmt"

	"searchlab/ai/adversarial"
	"searchlab/game/match"
)

// A Game says which rules of a game search are in force.
type Game struct {
	Prunes, Strict, Limited bool
	Movers                  [3]bool // by adversarial.Player
}

// Text writes its pseudocode. A moment that belongs to one player ends in that player's number.
func (g Game) Text() string {
	window, openWindow := "", ""
	if g.Prunes {
		window, openWindow = ", α, β", ", −∞, ∞"
	}
	cut := "α ≥ β"
	if g.Strict {
		cut = "α > β"
	}

	text := "value(state" + window + "): @start\n"
	text += "  if it is terminal: return its utility @utility\n"
	if g.Limited {
		text += "  if it is too deep: return an estimate @estimate\n"
	}

	players := []struct{ name, worst, best, bound string }{
		adversarial.Max: {name: "MAX", worst: "−∞", best: "max", bound: "α"},
		adversarial.Min: {name: "MIN", worst: "∞", best: "min", bound: "β"},
	}
	for player, p := range players {
		if !g.Movers[player] {
			continue
		}
		text += fmt.Sprintf("  if %s moves: v ← %s @enter%d\n", p.name, p.worst, player)
		text += "    for each move:\n"
		text += fmt.Sprintf("      v ← %s(v, value(next%s)) @update%d\n", p.best, window, player)
		if g.Prunes {
			text += fmt.Sprintf("      %s ← %s(%s, v); prune if %s @cut%d\n", p.bound, p.best, p.bound, cut, player)
		}
	}

	if g.Movers[adversarial.Chance] {
		text += fmt.Sprintf("  if chance moves: v ← 0 @enter%d\n", adversarial.Chance)
		text += fmt.Sprintf("    add each p × value(next%s) @update%d\n", openWindow, adversarial.Chance)
	}
	return text + "  return v @return"
}

// OfStory returns the listing of a recorded game search at a step.
func OfStory[S, A any](s match.Story[S, A], step int, strict, limited bool) Listing {
	g := Game{Prunes: s.Prunes, Strict: strict, Limited: limited}
	for _, n := range s.Nodes {
		if !s.Game.Terminal(n.State) {
			g.Movers[s.Game.Player(n.State)] = true
		}
	}

	moment := "start"
	if step > 0 {
		e := s.Events[step-1]
		moment = [...]string{"enter", "utility", "estimate", "update", "cut", "return"}[e.Kind]
		if e.Kind == adversarial.Enter || e.Kind == adversarial.Update || e.Kind == adversarial.Cut {
			moment += fmt.Sprint(s.Game.Player(s.Nodes[e.Node].State))
		}
	}
	return Of(g.Text(), moment)
}
