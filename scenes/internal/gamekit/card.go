package gamekit

import (
	"math"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// CardCorner is the radius of the corners of a card or a tile.
const CardCorner = 16.0

// Card dims the screen, and lays a card of some size in the middle of an area. It returns the room on
// the card. It covers no input, so its caller leaves out the controls that would be under it.
func Card(u *ui.UI, area canvas.Rect, width, height float64) canvas.Rect {
	u.Fill(u.Screen, 0, canvas.Fade(u.Background, 0.78))

	card := area.Centre().Around(min(width, area.W), min(height, area.H))
	u.Fill(card, CardCorner+canvas.Gap, u.Panel)
	u.Outline(card, CardCorner+canvas.Gap, 1.5, u.Line)

	if Small(u) {
		return card.Inset(canvas.WideGap, canvas.WideGap)
	}
	return card.Inset(28, 20)
}

// Star draws one that has been won, or the outline of one that has not.
func Star(c *canvas.Canvas, at canvas.Point, radius float64, won bool) {
	const (
		points = 5
		waist  = 0.42 // how far the dents are from the middle, as a share of the radius
		base   = 0.75 // a wedge this wide, from the middle to a point, passes through two dents
	)
	for i := range points {
		angle := 2*math.Pi*float64(i)/points - math.Pi/2
		if won {
			c.Wedge(at.Add(canvas.Polar(radius/2, angle)), radius, radius*base, angle, 0, c.Agent)
			continue
		}
		tip := at.Add(canvas.Polar(radius*0.92, angle))
		for _, side := range []float64{-1, 1} {
			dent := at.Add(canvas.Polar(radius*waist, angle+side*math.Pi/points))
			c.Segment(tip, dent, max(radius/22, 1.2), c.Dim)
		}
	}
	if won {
		c.Disc(at, radius*0.3, c.Agent) // hides the seams where the wedges meet
	}
}

// Bubble shows what is said by someone of some radius. It stays within an area, above them if it can.
func Bubble(c *canvas.Canvas, speaker canvas.Point, radius float64, within canvas.Rect, line string) {
	const padding, tail, widest = 12.0, 9.0, 300.0
	style := canvas.Font(canvas.LeadText, c.Background)
	lines := c.Wrap(line, style, min(widest, within.W-2*padding))
	width := 0.0
	for _, text := range lines {
		width = max(width, c.Width(text, style))
	}

	box := speaker.Around(width+2*padding, float64(len(lines))*style.Leading()+padding)
	box.X = canvas.Clamp(box.X, within.X, within.Right()-box.W)
	box.Y = speaker.Y - radius - tail - box.H
	root, angle := canvas.Pt(speaker.X, box.Bottom()+tail/2-1), math.Pi/2
	if box.Y < within.Y {
		box.Y = speaker.Y + radius + tail
		root.Y, angle = box.Y-tail/2+1, -angle
	}

	c.Glide(box, canvas.PanelCorner, c.Text)
	c.Wedge(root, tail, tail*1.5, angle, 0, c.Text)
	box.CutTop(padding / 2)
	for _, text := range lines {
		c.Label(box.CutTop(style.Leading()).Centre(), style, text)
	}
}
