package ui

import "searchlab/scenes/internal/canvas"

// readPointer compares a frame's input with the last frame's, which is still in u.In.
func (u *UI) readPointer(in Input) {
	u.Moved = in.Pointer.Sub(u.In.Pointer)
	switch {
	case u.Moved != (canvas.Point{}) || in.Wheel != 0:
		u.resting = 0
	case len(in.Keys) > 0: // a parked pointer is not asking about what comes under it
		u.resting = noTipUntilMoved
	default:
		u.resting += in.Elapsed
	}

	for b := range in.Down {
		u.released[b] = !in.Down[b] && (u.In.Down[b] || in.Pressed[b])
		if in.Pressed[b] {
			u.origin[b] = in.Pointer
			u.depth[b] = len(u.layers)
			u.resting = noTipUntilMoved
			u.focus.clear()
		}
	}

	if u.touch.gesture == holding { // a long press shows the tip at once
		u.resting = 2 * tipDelay
	}
}

// Hover reports whether the pointer is over the visible part of r.
func (u *UI) Hover(r canvas.Rect) bool {
	return u.onTop() && r.Intersect(u.Visible()).Has(u.In.Pointer)
}

// Press reports whether a button has just gone down in r.
func (u *UI) Press(r canvas.Rect, b Button) bool { return u.In.Pressed[b] && u.Hover(r) }

// Drag reports whether a button that went down in r is held, wherever the
// pointer is now. It is still true on the frame of its release.
func (u *UI) Drag(r canvas.Rect, b Button) bool {
	held := u.In.Down[b] || u.released[b]
	onThisLayer := u.onTop() && u.depth[b] == u.level
	return held && onThisLayer && r.Intersect(u.Visible()).Has(u.origin[b])
}

// Click reports whether the primary button went down and came up in r.
func (u *UI) Click(r canvas.Rect) bool {
	return u.released[Primary] && !u.In.Swiping && u.Drag(r, Primary) && u.Hover(r)
}

// Tap is a Click during which the pointer hardly moved.
func (u *UI) Tap(r canvas.Rect) bool {
	const tremble = 5
	return u.Click(r) && u.In.Pointer.Sub(u.origin[Primary]).Len() < tremble
}
