// Package player is the transport: play, pause, step and rewind, along any timeline.
package scenes

import (
	"math"
	"time"

	"searchlab/scenes/internal/ui"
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

// flatOut stands for the top speed, in sums that infinity would spoil.
const flatOut = 1e9

// update reads the keys and lets time pass.
func (t *transport) update(u *ui.UI) {
	t.keys(u)
	if t.glide < 1 || t.moving() {
		u.Wake()
	}
	t.glide += t.rate() * u.In.Elapsed.Seconds()
	want, why := t.heading()
	want = t.workOut(want, why)

	reached := min(max(want, t.at), t.length())
	switch {
	case reached == t.at || why == rushing || reached < want:
		t.glide = min(t.glide, 1)
	case why == playing:
		t.glide -= math.Floor(t.glide)
	default:
		t.glide = 0
	}
	t.at = reached
	if t.atEnd() || t.goal < t.at {
		t.goal = t.at
	}
}

// rate is in steps a second.
func (t *transport) rate() float64 {
	if !t.playing {
		return 7 // a single step glides quickly, whatever the speed
	}
	return min(speeds()[t.speed], flatOut)
}

// heading returns the step that this frame should show, and why.
func (t *transport) heading() (step int, why pace) {
	switch {
	case t.goal > t.at+1:
		return t.goal, rushing
	case t.rate() == flatOut:
		return toTheEnd, rushing
	case t.playing:
		return t.at + int(t.glide), playing
	}
	return t.goal, stepping
}

// workOut extends the timeline towards a step, for one slice at most so that the
// window never stalls. It returns that step, or the last if the timeline wants to rest.
func (t *transport) workOut(step int, why pace) int {
	deadline := time.Now().Add(t.slice)
	for t.length() < step && !t.complete() && time.Now().Before(deadline) {
		if !t.extend(why) {
			t.goal = min(t.goal, t.length())
			return t.length()
		}
	}
	return step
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
