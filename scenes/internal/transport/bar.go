package transport

import (
	"math"

	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// Draw shows the buttons, the timeline and the speed.
func (t *Transport) Draw(u *ui.UI, r canvas.Rect) {
	const roomForLargeButtons, roomForWords, roomForCount = 560, 600, 200
	roomy := r.W > roomForWords
	row := buttonRow{u: u, rest: &r, side: min(r.H, 44)}
	if r.W < roomForLargeButtons {
		row.side = 34
	}

	if !u.Narrow() { // on a phone the timeline needs the room
		row.arrow(button{"Restart (Home)", t.At > 0, t.restart}, backwards, true)
	}
	row.arrow(button{"Step back (,)", t.At > 0, t.Back}, backwards, false)
	row.play(button{"Play or pause (Space)", t.Length() > 0 || !t.Complete(), t.Toggle}, t.Moving())
	row.arrow(button{"Step (.)", !t.AtEnd(), t.Forward}, forwards, false)
	row.arrow(button{"Run to the end (End)", !t.AtEnd(), func() { t.Seek(ToTheEnd) }}, forwards, true)

	speed := []ui.Item{{Label: t.speedLabel(t.Speed, roomy), Tip: "Steps a second ([ and ])", Menu: t.speedMenu}}
	u.Row(r.CutRight(u.RowWidth(speed)+4), canvas.Right, speed...)
	if r.W > roomForCount {
		count := t.unit + " " + words.Count(t.At)
		u.Squeeze(r.CutRight(84).Inset(4, 0), canvas.Left, canvas.Font(canvas.BodyText, u.Dim), count)
	}

	if fraction, dragged := u.Slider(r, float64(t.At)/float64(max(t.Length(), 1))); dragged {
		step := int(math.Round(fraction * float64(t.Length())))
		u.Later(func() { t.PauseAt(step) })
	}
}

// restart goes back to the start, and plays on from there if it was moving.
func (t *Transport) restart() {
	t.Playing = t.Moving()
	t.Seek(0)
}

type button struct {
	tip     string
	enabled bool
	do      func()
}

// A buttonRow draws round buttons from left to right.
type buttonRow struct {
	u    *ui.UI
	rest *canvas.Rect
	side float64
}

// The ways that an arrow can point.
const backwards, forwards = -1, +1

// next takes the room for a button, and returns it with the colours to draw it in.
func (row buttonRow) next(b button, surface, icon canvas.Color) (spot canvas.Rect, fill, ink canvas.Color) {
	u := row.u
	spot = row.rest.CutLeft(row.side).Centre().Around(row.side-2, row.side-2)
	if !b.enabled {
		return spot, canvas.Fade(u.Chip, 0.45), canvas.Fade(u.Dim, 0.6)
	}
	return spot, u.Surface(spot, surface), icon
}

func (row buttonRow) answer(b button, spot canvas.Rect) {
	row.u.Tip(spot, b.tip)
	if b.enabled && row.u.Activated(b.tip, spot, row.side/2) {
		row.u.Later(b.do)
	}
}

// arrow draws a button that steps, or with a bar one that goes all the way.
func (row buttonRow) arrow(b button, direction float64, bar bool) {
	u := row.u
	spot, fill, ink := row.next(b, u.Chip, u.Text)
	at := spot.Centre()
	u.Disc(at, row.side*0.4, fill)

	if bar {
		u.Fill(at.Add(canvas.Pt(6*direction, 0)).Around(3, 12), 0, ink)
		at.X -= 2 * direction
	}
	u.Wedge(at.Add(canvas.Pt(direction, 0)), 11, 13, math.Acos(direction), 0, ink)
	row.answer(b, spot)
}

// play draws the large button, which shows two bars while the transport is moving.
func (row buttonRow) play(b button, moving bool) {
	u := row.u
	spot, fill, ink := row.next(b, u.Agent, u.Ink)
	at := spot.Centre()
	u.Disc(at, row.side/2-2, fill)

	if moving && b.enabled {
		u.Fill(at.Sub(canvas.Pt(4, 0)).Around(5, 15), 1, ink)
		u.Fill(at.Add(canvas.Pt(4, 0)).Around(5, 15), 1, ink)
	} else {
		u.Wedge(at.Add(canvas.Pt(2, 0)), 15, 17, 0, 0, ink)
	}
	row.answer(b, spot)
}

func (t *Transport) speedLabel(speed int, long bool) string {
	label := "max"
	if rate := Speeds()[speed]; !math.IsInf(rate, 1) {
		label = words.Count(int(rate)) + "×"
	}
	if long {
		return "Speed " + label
	}
	return label
}

func (t *Transport) speedMenu() []ui.Item {
	var items []ui.Item
	for i := range Speeds() {
		items = append(items, ui.Item{Label: t.speedLabel(i, false), On: i == t.Speed, Do: func() { t.Speed = i }})
	}
	return items
}
