package transport

import (
	"math"

	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// Draw shows the buttons, the timeline and the speed.
func (t *Transport) Draw(u *ui.UI, r canvas.Rect) {
	roomy := r.W > 600
	side := min(r.H, 44)
	if r.W < 560 {
		side = 34
	}
	button := func(tip string, enabled bool, do func(), icon func(at canvas.Point, ink canvas.Color)) {
		spot := r.CutLeft(side).Centre().Around(side-2, side-2)
		ink, fill := u.Text, u.Surface(spot, u.Chip)
		if !enabled {
			ink, fill = canvas.Fade(u.Dim, 0.6), canvas.Fade(u.Chip, 0.45)
		}
		if icon == nil && !enabled {
			u.Disc(spot.Centre(), side/2-2, fill)
			u.Wedge(spot.Centre().Add(canvas.Pt(2, 0)), 15, 17, 0, 0, ink)
		} else if icon == nil {
			u.Disc(spot.Centre(), side/2-2, u.Surface(spot, u.Agent))
			t.playIcon(u, spot.Centre())
		} else {
			u.Disc(spot.Centre(), side*0.4, fill)
			icon(spot.Centre(), ink)
		}
		u.Tip(spot, tip)
		if enabled && u.Activated(tip, spot, side/2) {
			u.Later(do)
		}
	}
	arrow := func(direction float64, bar bool) func(canvas.Point, canvas.Color) {
		return func(at canvas.Point, ink canvas.Color) {
			if bar {
				u.Fill(at.Add(canvas.Pt(6*direction, 0)).Around(3, 12), 0, ink)
				at.X -= 2 * direction
			}
			u.Wedge(at.Add(canvas.Pt(direction, 0)), 11, 13, math.Acos(direction), 0, ink)
		}
	}
	if !u.Narrow() { // where the timeline needs the room
		button("Restart (Home)", t.At > 0, func() { t.Playing = t.Moving(); t.Seek(0) }, arrow(-1, true))
	}
	button("Step back (,)", t.At > 0, t.Back, arrow(-1, false))
	button("Play or pause (Space)", t.Length() > 0 || !t.Complete(), t.Toggle, nil)
	button("Step (.)", !t.AtEnd(), t.Forward, arrow(1, false))
	button("Run to the end (End)", !t.AtEnd(), func() { t.Seek(ToTheEnd) }, arrow(1, true))

	speed := []ui.Item{{Label: t.speedLabel(t.Speed, roomy), Tip: "Steps a second ([ and ])", Menu: t.speedMenu}}
	u.Row(r.CutRight(u.RowWidth(speed)+4), canvas.Right, speed...)
	if r.W > 200 {
		u.Squeeze(r.CutRight(84).Inset(4, 0), canvas.Left, canvas.Font(canvas.BodyText, u.Dim), t.unit+" "+words.Count(t.At))
	}
	if fraction, dragged := u.Slider(r, float64(t.At)/float64(max(t.Length(), 1))); dragged {
		step := int(math.Round(fraction * float64(t.Length())))
		u.Later(func() { t.PauseAt(step) })
	}
}

func (t *Transport) playIcon(u *ui.UI, at canvas.Point) {
	if !t.Moving() {
		u.Wedge(at.Add(canvas.Pt(2, 0)), 15, 17, 0, 0, u.Ink)
		return
	}
	u.Fill(at.Sub(canvas.Pt(4, 0)).Around(5, 15), 1, u.Ink)
	u.Fill(at.Add(canvas.Pt(4, 0)).Around(5, 15), 1, u.Ink)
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
