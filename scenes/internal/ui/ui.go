// Package ui is a small immediate-mode widget kit. Each frame, a tab calls
// a function for each widget, which draws it and answers the input at once.
// The input is plain data, so tests can script it with no display.
package ui

import (
	"time"

	"searchlab/scenes/internal/canvas"
)

// A UI is a canvas, this frame's input, and the little that widgets remember.
type UI struct {
	Still bool // the user has asked for less motion
	Mac   bool // the keyboard has ⌘

	// LeastTarget is the least height and width of a chip or a line of a menu. It may be 0.
	LeastTarget float64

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
	in.Keys = append(u.sent, in.Keys...)
	u.sent = nil
	u.readPointer(in)

	u.In = in
	u.Now += in.Elapsed
	u.Screen = u.Reset(size)
	u.busy = len(in.Fingers) > 0
	u.tip = ""
	u.swipeTaken = false
	u.moveFocus()

	u.level = 0
	page()
	u.pageOps = len(u.Ops)
	for i, l := range u.layers {
		u.level = i + 1
		l.draw()
	}
	u.forgetUnseenField()
	u.drawTip()

	for len(u.pending) > 0 { // an action may ask for another
		do := u.pending[0]
		u.pending = u.pending[1:]
		u.Wake()
		do()
	}
	return u.busy
}

// forgetUnseenField takes the keyboard from a field that was not drawn in this frame.
func (u *UI) forgetUnseenField() {
	switch {
	case u.edit == nil:
	case u.edit.seen:
		u.edit.seen = false
	default:
		u.edit = nil
	}
}

// Page returns the last frame's Ops, without its menus and dialogs.
func (u *UI) Page() []canvas.Op { return u.Ops[:u.pageOps] }

// DropLater forgets this frame's remaining actions. It is for an action that takes away what they were for.
func (u *UI) DropLater() { u.pending = nil }

// Later runs an action at the end of the frame.
func (u *UI) Later(do func()) {
	if do != nil {
		u.pending = append(u.pending, do)
	}
}

// Wake asks for another frame even if the user does nothing.
func (u *UI) Wake() { u.busy = true }

// Patience is that of this frame's Input.
func (u *UI) Patience() time.Duration { return u.In.Patience }

// onTop reports whether the layer being drawn is the one that gets input.
func (u *UI) onTop() bool { return u.level == len(u.layers) }

// Covered reports whether a menu or dialog is open.
func (u *UI) Covered() bool { return len(u.layers) > 0 }
