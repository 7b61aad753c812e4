package ui

import (
	"math"
	"time"

	"searchlab/scenes/internal/canvas"
)

// Narrow reports whether the screen is a phone's, where parts go one under another.
func (u *UI) Narrow() bool { return u.Screen.W < 639 }

// Target returns a control's height or width, which on a phone is at least a fingertip's.
func (u *UI) Target(size float64) float64 {
	if u.Narrow() {
		return max(size, ChipHeight)
	}
	return size
}

type gesture uint8

const (
	lifted gesture = iota
	undecided
	swiping
	holding
	pinching
)

// A touch is what the fingers on the screen have been doing.
type touch struct {
	gesture
	at, last canvas.Point // the pointer, and the finger, which leads it as a swipe begins
	held     time.Duration
	spread   float64      // between two fingers
	turned   canvas.Point // where a swipe last steered
	heading  string
}

// read turns fingers into the mouse: a tap clicks, a swipe drags, a long press hovers and
// right-clicks, and a pinch zooms and pans.
func (t *touch) read(in *Input) {
	n, was := len(in.Fingers), t.gesture
	switch {
	case n == 0 && was == lifted:
		return
	case n == 0:
		in.Pressed[Primary], t.gesture = was == undecided, lifted
		if was == swiping {
			t.at = t.last
		}
	case n > 1:
		centre, spread := in.Fingers[0].Add(in.Fingers[1]).Mul(0.5), max(in.Fingers[0].Sub(in.Fingers[1]).Len(), 1)
		if was == pinching && t.spread > 0 {
			in.Wheel, in.Pan = notchesToDouble*math.Log2(spread/t.spread), centre.Sub(t.at)
		}
		t.gesture, t.at, t.spread = pinching, centre, spread
	case was == pinching: // the last finger of a pinch draws nothing
		t.spread = 0
	case was == lifted:
		*t = touch{gesture: undecided, at: in.Fingers[0], turned: in.Fingers[0]}
	case was != undecided:
		t.at = in.Fingers[0]
	case in.Fingers[0].Sub(t.at).Len() > 8:
		in.Pressed[Primary], t.gesture = true, swiping
	case t.held > 500*time.Millisecond:
		in.Pressed[Secondary], t.gesture = true, holding
	default:
		t.held += in.Elapsed
	}
	if n > 0 {
		t.last = in.Fingers[0]
	}
	in.Pointer, in.Swiping = t.at, t.gesture == swiping || was == swiping
	in.Down[Primary], in.Down[Secondary] = t.gesture == swiping, t.gesture == holding
}

// TakeSwipe keeps this frame's swipe from scrolling the page. Whatever uses a swipe calls it.
func (u *UI) TakeSwipe() { u.swipeTaken = true }

// Steer makes a swipe that began in r press an arrow key, and another each time it turns.
// It reports whether there is such a swipe.
func (u *UI) Steer(r canvas.Rect) bool {
	if !u.In.Swiping || !u.Drag(r, Primary) {
		return false
	}
	u.TakeSwipe()
	if t, by := &u.touch, u.In.Pointer.Sub(u.touch.turned); by.Len() > 16 {
		arrow := []string{"Left", "Up", "Right", "Down", "Left"}[int(math.Round(math.Atan2(by.Y, by.X)/(math.Pi/2)))+2]
		if arrow != t.heading {
			u.Send(arrow)
		}
		t.turned, t.heading = u.In.Pointer, arrow
	}
	return true
}
