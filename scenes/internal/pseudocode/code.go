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

// A Listing is some pseudocode, and the lines that are running.
type Listing struct {
	Lines []string
	Lit   []int   // in order
	Link  ui.Item // beside its title, if it has a label
}

// Of makes a Listing of lines that may end in moments, such as @goal.
// It lights every line that has one of the given moments.
func Of(text string, running ...string) Listing {
	isRunning := func(moment string) bool { return moment != "" && slices.Contains(running, moment) }
	var l Listing
	for line := range strings.Lines(text) {
		words, moments, _ := strings.Cut(strings.TrimRight(line, "\n"), " @")
		if slices.ContainsFunc(strings.Split(moments, " @"), isRunning) {
			l.Lit = append(l.Lit, len(l.Lines))
		}
		l.Lines = append(l.Lines, words)
	}
	return l
}

// focus returns the line to keep in view, which is the last that is lit.
func (l Listing) focus() int {
	if len(l.Lit) == 0 {
		return 0
	}
	return l.Lit[len(l.Lit)-1]
}

// litFrom counts the lit lines that follow each other from one line on, and come before another.
func (l Listing) litFrom(line, end int) (count int) {
	for line+count < end && slices.Contains(l.Lit, line+count) {
		count++
	}
	return count
}

// A View draws listings, and remembers the last so that it can show what differs.
type View struct {
	lines, before []string // the listing on show, and the one that it replaced
	changedAt     time.Duration
}

// The measures of a line of code.
const (
	fittedColumns = 40 // the type is made small enough for so many letters
	linePadding   = 5
	lineCorner    = 5
)

// flashTime is how long a line that has changed stays marked.
const flashTime = 2500 * time.Millisecond

// Draw uses at most a height. If that is too little, it keeps to the lines around the last that is lit.
func (v *View) Draw(c *ui.Column, l Listing, height float64) {
	const tightest, loosest, fewestLines = 1.3, 1.65, 3
	v.remember(l.Lines, c.Now)

	style := fittedStyle(c)
	leading := canvas.Clamp(height/float64(max(len(l.Lines), 1)), style.Size*tightest, style.Size*loosest)
	shown := canvas.Clamp(int(height/leading+0.01), fewestLines, len(l.Lines))
	first := firstShown(l.focus(), shown, len(l.Lines))

	for i, line := range l.Lines[first : first+shown] {
		r := c.Take(leading)
		v.flashIfNew(c, r, line)
		isRemark := strings.HasPrefix(strings.TrimSpace(line), "(")
		lit := l.litFrom(first+i, first+shown)
		followsLit := i > 0 && slices.Contains(l.Lit, first+i-1)
		if lit > 0 && !followsLit { // Lines that run together share one box.
			box := r
			box.H *= float64(lit)
			light(c, box)
		}

		switch {
		case lit > 0:
			style.Color = c.Accent
		case isRemark:
			style.Color = c.Dim
		default:
			style.Color = c.Text
		}
		c.Squeeze(r.Inset(linePadding, 0), canvas.Left, style, line)
	}
}

// firstShown returns where some lines of a longer text begin, if one of them should be in their middle.
func firstShown(middle, shown, all int) int { return canvas.Clamp(middle-shown/2, 0, all-shown) }

// fittedStyle returns the style for code in a column, to a quarter of a point.
func fittedStyle(c *ui.Column) canvas.Style {
	style := canvas.Font(canvas.LabelText, c.Text).In(canvas.Mono)
	needed := c.Width(strings.Repeat("m", fittedColumns), style)
	quarters := math.Floor(4 * style.Size * (c.Rest.W - 2*linePadding) / needed)
	style.Size = min(style.Size, quarters/4)
	return style
}

// remember notes a change of listing. One that shares no line with the last is not compared with it.
func (v *View) remember(lines []string, now time.Duration) {
	if slices.Equal(lines, v.lines) {
		return
	}
	v.before, v.lines = v.lines, lines
	v.changedAt = now
	if !slices.ContainsFunc(lines, func(line string) bool { return slices.Contains(v.before, line) }) {
		v.before = nil
	}
}

// flashIfNew marks a line that the last listing lacked. The mark fades in the last third of its time.
func (v *View) flashIfNew(c *ui.Column, r canvas.Rect, line string) {
	const opacity = 0.4
	age := c.Now - v.changedAt
	if age < flashTime && v.before != nil && !slices.Contains(v.before, line) {
		timeLeft := 1 - age.Seconds()/flashTime.Seconds()
		c.Fill(r, lineCorner, canvas.Fade(c.Explored, opacity*min(3*timeLeft, 1)))
		c.Wake()
	}
}

// light marks the lines that are running.
func light(c *ui.Column, line canvas.Rect) {
	c.Fill(line, lineCorner, canvas.Fade(c.Agent, 0.14))
	c.Outline(line, lineCorner, 1, c.Accent)
}

// Forget keeps the next listing from being compared with the last.
func (v *View) Forget() { v.lines = nil }
