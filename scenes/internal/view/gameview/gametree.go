// Package gameview draws the searches of games: as a written tree, or as a tree of boards.
package gameview

import (
	"searchlab/ai/adversarial"
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
)

// A look is how a node of a recorded game search is drawn at some step.
type look struct {
	reached, pruned bool
	current         bool   // the step's event is about it
	open            bool   // the search is inside it
	best            bool   // it is its parent's best so far
	label           string // its value, or a bound on that
	alpha, beta     string // as they are written; empty if it has none
	finished        bool   // the search has left it, so α and β are as it left them
}

// lookAt returns the look of a node after a number of events.
func lookAt[S, A any](s match.Story[S, A], id, step int) look {
	l := look{pruned: s.Pruned(id, step)}
	e, reached := s.At(id, step)
	if !reached {
		return l
	}

	l.reached = true
	l.label = s.Label(e)
	l.current = s.Events[step-1].Node == id
	l.open = e.Kind == adversarial.Enter || e.Kind == adversarial.Update
	if s.HasWindow(id) {
		l.setWindow(s.Number(e.Alpha), s.Number(e.Beta))
		l.finished = !l.open && !l.current
	}
	if parent := s.Nodes[id].Parent; parent >= 0 {
		above, _ := s.At(parent, step)
		exact := e.Low == e.High
		l.best = above.Best == id && above.Kind != adversarial.Cut && exact
	}
	return l
}

func (l *look) setWindow(alpha, beta string) { l.alpha, l.beta = "α "+alpha, "β "+beta }

func (l *look) hasWindow() bool { return l.alpha != "" }

func (l *look) color(t *canvas.Theme) canvas.Color {
	switch {
	case l.current || l.open:
		return t.Accent
	case l.best:
		return t.Goal
	case l.reached:
		return t.Dim
	}
	return t.Line
}

// drawBranch draws the edge down to a node that has some look.
func drawBranch(c *canvas.Canvas, from, to canvas.Point, l look) {
	const thin, thick, dashWidth, dashPeriod = 1.5, 2.5, 2, 8
	switch {
	case l.pruned:
		c.Dashes(from, to, dashWidth, dashPeriod, c.Pruned)
	case l.best || l.open || l.current:
		c.Segment(from, to, thick, l.color(&c.Theme))
	case c.Colorless:
		c.Segment(from, to, paperLine, l.color(&c.Theme))
	default:
		c.Segment(from, to, thin, l.color(&c.Theme))
	}
}

// GameKeys is the legend of a game tree.
func GameKeys(t *canvas.Theme) []canvas.Key {
	if t.Colorless {
		return []canvas.Key{
			{Mark: canvas.Outlined, Color: t.Accent, Label: "examining"},
			{Mark: canvas.Solid, Color: t.Goal, Label: "best so far"},
			{Mark: canvas.Dotted, Color: t.Pruned, Label: "pruned"},
		}
	}
	return []canvas.Key{
		{Mark: canvas.Outlined, Color: t.Accent, Label: "examining"},
		{Mark: canvas.Outlined, Color: t.Goal, Label: "best so far"},
		{Mark: canvas.Dotted, Color: t.Pruned, Label: "pruned"},
	}
}

const layerNameWidth = 40

// nameLayer says who moves in a row of a game tree.
func nameLayer(c *canvas.Canvas, at canvas.Point, player adversarial.Player) {
	name := [...]string{"MAX", "MIN", "AVG"}[player]
	style := canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold)
	c.Write(canvas.Rc(at.X, at.Y, layerNameWidth, 0), canvas.Left, style, name)
}
