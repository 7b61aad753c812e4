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
		text += fmt.Sprintf("    for each move: @enter%d\n", player)
		text += fmt.Sprintf("      v ← %s(v, value(child%s)) @update%d\n", p.best, window, player)
		if g.Prunes {
			text += fmt.Sprintf("      %s ← %s(%s, v); prune if %s @update%d @cut%[5]d\n",
				p.bound, p.best, p.bound, cut, player)
		}
	}

	if g.Movers[adversarial.Chance] {
		text += fmt.Sprintf("  if chance moves: v ← 0 @enter%d\n", adversarial.Chance)
		text += fmt.Sprintf("    add each p × value(child%s) @update%d\n", openWindow, adversarial.Chance)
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

	if step == 0 {
		return Of(g.Text(), "start")
	}

	e := s.Events[step-1]
	switch e.Kind {
	case adversarial.Utility:
		return Of(g.Text(), "utility")
	case adversarial.Estimate:
		return Of(g.Text(), "estimate")
	}

	player := s.Game.Player(s.Nodes[e.Node].State)
	switch e.Kind {
	case adversarial.Enter:
		return Of(g.Text(), momentOf(player, "enter"))
	case adversarial.Update:
		return Of(g.Text(), momentOf(player, "update"))
	case adversarial.Cut:
		return Of(g.Text(), momentOf(player, "cut"), "return")
	}
	return Of(g.Text(), momentOf(player, "update"), "return") // The last child's value has just come back.
}

// WholeSearch returns the listing of a search that is shown as one step. It lights the lines of the
// first call, and the line that gave the value: a utility if that is proven, and otherwise an estimate.
func (g Game) WholeSearch(mover adversarial.Player, proven bool) Listing {
	leaf := "estimate"
	if proven {
		leaf = "utility"
	}
	return Of(g.Text(), leaf, momentOf(mover, "enter"), momentOf(mover, "update"), "return")
}

func momentOf(player adversarial.Player, moment string) string {
	return fmt.Sprintf("%s%d", moment, player)
}
