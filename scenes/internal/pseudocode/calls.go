package pseudocode

import (
	"slices"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// Calls draws the stack of calls that are under way at a step, the root first.
// If there is little room, it keeps to the deepest.
func Calls[S, A any](c *ui.Column, s match.Story[S, A], step int) {
	const fewestRows, mostRows = 2, 4
	const rowPitch = ui.RowHeight + ui.RowGap
	header := []string{"node", "v"}
	if s.Prunes {
		header = append(header, "α", "β")
	}
	var rows [][]string
	if step > 0 {
		for id := s.Events[step-1].Node; id >= 0; id = s.Nodes[id].Parent {
			rows = append(rows, callRow(s, id, step)[:len(header)])
		}
		slices.Reverse(rows)
	}

	c.Section("From the root to this node")
	room := canvas.Clamp(int((c.Room()-ui.HeaderHeight)/rowPitch), fewestRows, mostRows)
	rows = rows[max(len(rows)-room, 0):]
	c.Table(header, rows, len(rows)-1)
	c.Take(rowPitch * float64(room-len(rows))) // so that what is below holds still
}

// callRow returns a call's name, and its v, α and β at a step.
func callRow[S, A any](s match.Story[S, A], id, step int) []string {
	e, _ := s.At(id, step)
	state := s.Nodes[id].State
	player := s.Game.Player(state)
	name, value := [...]string{"MAX", "MIN", "chance"}[player], s.Number(e.Value)

	open := e.Kind == adversarial.Enter || e.Kind == adversarial.Update
	switch {
	case e.Kind == adversarial.Utility || e.Kind == adversarial.Estimate:
		name = "leaf"
	case player == adversarial.Chance && open:
		value = "…"
	case e.Kind == adversarial.Enter:
		value = [...]string{"−∞", "∞"}[player]
	}
	if s.Name != nil {
		name = strings.TrimSpace(name + " " + s.Name(state))
	}
	return []string{name, value, s.Number(e.Alpha), s.Number(e.Beta)}
}
