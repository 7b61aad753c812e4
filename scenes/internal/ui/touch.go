package ui

import (
	"math"
	"time"

	"searchlab/scenes/internal/canvas"
)

// narrowestDesktop is the least width of screen at which parts go side by side.
const narrowestDesktop = 639

// Narrow reports whether the screen is a phone's, where parts go one under another.
func (u *UI) Narrow() bool { return u.Screen.W < narrowestDesktop }

// Touched reports whether a finger has ever been on the screen.
func (u *UI) Touched() bool { return u.touch.at != canvas.Point{} }

// Target returns a control's height or width, which on a phone is at least a fingertip's.
func (u *UI) Target(size float64) float64 {
	if u.Narrow() {
		size = max(size, ChipHeight)
	}
	return max(size, u.LeastTarget)
}

// What tells one gesture from another.
const (
	leastSwipe = 8  // how far a finger moves before it is swiping
	leastTurn  = 16 // and how far between two looks at its direction
	longPress  = 500 * time.Millisecond
)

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
	at      canvas.Point // the pointer
	last    canvas.Point // the finger, which is ahead of the pointer as a swipe begins
	held    time.Duration
	spread  float64      // between two fingers
	turned  canvas.Point // where a swipe last steered
	heading string

	mouseSwipes bool // the mouse has gone too far since its press to be clicking
}

// read turns fingers into the mouse: a tap clicks, a swipe drags, a long press hovers and
// right-clicks, and a pinch zooms and pans.
func (t *touch) read(in *Input) {
	was := t.gesture
	switch {
	case len(in.Fingers) > 1:
		t.pinch(in)
	case len(in.Fingers) == 1:
		t.follow(in, in.Fingers[0])
	case was == lifted:
		return
	default:
		t.lift(in)
	}
	if len(in.Fingers) > 0 {
		t.last = in.Fingers[0]
	}

	in.Pointer = t.at
	in.Swiping = t.gesture == swiping || was == swiping
	in.Down[Primary] = t.gesture == swiping
	in.Down[Secondary] = t.gesture == holding
}

// lift ends a gesture. If it had not yet become anything else, it was a tap.
func (t *touch) lift(in *Input) {
	in.Pressed[Primary] = t.gesture == undecided
	if t.gesture == swiping {
		t.at = t.last
	}
	t.gesture = lifted
}

func (t *touch) pinch(in *Input) {
	a, b := in.Fingers[0], in.Fingers[1]
	centre := a.Add(b).Mul(0.5)
	spread := max(a.Sub(b).Len(), 1)
	if t.gesture == pinching && t.spread > 0 {
		in.Wheel = notchesToDouble * math.Log2(spread/t.spread)
		in.Pan = centre.Sub(t.at)
	}

	t.gesture = pinching
	t.at = centre
	t.spread = spread
}

// follow works out what one finger is doing.
func (t *touch) follow(in *Input, finger canvas.Point) {
	switch {
	case t.gesture == pinching: // the last finger of a pinch draws nothing
		t.spread = 0
	case t.gesture == lifted:
		*t = touch{gesture: undecided, at: finger, turned: finger}
	case t.gesture != undecided:
		t.at = finger
	case finger.Sub(t.at).Len() > leastSwipe:
		t.gesture = swiping
		in.Pressed[Primary] = true
	case t.held > longPress:
		t.gesture = holding
		in.Pressed[Secondary] = true
	default:
		t.held += in.Elapsed
	}
}

// SwipeByMouse makes a drag of the mouse that began in r a swipe, which steers or scrolls and clicks nothing.
// Call it before the widgets in r. It is for an area in which a drag has no other use.
func (u *UI) SwipeByMouse(r canvas.Rect) {
	if !u.Drag(r, Primary) {
		return
	}
	if u.In.Pressed[Primary] {
		u.touch.turned = u.In.Pointer
		u.touch.heading = ""
		u.touch.mouseSwipes = false
	}

	if u.In.Pointer.Sub(u.origin[Primary]).Len() > leastTurn {
		u.touch.mouseSwipes = true
	}
	u.In.Swiping = u.In.Swiping || u.touch.mouseSwipes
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

	t := &u.touch
	if moved := u.In.Pointer.Sub(t.turned); moved.Len() > leastTurn {
		arrow := nearestArrow(moved)
		if arrow != t.heading {
			u.Send(arrow)
		}
		t.turned, t.heading = u.In.Pointer, arrow
	}
	return true
}

// nearestArrow names the arrow key that points most nearly in a direction.
func nearestArrow(direction canvas.Point) string {
	quarterTurns := int(math.Round(direction.Angle() / (math.Pi / 2))) // from -2 to 2
	return [...]string{"Left", "Up", "Right", "Down", "Left"}[quarterTurns+2]
}
