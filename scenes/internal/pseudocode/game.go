package pseudocode

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/match"
	"searchlab/scenes/internal/ui"
)

// A Game says which rules of a game search are in force.
type Game struct {
	Prunes, Strict, Limited bool
	Movers                  [3]bool // by adversarial.Player
}

// Text writes its pseudocode.
func (g Game) Text() string {
	arguments, cut := "", "α ≥ β"
	if g.Prunes {
		arguments = ", α, β"
	}
	if g.Strict {
		cut = "α > β"
	}
	text := "value(state" + arguments + "): @start\n  if terminal: return its utility @utility\n"
	if g.Limited {
		text += "  if too deep: return an estimate @estimate\n"
	}
	for player, p := range []struct{ name, worst, best, bound string }{{"MAX", "−∞", "max", "α"}, {"MIN", "∞", "min", "β"}} {
		if !g.Movers[player] {
			continue
		}
		text += fmt.Sprintf("  if %s moves: v ← %s @enter%d\n    for each move:\n", p.name, p.worst, player)
		text += fmt.Sprintf("      v ← %s(v, value(next%s)) @update%d\n", p.best, arguments, player)
		if g.Prunes {
			text += fmt.Sprintf("      %s ← %s(%s, v); stop if %s @cut%d\n", p.bound, p.best, p.bound, cut, player)
		}
	}
	if g.Movers[adversarial.Chance] {
		text += "  if chance moves: v ← 0 @enter2\n    add each p × value(next" + strings.NewReplacer("α", "−∞", "β", "∞").Replace(arguments) + ") @update2\n"
	}
	return text + "  return v @return"
}

// OfStory returns the listing of a recorded game search at a step.
func OfStory[S, A any](s match.Story[S, A], step int, strict, limited bool) Listing {
	g, moment := Game{Prunes: s.Prunes, Strict: strict, Limited: limited}, "start"
	for _, n := range s.Nodes {
		if !s.Game.Terminal(n.State) {
			g.Movers[s.Game.Player(n.State)] = true
		}
	}
	if step > 0 {
		e := s.Events[step-1]
		moment = [...]string{"enter", "utility", "estimate", "update", "cut", "return"}[e.Kind]
		if e.Kind == adversarial.Enter || e.Kind == adversarial.Update || e.Kind == adversarial.Cut {
			moment += fmt.Sprint(s.Game.Player(s.Nodes[e.Node].State))
		}
	}
	return Of(g.Text(), moment)
}

// Calls draws the stack of calls that are under way at a step, the root first.
func Calls[S, A any](c *ui.Column, s match.Story[S, A], step int) {
	header, rows := []string{"call", "v", "α", "β"}, [][]string{}
	if !s.Prunes {
		header = header[:2]
	}
	id := -1
	if step > 0 {
		id = s.Events[step-1].Node
	}
	for ; id >= 0; id = s.Nodes[id].Parent {
		e, _ := s.At(id, step)
		player := s.Game.Player(s.Nodes[id].State)
		row := []string{[...]string{"MAX", "MIN", "chance"}[player], s.Number(e.Value), s.Number(e.Alpha), s.Number(e.Beta)}
		switch open := e.Kind == adversarial.Enter || e.Kind == adversarial.Update; {
		case e.Kind == adversarial.Utility || e.Kind == adversarial.Estimate:
			row[0] = "leaf"
		case player == adversarial.Chance && open:
			row[1] = "…"
		case e.Kind == adversarial.Enter:
			row[1] = [...]string{"−∞", "∞"}[player]
		}
		if s.Name != nil {
			row[0] = strings.TrimSpace(row[0] + " " + s.Name(s.Nodes[id].State))
		}
		rows = slices.Insert(rows, 0, row[:len(header)])
	}
	c.Section("Calls under way")
	room := min(max(int((c.Room()-22)/29), 2), 4)
	rows = rows[max(len(rows)-room, 0):]
	c.Table(header, rows, len(rows)-1)
	c.Take(29 * float64(room-len(rows))) // so that what is below holds still
}
