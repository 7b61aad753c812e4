// Package gameview draws the searches of games: as a written tree, or as a tree of boards.
package gameview

import (
	"searchlab/ai/adversarial"
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
)

// A GameNode is how a node of a recorded game search looks at some step.
type GameNode struct {
	Reached, Pruned bool
	Current         bool // the step's event is about it
	Open            bool // the search is inside it
	Best            bool // its parent's best so far
	Label           string
	Window          string // α and β
	Left            bool   // the search has finished with it, so those are as it left them
}

// LookAt returns the look of a node after a number of events.
func LookAt[S, A any](s match.Story[S, A], id, step int) GameNode {
	n := GameNode{Pruned: s.Pruned(id, step)}
	e, reached := s.At(id, step)
	if !reached {
		return n
	}
	n.Reached, n.Label, n.Current = true, s.Label(e), s.Events[step-1].Node == id
	n.Open = e.Kind == adversarial.Enter || e.Kind == adversarial.Update
	if s.HasWindow(id) {
		n.Window, n.Left = window(s, e.Alpha, e.Beta), !n.Open && !n.Current
	}
	if parent := s.Nodes[id].Parent; parent >= 0 {
		above, _ := s.At(parent, step)
		n.Best = above.Best == id && above.Kind != adversarial.Cut && e.Low == e.High
	}
	return n
}

func window[S, A any](s match.Story[S, A], alpha, beta float64) string {
	return "α " + s.Number(alpha) + "  β " + s.Number(beta)
}

func (n GameNode) color(t *canvas.Theme) canvas.Color {
	switch {
	case n.Current || n.Open:
		return t.Accent
	case n.Best:
		return t.Goal
	case n.Reached:
		return t.Dim
	}
	return t.Line
}

// Branch draws the edge down to a node.
func Branch(c *canvas.Canvas, from, to canvas.Point, n GameNode) {
	switch {
	case n.Pruned:
		c.Dashes(from, to, 2, 8, c.Pruned)
	case n.Best || n.Open || n.Current:
		c.Segment(from, to, 2.5, n.color(&c.Theme))
	default:
		c.Segment(from, to, 1.5, n.color(&c.Theme))
	}
}

// Verdict draws a node's value or bound on a pill.
func Verdict(c *canvas.Canvas, at canvas.Point, size float64, n GameNode) {
	label, style := n.Label, canvas.Font(size, n.color(&c.Theme)).In(canvas.Bold)
	if n.Pruned {
		label, style.Color = "cut", c.Pruned
	}
	if label != "" {
		c.Fill(at.Around(c.Width(label, style)+size*0.7, size*1.4), size, c.Background)
		c.Label(at, style, label)
	}
}

// GameKeys is the legend of a game tree.
func GameKeys(t *canvas.Theme) []canvas.Key {
	return []canvas.Key{{Mark: canvas.Outlined, Color: t.Accent, Label: "examining"}, {Mark: canvas.Outlined, Color: t.Goal, Label: "best so far"}, {Mark: canvas.Dotted, Color: t.Pruned, Label: "pruned"}}
}

// LayerName labels a row of a game tree.
func LayerName(c *canvas.Canvas, at canvas.Point, player adversarial.Player) {
	c.Write(canvas.Rc(at.X, at.Y, 40, 0), canvas.Left, canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold), [...]string{"MAX", "MIN", "AVG"}[player])
}
