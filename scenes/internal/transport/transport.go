// Package transport plays, pauses, steps and rewinds along any timeline.
// It is named after the transport of a tape player: the row of buttons that move the tape.
package transport

import (
	"math"
	"time"

	"searchlab/scenes/internal/ui"
)

// A timeline is a row of steps that is worked out as it is needed.
// For a search it is a searchpanel.Searcher.
type timeline interface {
	Length() int
	Complete() bool
	// Extend does a little work, which may add steps. It reports false to
	// rest until the next frame.
	Extend(Pace) bool
}

// A Pace is why a timeline is being extended.
type Pace uint8

const (
	Stepping Pace = iota // the user has asked for one step
	Playing              // the steps follow each other at the chosen speed
	Rushing              // the steps on the way need not be shown
)

// Recorded is a timeline that is known in full.
type Recorded func() int

func (r Recorded) Length() int      { return r() }
func (r Recorded) Complete() bool   { return true }
func (r Recorded) Extend(Pace) bool { return false }

// Speeds are in steps a second.
func Speeds() []float64 { return []float64{1, 2, 4, 6, 8, 15, 30, 60, 250, 2000, 20000, math.Inf(1)} }

// A Transport moves along a timeline.
type Transport struct {
	timeline
	unit  string        // what a step is called
	Speed int           // an index of Speeds
	Slice time.Duration // the most work in a frame
	// Lull is how long each picture stands during a rush, which leaves more time for the work.
	Lull  time.Duration
	drawn time.Duration // when the picture was last allowed to change

	First   int // the earliest step that its owner will stay at
	At      int // the step on show
	Goal    int // the step that it is heading for, whatever the speed; not a search's goal
	Playing bool
	// Beats, if set, splits a step into parts, such as the lines of its pseudocode, and returns how many.
	// Hidden is how many of those of step At are still to come.
	Beats  func(step int) int
	Hidden int
	Glide  float64 // the progress of the step that led to At, from 0 to 1
}

// ToTheEnd is a step beyond the last of any timeline.
const ToTheEnd = math.MaxInt32

// New returns a transport that is paused at the start. speed is an index of Speeds.
func New(t timeline, unit string, speed int) Transport {
	return Transport{timeline: t, unit: unit, Speed: speed, Slice: 10 * time.Millisecond, Glide: 1}
}

// Seek jumps to a step, as soon as it has been worked out.
func (t *Transport) Seek(step int) {
	t.Goal = max(step, 0)
	t.At = min(t.Goal, t.Length())
	t.Glide = 1
	t.Hidden = 0
}

// PauseAt stops playing, and jumps to a step.
func (t *Transport) PauseAt(step int) {
	t.Playing = false
	t.Seek(step)
}

// Destination returns the step on show, or the later one that it has been sent to.
func (t *Transport) Destination() int { return max(t.At, t.Goal) }

// HoldBack leaves some beats of the step that it is heading for still to come.
func (t *Transport) HoldBack(beats int) {
	if t.Beats == nil || beats <= 0 {
		return
	}
	t.workOut(t.Goal, Rushing)
	t.Seek(t.Goal)
	if t.At == t.Goal && t.At > 0 {
		t.Hidden = min(beats, t.Beats(t.At)-1)
	}
}

// AtEnd reports whether there is nothing left to show.
func (t *Transport) AtEnd() bool { return t.Complete() && t.At >= t.Length() && t.Hidden == 0 }

// Moving reports whether the transport is on its way somewhere.
func (t *Transport) Moving() bool { return (t.Playing || t.Goal > t.At) && !t.AtEnd() }

// Toggle plays or pauses. At the end it plays again from the start.
func (t *Transport) Toggle() {
	switch {
	case t.AtEnd():
		t.Seek(0)
		t.Playing = true
	case t.Moving():
		t.Playing = false
		t.Goal = t.At
	default:
		t.Playing = true
	}
}

// Forward is the Step button. It pauses, and sets Goal to the next step, to which Update then moves At.
// If steps are split into beats, it shows the next beat at once.
func (t *Transport) Forward() {
	t.Playing = false
	if t.Beats == nil {
		t.Goal = t.At + 1
	} else {
		t.nextBeat()
	}
}

// Back pauses, and goes back one step or one beat.
func (t *Transport) Back() {
	if t.Beats != nil && t.At > 0 && t.Hidden < t.Beats(t.At)-1 {
		t.Playing = false
		t.Hidden++
	} else {
		t.PauseAt(t.At - 1)
	}
}

// nextBeat shows one more beat of this step, or else the first of the next.
func (t *Transport) nextBeat() {
	if t.Hidden > 0 {
		t.Hidden--
		return
	}

	t.workOut(t.At+1, Stepping)
	if t.At < t.Length() {
		t.Seek(t.At + 1)
		t.Hidden = t.Beats(t.At) - 1
	}
}

func (t *Transport) faster(by int) { t.Speed = min(max(t.Speed+by, 0), len(Speeds())-1) }

// flatOut stands for the top speed, in sums that infinity would spoil.
const flatOut = 1e9

// Update reads the keys, and moves At towards Goal, or onwards if it is playing.
// It extends the timeline only if that step has not been worked out yet.
func (t *Transport) Update(u *ui.UI) {
	t.Keys(u)
	if t.Glide < 1 || t.Moving() {
		u.Wake()
	}
	t.Glide += t.rate() * u.In.Elapsed.Seconds()

	if t.playsBeats() {
		t.playBeat()
		return
	}

	wanted, why := t.heading()
	wanted = t.workOut(wanted, why)
	reached := min(max(wanted, t.At), t.Length())
	fallsShort := reached < wanted

	stillRushing := why == Rushing && fallsShort && !t.Complete()
	if stillRushing && u.Now < t.drawn+t.Lull {
		reached = t.At // the picture stands, and the frame's time goes to the work
	} else {
		t.drawn = u.Now
	}

	glides := reached != t.At && why != Rushing && !fallsShort
	t.setGlide(glides, why)
	t.arriveAt(reached)
}

// playsBeats reports whether it is playing a beat at a time, and not a step at a time.
func (t *Transport) playsBeats() bool {
	const fastestBeats = 8 // any faster, and the lines could not be read
	isSeeking := t.Goal > t.At
	return t.Beats != nil && t.Playing && t.rate() <= fastestBeats && !isSeeking
}

// playBeat shows the next beat, once the last has had its time.
func (t *Transport) playBeat() {
	if t.Glide >= 1 {
		t.nextBeat()
		t.Glide = 0
	}
}

// setGlide begins the glide into a new step, or else lets the present glide come to its end.
func (t *Transport) setGlide(begins bool, why Pace) {
	switch {
	case !begins:
		t.Glide = min(t.Glide, 1)
	case why == Playing: // the time that is left over counts, so that the speed is even
		t.Glide -= math.Floor(t.Glide)
	default:
		t.Glide = 0
	}
}

// arriveAt shows a step, and drops a Goal that has been passed or can never be reached.
func (t *Transport) arriveAt(step int) {
	if step != t.At || t.Playing {
		t.Hidden = 0
	}
	t.At = step
	if t.AtEnd() || t.Goal < t.At {
		t.Goal = t.At
	}
}

// rate is in steps a second.
func (t *Transport) rate() float64 {
	const singleStep = 7 // it glides quickly, whatever the speed
	if !t.Playing {
		return singleStep
	}
	return min(Speeds()[t.Speed], flatOut)
}

// heading returns the step that this frame should show, and why.
func (t *Transport) heading() (step int, why Pace) {
	switch {
	case t.Goal > t.At+1:
		return t.Goal, Rushing
	case t.rate() == flatOut:
		return ToTheEnd, Rushing
	case t.Playing:
		return t.At + int(t.Glide), Playing
	}
	return t.Goal, Stepping
}

// workOut extends the timeline towards a step, for one slice at most so that the
// window never stalls. It returns that step, or the last if the timeline wants to rest.
func (t *Transport) workOut(step int, why Pace) int {
	deadline := time.Now().Add(t.Slice)
	for t.Length() < step && !t.Complete() && time.Now().Before(deadline) {
		if !t.Extend(why) {
			t.Goal = min(t.Goal, t.Length())
			return t.Length()
		}
	}
	return step
}

// Keys answers the transport's keys. Update calls it.
func (t *Transport) Keys(u *ui.UI) {
	switch {
	case u.Key(" "):
		t.Toggle()
	case u.Key(".", "PageDown"):
		t.Forward()
	case u.Key(",", "PageUp"):
		t.Back()
	case u.Key("Home"):
		t.PauseAt(0)
	case u.Key("End"):
		t.Seek(ToTheEnd)
	case u.Key("["):
		t.faster(-1)
	case u.Key("]"):
		t.faster(+1)
	}
}

// Shown returns Glide as it is to be drawn.
func (t *Transport) Shown(u *ui.UI) float64 {
	if u.Still {
		return 1
	}
	return min(t.Glide, 1)
}
