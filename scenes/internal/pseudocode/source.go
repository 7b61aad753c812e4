package pseudocode

import (
	"math"
	"strconv"
	"strings"

	"searchlab/game/transcript"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// sourceLeading is the height of a line of the user's code, variables or output.
const sourceLeading = 21

// Source shows a user's own lines around a call, with the variables and the output at that moment.
// It shares out the column's room.
func Source(c *ui.Column, lines []string, call transcript.Call) {
	if call.Line > 0 && call.Line <= len(lines) {
		drawLines(c, lines, call.Line-1)
	}
	drawVariables(c, call)
	drawPrinted(c, call.Printed)
}

func mono(size float64, color canvas.Color) canvas.Style {
	return canvas.Font(size, color).In(canvas.Mono)
}

// drawLines draws the lines around one that is lit, in about half of the column's room.
func drawLines(c *ui.Column, lines []string, lit int) {
	const headingsHeight, fewestLines, mostLines, numberWidth = 100, 4, 13, 30
	rows := int((c.Room() - headingsHeight) / sourceLeading)
	shown := min(canvas.Clamp(rows/2, fewestLines, mostLines), len(lines))
	first := firstShown(lit, shown, len(lines))

	c.Section("Your code")
	for i, line := range outdent(lines[first : first+shown]) {
		r, ink := c.Take(sourceLeading), c.Text
		if first+i == lit {
			light(c, r)
			ink = c.Accent
		}
		c.Write(r.CutLeft(numberWidth), canvas.Right, mono(canvas.SmallText, c.Dim), strconv.Itoa(first+i+1))
		c.Write(r.Inset(canvas.Gap, 0), canvas.Left, mono(canvas.LabelText, ink), line)
		c.Tip(r, strings.TrimSpace(line))
	}
}

func drawVariables(c *ui.Column, call transcript.Call) {
	const nameWidth = 96
	if len(call.Variables) == 0 {
		return
	}

	c.Section("Its variables")
	for _, variable := range call.Variables {
		name, value := variable[0], variable[1]
		r := c.Take(sourceLeading)
		left := r.CutLeft(nameWidth).Inset(canvas.TightGap, 0)
		c.Squeeze(left, canvas.Left, mono(canvas.LabelText, c.Explored), name)
		c.Write(r, canvas.Left, mono(canvas.LabelText, c.Text), value)
		c.Tip(r, value)
	}
}

// drawPrinted draws the last few lines of some output.
func drawPrinted(c *ui.Column, printed string) {
	const mostLines = 6
	printed = strings.TrimSpace(printed)
	if printed == "" {
		return
	}

	c.Section("It printed")
	lines := strings.Split(printed, "\n")
	shown := canvas.Clamp(int(c.Room()/sourceLeading), 1, mostLines)
	for _, line := range lines[max(len(lines)-shown, 0):] {
		r := c.Take(sourceLeading)
		c.Write(r.Inset(canvas.TightGap, 0), canvas.Left, mono(canvas.SmallText, c.Dim), line)
		c.Tip(r, line)
	}
}

// outdent takes off the margin that some lines share.
func outdent(lines []string) (out []string) {
	const longestLine = 300 // no panel shows more
	margin := math.MaxInt
	for _, line := range lines {
		line = strings.ReplaceAll(line[:min(len(line), longestLine)], "\t", "    ")
		out = append(out, line)
		if strings.TrimSpace(line) != "" {
			margin = min(margin, len(line)-len(strings.TrimLeft(line, " ")))
		}
	}

	for i, line := range out {
		out[i] = line[min(margin, len(line)):]
	}
	return out
}
