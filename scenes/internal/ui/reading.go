package ui

import (
	"math"
	"slices"
	"strings"

	"searchlab/scenes/internal/canvas"
)

// A Term is some words of a text that have a definition.
type Term struct {
	From, To   int // bytes
	Definition string
}

// Reading wraps a paragraph with superscripts, and with terms that show their definitions under the pointer.
func (c *Column) Reading(style canvas.Style, text string, terms []Term) {
	if text == "" {
		return
	}
	leading := math.Round(style.Size * 1.48)
	line, at := c.Take(leading), 0
	var run string // of words in one style, not yet drawn
	var term Term
	styleOf := func(t Term) canvas.Style {
		if t.Definition == "" {
			return style
		}
		return canvas.Font(style.Size, c.Explored).In(canvas.Bold)
	}
	flush := func() {
		r := line.CutLeft(c.FormulaWidth(run, styleOf(term)))
		c.Formula(r, canvas.Left, styleOf(term), strings.TrimRight(run, " "))
		if term.Definition != "" && c.Hover(r) {
			c.Note(r, term.Definition)
		}
		run = ""
	}
	for word := range strings.SplitAfterSeq(text, " ") {
		var next Term
		if i := slices.IndexFunc(terms, func(t Term) bool { return t.From < at+len(word)-1 && at < t.To || t.From == at }); i >= 0 {
			next = terms[i]
		}
		if next != term {
			flush()
		}
		term = next
		if c.FormulaWidth(run+strings.TrimRight(word, " "), styleOf(term)) > line.W && (run != "" || line.W < c.Rest.W) {
			flush()
			line = c.Take(leading)
		}
		run, at = run+word, at+len(word)
	}
	flush()
	c.Take(style.Size * 0.6)
}

// Card draws body on a tinted card with a border.
func (c *Column) Card(color canvas.Color, body func()) {
	first, outer := len(c.Ops), c.Rest
	c.Rest = canvas.Rc(outer.X+14, outer.Y+8, outer.W-28, outer.H)
	body()
	r, inside := canvas.Rc(outer.X, outer.Y, outer.W, c.Rest.Y+6-outer.Y), slices.Clone(c.Ops[first:])
	c.Ops = c.Ops[:first] // the card goes under what is on it, and only now is its size known
	c.Fill(r, 10, canvas.Fade(color, 0.07))
	c.Outline(r, 10, 1, color)
	c.Ops, c.Rest = append(c.Ops, inside...), outer
	c.Take(r.H + 10)
}
