// Package pseudocode is the pseudocode of each search, as its settings make it, and the widget that shows it.
package pseudocode

import (
	"math"
	"slices"
	"strings"
	"time"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// A Listing is some pseudocode, and the line that is running.
type Listing struct {
	Lines []string
	Lit   int     // or -1
	Link  ui.Item // beside its title, if it has a label
}

// Of makes a Listing of lines that may end in moments, such as @goal. It lights the first with a given moment.
func Of(text, moment string) Listing {
	l := Listing{Lit: -1}
	for line := range strings.Lines(text) {
		words, moments, _ := strings.Cut(strings.TrimRight(line, "\n"), " @")
		if l.Lit < 0 && moment != "" && slices.Contains(strings.Split(moments, " @"), moment) {
			l.Lit = len(l.Lines)
		}
		l.Lines = append(l.Lines, words)
	}
	return l
}

// A View draws listings, and remembers the last so that it can show what differs.
type View struct {
	lines, before []string
	changedAt     time.Duration
}

// Draw uses at most a height. If that is too little, it keeps to the lines around the one that is lit.
func (v *View) Draw(c *ui.Column, l Listing, height float64) {
	const columns, flash = 40, 2500 * time.Millisecond
	if !slices.Equal(l.Lines, v.lines) {
		v.before, v.lines, v.changedAt = v.lines, l.Lines, c.Now
		if !slices.ContainsFunc(l.Lines, func(line string) bool { return slices.Contains(v.before, line) }) {
			v.before = nil // it is another kind of algorithm
		}
	}
	style := canvas.Font(canvas.LabelText, c.Text).In(canvas.Mono)
	style.Size = min(style.Size, math.Floor(4*style.Size*(c.Rest.W-10)/c.Width(strings.Repeat("m", columns), style))/4)
	leading := min(max(height/float64(max(len(l.Lines), 1)), style.Size*1.3), style.Size*1.65)
	shown := min(max(int(height/leading+0.01), 3), len(l.Lines))
	first := min(max(l.Lit-shown/2, 0), len(l.Lines)-shown)
	for i, line := range l.Lines[first : first+shown] {
		r, ink := c.Take(leading), c.Text
		if age := c.Now - v.changedAt; age < flash && v.before != nil && !slices.Contains(v.before, line) {
			c.Fill(r, 5, canvas.Fade(c.Explored, 0.4*min(3-3*age.Seconds()/flash.Seconds(), 1)))
			c.Wake()
		}
		if first+i == l.Lit {
			light(c, r)
			ink = c.Accent
		} else if strings.HasPrefix(strings.TrimSpace(line), "(") {
			ink = c.Dim
		}
		style.Color = ink
		c.Squeeze(r.Inset(5, 0), canvas.Left, style, line)
	}
}

// light marks the line that is running.
func light(c *ui.Column, line canvas.Rect) {
	c.Fill(line, 5, canvas.Fade(c.Agent, 0.14))
	c.Outline(line, 5, 1, c.Accent)
}

// Forget keeps the next listing from being compared with the last.
func (v *View) Forget() { v.lines = nil }
