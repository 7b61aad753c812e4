package pythontab

import (
	"strconv"
	"strings"

	"searchlab/game/homework"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// codeLeading is the height of a row of the user's code, variables or output.
const codeLeading = 21

// A codePanel shows the user's own function with the running line lit, above its variables and output.
type codePanel struct {
	followed int     // the lit line that was last scrolled into view
	height   float64 // of the panel then
	nudge    float64 // rows that the arrow keys ask to scroll by
}

// readKeys lets the arrows scroll the code while it has the keyboard.
func (p *codePanel) readKeys(u *ui.UI) {
	const rowsForAKey = 3
	switch {
	case !u.HasFocus(codeColumn):
	case u.Key("Up"):
		p.nudge = -rowsForAKey
	case u.Key("Down"):
		p.nudge = rowsForAKey
	}
}

func (p *codePanel) drawPanel(u *ui.UI, r canvas.Rect, sh sheet) {
	const codeShare, padding = 0.62, 14
	u.Fill(r, canvas.PanelCorner, u.Panel)
	heading := r.CutTop(2*canvas.WideGap).Inset(padding, 0)
	u.Squeeze(heading, canvas.Left, canvas.Font(canvas.LabelText, u.Dim), sh.aboutLit)
	r.CutBottom(canvas.WideGap)

	window := r
	hasMore := len(sh.step.Variables) > 0 || sh.step.Printed != ""
	if hasMore {
		window.H *= codeShare
	}
	u.Focusable(codeColumn, window.Inset(canvas.TightGap, 0))

	var used float64
	u.Scroll(codeColumn, window, padding, func(c *ui.Column) {
		top := c.Rest.Y
		drawFunction(c, sh, func(litY float64) { p.follow(c, window, sh.step.Line, litY) })
		used = c.Rest.Y - top
		if p.nudge != 0 {
			scrollTo(c, window, window.Y+p.nudge*codeLeading)
			p.nudge = 0
		}
	})

	r.CutTop(min(used, window.H))
	u.Scroll(variablesColumn, r, padding, func(c *ui.Column) { drawVariables(c, sh.step) })
}

// follow scrolls a newly lit line to the upper part of the window, since what a call leads to comes after it.
func (p *codePanel) follow(c *ui.Column, window canvas.Rect, line int, litY float64) {
	const shareAbove = 0.45
	if line != p.followed || window.H != p.height {
		p.followed = line
		p.height = window.H
		scrollTo(c, window, litY-window.H*shareAbove)
	}
}

// scrollTo brings a height in a column to the top of its window.
func scrollTo(c *ui.Column, window canvas.Rect, y float64) {
	rest := c.Rest
	c.Rest.Y = y + window.H
	c.Reveal(y)
	c.Rest = rest
}

// A typewriter is type of a fixed width, in a size that suits a column.
type typewriter struct {
	size, letter float64
	indent       int // spaces for each level
}

func typewriterFor(c *ui.Column) typewriter {
	const roomyWidth = 420
	t := typewriter{size: canvas.LabelText, indent: 4}
	if c.Rest.W < roomyWidth {
		t = typewriter{size: canvas.TinyText, indent: 2}
	}
	t.letter = c.Width("m", t.in(c.Text))
	return t
}

func (t typewriter) in(ink canvas.Color) canvas.Style {
	return canvas.Font(t.size, ink).In(canvas.Mono)
}

// fold breaks text into the rows that fit a width.
func (t typewriter) fold(text string, width float64) []string {
	const fewestColumns, mostRows = 12, 8
	return foldLine(text, max(int((width-1)/t.letter), fewestColumns), mostRows)
}

// write draws rows from the top of a rectangle.
func (t typewriter) write(c *ui.Column, r canvas.Rect, ink canvas.Color, rows []string) {
	for _, row := range rows {
		c.Write(r.CutTop(codeLeading), canvas.Left, t.in(ink), row)
	}
}

// drawFunction draws the function that the step's line is in, and tells onLit the height of that line.
func drawFunction(c *ui.Column, sh sheet, onLit func(y float64)) {
	t := typewriterFor(c)
	first, last := blockAround(sh.source, sh.step.Line)
	numberWidth := t.letter * float64(len(strconv.Itoa(last))+1)

	for number := first; number <= last; number++ {
		rows := t.fold(withIndent(sh.source[number-1], t.indent), c.Rest.W-numberWidth-t.letter)
		r := c.Take(codeLeading * float64(len(rows)))
		ink := c.Text
		if number == sh.step.Line {
			ink = c.Accent
			c.Fill(r, canvas.RowCorner, canvas.Fade(c.Agent, 0.14))
			onLit(r.Y)
		}

		gutter := r.CutLeft(numberWidth)
		c.Write(gutter.CutTop(codeLeading), canvas.Right, t.in(c.Dim), strconv.Itoa(number))
		r.CutLeft(t.letter)
		t.write(c, r, ink, rows)
	}
}

// drawVariables draws a step's variables, and the last lines of the output so far.
func drawVariables(c *ui.Column, step homework.Step) {
	const mostPrintedLines, longestName = 40, 14
	t := typewriterFor(c)

	nameWidth := 0.0
	for _, variable := range step.Variables {
		nameWidth = max(nameWidth, t.letter*float64(min(len(variable[0]), longestName)+2))
	}
	if len(step.Variables) > 0 {
		c.Section("Variables")
	}
	for _, variable := range step.Variables {
		name := t.fold(variable[0], nameWidth)
		value := t.fold(variable[1], c.Rest.W-nameWidth)
		r := c.Take(codeLeading * float64(max(len(name), len(value))))
		t.write(c, r.CutLeft(nameWidth), c.Explored, name)
		t.write(c, r, c.Text, value)
	}

	printed := strings.TrimSpace(step.Printed)
	if printed == "" {
		return
	}
	c.Section("Printed")
	lines := strings.Split(printed, "\n")
	for _, line := range lines[max(len(lines)-mostPrintedLines, 0):] {
		rows := t.fold(withIndent(line, t.indent), c.Rest.W)
		t.write(c, c.Take(codeLeading*float64(len(rows))), c.Dim, rows)
	}
}
