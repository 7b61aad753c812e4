package pseudocode

import (
	"math"
	"strconv"
	"strings"

	"searchlab/game/transcript"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// Source shows a user's own lines around a call, with the variables and the output at that moment. It shares out the column's room.
func Source(c *ui.Column, lines []string, call transcript.Call) {
	const leading = 21.0
	style, dim := canvas.Font(canvas.LabelText, c.Text).In(canvas.Mono), canvas.Font(canvas.SmallText, c.Dim).In(canvas.Mono)
	rows := max(int((c.Room()-100)/leading), 8)
	if call.Line > 0 && call.Line <= len(lines) {
		c.Section("Your code")
		shown := min(rows/2, 13, len(lines))
		first := min(max(call.Line-1-shown/2, 0), len(lines)-shown)
		for i, line := range outdent(lines[first : first+shown]) {
			r, ink := c.Take(leading), style
			if first+i+1 == call.Line {
				light(c, r)
				ink.Color = c.Accent
			}
			c.Write(r.CutLeft(30), canvas.Right, dim, strconv.Itoa(first+i+1))
			c.Write(r.Inset(8, 0), canvas.Left, ink, line)
			c.Tip(r, strings.TrimSpace(line))
		}
	}
	if len(call.Variables) > 0 {
		c.Section("Its variables")
	}
	for _, v := range call.Variables {
		r := c.Take(leading)
		c.Squeeze(r.CutLeft(96).Inset(4, 0), canvas.Left, canvas.Font(canvas.LabelText, c.Explored).In(canvas.Mono), v[0])
		c.Write(r, canvas.Left, style, v[1])
		c.Tip(r, v[1])
	}
	if printed := strings.Split(strings.TrimSpace(call.Printed), "\n"); printed[0] != "" {
		c.Section("It printed")
		fit := min(max(int(c.Room()/leading), 1), 6)
		for _, line := range printed[max(len(printed)-fit, 0):] {
			r := c.Take(leading)
			c.Write(r.Inset(4, 0), canvas.Left, dim, line)
			c.Tip(r, line)
		}
	}
}

// outdent takes off the margin that some lines share.
func outdent(lines []string) (out []string) {
	margin := math.MaxInt
	for _, line := range lines {
		line = strings.ReplaceAll(line[:min(len(line), 300)], "\t", "    ")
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
