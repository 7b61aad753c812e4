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

// termAt returns the term that a word is part of, or the zero Term. The word ends with its space.
func termAt(terms []Term, at int, word string) Term {
	for _, t := range terms {
		overlaps := t.From < at+len(word)-1 && at < t.To
		if overlaps || t.From == at {
			return t
		}
	}
	return Term{}
}

// Reading wraps a paragraph with superscripts, and with terms that show their definitions under the pointer.
func (c *Column) Reading(style canvas.Style, text string, terms []Term) {
	const lineSpacing, spaceAfter = 1.48, 0.6 // as parts of the size
	if text == "" {
		return
	}
	leading := math.Round(style.Size * lineSpacing)
	line := c.Take(leading)

	run := phrase{style: style}
	at := 0
	for word := range canvas.Unbreakable(text) {
		if term := termAt(terms, at, word); term != run.term {
			c.writePhrase(&line, run)
			run = phrase{style: style, term: term}
			if term.Definition != "" {
				run.style = canvas.Font(style.Size, c.Explored).In(canvas.Bold)
			}
		}

		overflows := c.FormulaWidth(run.text+strings.TrimRight(word, " "), run.style) > line.W
		lineBegun := run.text != "" || line.W < c.Rest.W
		if overflows && lineBegun {
			c.writePhrase(&line, run)
			run.text = ""
			line = c.Take(leading)
		}
		run.text += word
		at += len(word)
	}
	c.writePhrase(&line, run)
	c.Take(style.Size * spaceAfter)
}

// A phrase is some words that share a line and a style.
type phrase struct {
	text  string
	style canvas.Style
	term  Term
}

// writePhrase draws a phrase at the left of a line, and takes its room from the line.
func (c *Column) writePhrase(line *canvas.Rect, p phrase) {
	r := line.CutLeft(c.FormulaWidth(p.text, p.style))
	c.Formula(r, canvas.Left, p.style, strings.TrimRight(p.text, " "))
	if p.term.Definition != "" && c.Hover(r) {
		c.Note(r, p.term.Definition)
	}
}

// Card draws body on a tinted card with a border.
func (c *Column) Card(color canvas.Color, body func()) {
	const margin, corner, spaceAfter = 14, 10, 10
	firstOp, outer := len(c.Ops), c.Rest
	c.Rest = canvas.Rc(outer.X+margin, outer.Y+canvas.Gap, outer.W-2*margin, outer.H)
	body()
	card := canvas.Rc(outer.X, outer.Y, outer.W, c.Rest.Y+gap-outer.Y)

	// The card goes under what is on it, and only now is its size known.
	contents := slices.Clone(c.Ops[firstOp:])
	c.Ops = c.Ops[:firstOp]
	c.Fill(card, corner, canvas.Fade(color, 0.07))
	c.Outline(card, corner, 1, color)
	c.Ops = append(c.Ops, contents...)

	c.Rest = outer
	c.Take(card.H + spaceAfter)
}
