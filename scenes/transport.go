package scenes

import (
	"math"
	"time"

	"searchlab/game/lab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view"
)

// A timeline is a row of steps that is worked out as it is needed.
type timeline interface {
	length() int
	complete() bool
	// extend does a little work, which may add steps. It reports false to
	// rest until the next frame.
	extend(pace) bool
}

// A pace is why a timeline is being extended.
type pace uint8

const (
	stepping pace = iota
	playing
	rushing
)

// recorded is a timeline that is known in full.
type recorded func() int

func (r recorded) length() int      { return r() }
func (r recorded) complete() bool   { return true }
func (r recorded) extend(pace) bool { return false }

// speeds are in steps a second.
func speeds() []float64 { return []float64{1, 2, 4, 6, 8, 15, 30, 60, 250, 2000, 20000, math.Inf(1)} }

// A transport moves along a timeline.
type transport struct {
	timeline
	unit  string // what a step is called
	speed int    // an index of speeds
	slice time.Duration

	at      int
	goal    int // where it is heading, whatever the speed
	playing bool
	glide   float64 // the progress of the step that led to at, from 0 to 1
}

const toTheEnd = math.MaxInt32

func newTransport(t timeline, unit string, speed int) transport {
	return transport{timeline: t, unit: unit, speed: speed, slice: 10 * time.Millisecond, glide: 1}
}

// seek jumps to a step, as soon as it has been worked out.
func (t *transport) seek(step int) {
	t.goal = max(step, 0)
	t.at, t.glide = min(t.goal, t.length()), 1
}

func (t *transport) pauseAt(step int) {
	t.playing = false
	t.seek(step)
}

func (t *transport) atEnd() bool { return t.complete() && t.at >= t.length() }

// moving reports whether the transport is on its way somewhere.
func (t *transport) moving() bool { return (t.playing || t.goal > t.at) && !t.atEnd() }

func (t *transport) toggle() {
	switch {
	case t.atEnd():
		t.seek(0)
		t.playing = true
	case t.moving():
		t.playing, t.goal = false, t.at
	default:
		t.playing = true
	}
}

func (t *transport) forward() { t.playing, t.goal = false, t.at+1 }
func (t *transport) back()    { t.pauseAt(t.at - 1) }

func (t *transport) faster(by int) { t.speed = min(max(t.speed+by, 0), len(speeds())-1) }

// update reads the keys and lets time pass. Work is cut off after one slice, so the window never stalls.
func (t *transport) update(u *ui.UI) {
	t.keys(u)
	rate := min(speeds()[t.speed], 1e9)
	if !t.playing {
		rate = 7
	}
	if t.glide < 1 || t.moving() {
		u.Wake()
	}
	t.glide += rate * u.In.Elapsed.Seconds()

	want, why := t.goal, stepping
	switch {
	case t.goal > t.at+1 || t.playing && rate == 1e9:
		why = rushing
		if t.playing && t.goal <= t.at+1 {
			want = toTheEnd
		}
	case t.playing:
		want, why = t.at+int(t.glide), playing
	}
	for deadline := time.Now().Add(t.slice); t.length() < want && !t.complete() && time.Now().Before(deadline); {
		if !t.extend(why) {
			want = t.length()
			t.goal = min(t.goal, want)
		}
	}

	reached := min(max(want, t.at), t.length())
	switch {
	case reached == t.at || why == rushing || reached < want:
		t.glide = min(t.glide, 1)
	case why == playing:
		t.glide -= math.Floor(t.glide)
	default:
		t.glide = 0
	}
	if t.at = reached; t.atEnd() || t.goal < t.at {
		t.goal = t.at
	}
}

func (t *transport) keys(u *ui.UI) {
	switch {
	case u.Key(" "):
		t.toggle()
	case u.Key(".", "PageDown"):
		t.forward()
	case u.Key(",", "PageUp"):
		t.back()
	case u.Key("Home"):
		t.pauseAt(0)
	case u.Key("End"):
		t.seek(toTheEnd)
	case u.Key("["):
		t.faster(-1)
	case u.Key("]"):
		t.faster(+1)
	}
}

func (t *transport) draw(u *ui.UI, r view.Rect) {
	roomy := r.W > 720
	side := min(r.H, 44)
	if r.W < 560 {
		side = 34
	}
	button := func(tip string, enabled bool, do func(), icon func(at view.Point, ink view.Color)) {
		spot := r.CutLeft(side).Centre().Around(side-2, side-2)
		ink, fill := u.Text, u.Surface(spot, u.Chip)
		if !enabled {
			ink, fill = view.Fade(u.Dim, 0.6), view.Fade(u.Chip, 0.45)
		}
		if icon == nil {
			u.Disc(spot.Centre(), side/2-2, u.Surface(spot, u.Agent))
			t.playIcon(u, spot.Centre())
		} else {
			u.Disc(spot.Centre(), side*0.4, fill)
			icon(spot.Centre(), ink)
		}
		u.Tip(spot, tip)
		if enabled && u.Activated(spot, side/2) {
			u.Later(do)
		}
	}
	arrow := func(direction float64, bar bool) func(view.Point, view.Color) {
		return func(at view.Point, ink view.Color) {
			if bar {
				u.Fill(at.Add(view.Pt(6*direction, 0)).Around(3, 12), 0, ink)
				at.X -= 2 * direction
			}
			u.Wedge(at.Add(view.Pt(direction, 0)), 11, 13, math.Acos(direction), 0, ink)
		}
	}
	button("Restart (Home)", t.at > 0, func() { t.seek(0) }, arrow(-1, true))
	button("Step back (,)", t.at > 0, t.back, arrow(-1, false))
	button("Play or pause (Space)", true, t.toggle, nil)
	button("Step (.)", !t.atEnd(), t.forward, arrow(1, false))
	button("Run to the end (End)", !t.atEnd(), func() { t.seek(toTheEnd) }, arrow(1, true))

	speed := []ui.Item{{Label: t.speedLabel(t.speed, roomy), Tip: "Steps a second ([ and ])", Menu: t.speedMenu}}
	if roomy {
		speed = []ui.Item{
			{Label: "−", Disabled: t.speed == 0, Do: func() { t.faster(-1) }}, speed[0],
			{Label: "+", Disabled: t.speed == len(speeds())-1, Do: func() { t.faster(+1) }}}
		u.Row(r.CutRight(204), view.Right, speed...)
		r.CutLeft(8)
	} else {
		u.Row(r.CutRight(u.RowWidth(speed)+4), view.Right, speed...)
	}
	if r.W > 200 {
		u.Squeeze(r.CutRight(84).Inset(4, 0), view.Left, view.Font(14, u.Dim), t.unit+" "+lab.Count(t.at))
	}
	if fraction, dragged := u.Slider(r, float64(t.at)/float64(max(t.length(), 1))); dragged {
		step := int(math.Round(fraction * float64(t.length())))
		u.Later(func() { t.pauseAt(step) })
	}
}

func (t *transport) playIcon(u *ui.UI, at view.Point) {
	if !t.moving() {
		u.Wedge(at.Add(view.Pt(2, 0)), 15, 17, 0, 0, u.Ink)
		return
	}
	u.Fill(at.Sub(view.Pt(4, 0)).Around(5, 15), 1, u.Ink)
	u.Fill(at.Add(view.Pt(4, 0)).Around(5, 15), 1, u.Ink)
}

func (t *transport) speedLabel(speed int, long bool) string {
	label := "max"
	if rate := speeds()[speed]; !math.IsInf(rate, 1) {
		label = lab.Count(int(rate)) + "×"
	}
	if long {
		return "Speed " + label
	}
	return label
}

func (t *transport) speedMenu() []ui.Item {
	var items []ui.Item
	for i := range speeds() {
		items = append(items, ui.Item{Label: t.speedLabel(i, false), On: i == t.speed, Do: func() { t.speed = i }})
	}
	return items
}
