// Package ui is a small immediate-mode widget kit. Each frame, a tab calls
// a function for each widget, which draws it and answers the input at once.
// The input is plain data, so tests can script it with no display.
package ui

import (
	"math"
	"time"

	"searchlab/scenes/internal/canvas"
)

// A UI is a canvas, this frame's input, and the little that widgets remember.
type UI struct {
	Still bool // the user has asked for less motion
	Mac   bool // the keyboard has ⌘
	*canvas.Canvas
	In     Input
	Screen canvas.Rect
	Now    time.Duration // since the first frame
	Moved  canvas.Point  // by the pointer, since the last frame

	released   [3]bool
	origin     [3]canvas.Point // where each button went down
	depth      [3]int          // and how many layers were open then
	resting    time.Duration   // how long the pointer has been still
	busy       bool
	touch      touch
	swipeTaken bool     // in this frame
	sent       []string // keys for the next frame

	layers  []*layer // menus and dialogs, topmost last
	pageOps int      // how many Ops lie under them
	level   int      // which is being drawn; 0 is the page

	focus   focus
	scrolls map[string]*scroll
	column  *scroll // of the column being drawn
	edit    *editing
	unsent  map[string]string // what was typed for a question and not accepted

	tip     string
	tipFor  canvas.Rect
	pending []func()
}

// New returns a UI in a theme.
func New(theme canvas.Theme) *UI {
	return &UI{Canvas: canvas.NewCanvas(theme), scrolls: map[string]*scroll{}, unsent: map[string]string{}}
}

// Frame runs page, and then any menus and dialogs, and last of all the
// actions that they chose: so nothing changes while it is being drawn.
// It reports whether anything asked for another frame.
func (u *UI) Frame(in Input, size canvas.Point, page func()) (busy bool) {
	u.touch.read(&in)
	in.Keys, u.sent = append(u.sent, in.Keys...), nil
	u.Moved, u.Now, u.resting = in.Pointer.Sub(u.In.Pointer), u.Now+in.Elapsed, u.resting+in.Elapsed
	if u.Moved != (canvas.Point{}) || in.Wheel != 0 {
		u.resting = 0
	} else if len(in.Keys) > 0 { // a parked pointer is not asking about what comes under it
		u.resting = -time.Hour
	}
	for b := range in.Down {
		u.released[b] = !in.Down[b] && (u.In.Down[b] || in.Pressed[b])
		if in.Pressed[b] {
			u.origin[b], u.depth[b], u.resting = in.Pointer, len(u.layers), -time.Hour
			u.focus.clear()
		}
	}
	if u.touch.gesture == holding {
		u.resting = time.Second
	}
	u.In, u.Screen, u.busy, u.tip = in, u.Reset(size), len(in.Fingers) > 0, ""
	u.swipeTaken = false
	u.moveFocus()

	u.level = 0
	page()
	u.pageOps = len(u.Ops)
	for i, l := range u.layers {
		u.level = i + 1
		l.draw()
	}
	if u.edit != nil && !u.edit.seen {
		u.edit = nil
	} else if u.edit != nil {
		u.edit.seen = false
	}
	u.drawTip()

	for len(u.pending) > 0 {
		do := u.pending[0]
		u.pending, u.busy = u.pending[1:], true
		do()
	}
	return u.busy
}

// Page returns the last frame's Ops, without its menus and dialogs.
func (u *UI) Page() []canvas.Op { return u.Ops[:u.pageOps] }

// Later runs an action at the end of the frame.
func (u *UI) Later(do func()) {
	if do != nil {
		u.pending = append(u.pending, do)
	}
}

// Wake asks for another frame even if the user does nothing.
func (u *UI) Wake() { u.busy = true }

// onTop reports whether the layer being drawn is the one that gets input.
func (u *UI) onTop() bool { return u.level == len(u.layers) }

// Covered reports whether a menu or dialog is open.
func (u *UI) Covered() bool { return len(u.layers) > 0 }

// Hover reports whether the pointer is over the visible part of r.
func (u *UI) Hover(r canvas.Rect) bool {
	return u.onTop() && r.Intersect(u.Visible()).Has(u.In.Pointer)
}

// Press reports whether a button has just gone down in r.
func (u *UI) Press(r canvas.Rect, b Button) bool { return u.In.Pressed[b] && u.Hover(r) }

// Drag reports whether a button that went down in r is held, wherever the
// pointer is now. It is still true on the frame of its release.
func (u *UI) Drag(r canvas.Rect, b Button) bool {
	return (u.In.Down[b] || u.released[b]) && u.onTop() && u.depth[b] == u.level && r.Intersect(u.Visible()).Has(u.origin[b])
}

// Click reports whether the primary button went down and came up in r.
func (u *UI) Click(r canvas.Rect) bool {
	return u.released[Primary] && !u.In.Swiping && u.Drag(r, Primary) && u.Hover(r)
}

// Tap is a Click during which the pointer hardly moved.
func (u *UI) Tap(r canvas.Rect) bool {
	return u.Click(r) && u.In.Pointer.Sub(u.origin[Primary]).Len() < 5
}

// Tip explains a widget once the pointer has rested on it.
func (u *UI) Tip(r canvas.Rect, text string) {
	if text != "" && u.Hover(r) && u.resting > 450*time.Millisecond {
		u.tip, u.tipFor = text, r
	}
}

// Note is a Tip that shows at once.
func (u *UI) Note(r canvas.Rect, text string) { u.tip, u.tipFor = text, r }

func (u *UI) drawTip() {
	if u.tip == "" {
		return
	}
	style := canvas.Font(canvas.LabelText, u.Background)
	lines, width := u.Wrap(u.Spell(u.tip), style, min(440, u.Screen.W-40)), 0.0
	for _, line := range lines {
		width = max(width, u.Width(line, style))
	}
	r := u.beside(u.tipFor, width+20, float64(len(lines))*style.Leading()+10)
	u.Fill(r, 6, u.Text)
	r = r.Inset(10, 5)
	for _, line := range lines {
		u.Write(r.CutTop(style.Leading()), canvas.Left, style, line)
	}
}

// beside places a box below an anchor, or above it if there is no room, inside the screen.
func (u *UI) beside(anchor canvas.Rect, w, h float64) canvas.Rect {
	w, h = min(w, u.Screen.W-16), min(h, u.Screen.H-16)
	y := anchor.Bottom() + 6
	if y+h > u.Screen.H-8 {
		y = anchor.Y - 6 - h
		if y < 8 {
			y = u.Screen.H - 8 - h
		}
	}
	return canvas.Rc(max(min(anchor.X, u.Screen.W-8-w), 8), y, w, h)
}

const notchesToDouble = 3

// Navigate zooms a camera by the wheel and + and -, pans it by a middle drag, two fingers
// and Shift with an arrow, and resets it on 0. r is the area that it looks at.
func (u *UI) Navigate(r canvas.Rect, camera *canvas.Camera, maxDoublings float64) {
	zoom := func(by float64, at canvas.Point) {
		old := camera.Zoom()
		camera.Doublings = min(max(camera.Doublings+by, 0), max(maxDoublings, 1))
		from := at.Sub(r.Centre())
		camera.Pan = from.Sub(from.Sub(camera.Pan).Mul(camera.Zoom() / old))
		if camera.Doublings == 0 {
			camera.Pan = canvas.Point{}
		}
	}
	switch {
	case (u.In.Wheel != 0 || u.In.Pan != canvas.Point{}) && u.Hover(r):
		camera.Pan = camera.Pan.Add(u.In.Pan)
		zoom(u.In.Wheel/notchesToDouble, u.In.Pointer)
		u.In.Wheel, u.In.Pan = 0, canvas.Point{}
	case u.Drag(r, Middle) && !u.In.Pressed[Middle]:
		camera.Pan = camera.Pan.Add(u.Moved)
	case u.Key("+", "="):
		zoom(0.5, r.Centre())
	case u.Key("-"):
		zoom(-0.5, r.Centre())
	case u.Key("0"):
		*camera = canvas.Camera{}
	}
	for i, key := range []string{"Shift+Left", "Shift+Up", "Shift+Right", "Shift+Down"} {
		if u.Key(key) {
			camera.Pan = camera.Pan.Add(canvas.Polar(60, float64(i)*math.Pi/2))
		}
	}
	limit := canvas.Pt(r.W, r.H).Mul(camera.Zoom() / 2)
	camera.Pan = canvas.Pt(min(max(camera.Pan.X, -limit.X), limit.X), min(max(camera.Pan.Y, -limit.Y), limit.Y))
}
