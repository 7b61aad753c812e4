package faultview

import (
	"searchlab/game/homework"
	"searchlab/scenes/internal/canvas"
)

// A Sign shows how some work was marked, by its shape as well as its colour.
type Sign uint8

const (
	NoSign Sign = iota
	Tick
	Cross
	Warning // an exclamation mark
	Query   // a question mark: a person must look
	Dash    // nothing was handed in
)

// SignOf returns the sign for a verdict on some Python.
func SignOf(verdict homework.Verdict) Sign {
	return map[homework.Verdict]Sign{
		homework.Right:    Tick,
		homework.Wrong:    Cross,
		homework.Wasteful: Warning,
		homework.Untested: Query,
		homework.Missing:  Dash,
	}[verdict]
}

// Draw draws the sign round a point.
func (s Sign) Draw(c *canvas.Canvas, at canvas.Point) {
	const stroke = 2
	sign := func(text string, ink canvas.Color) {
		c.Label(at, canvas.Font(canvas.CaptionText, ink).In(canvas.Bold), text)
	}

	switch s {
	case Tick:
		corner := at.Add(canvas.Pt(-1, 4))
		c.Segment(at.Add(canvas.Pt(-5, 0)), corner, stroke, c.Goal)
		c.Segment(corner, at.Add(canvas.Pt(6, -5)), stroke, c.Goal)
	case Cross:
		c.Cross(at, 4.5, stroke, c.Pruned)
	case Warning:
		sign("!", c.Frontier)
	case Query:
		sign("?", c.Accent)
	case Dash:
		c.Segment(at.Add(canvas.Pt(-4, 0)), at.Add(canvas.Pt(4, 0)), stroke, c.Dim)
	}
}
