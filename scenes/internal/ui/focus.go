package ui

import "searchlab/scenes/internal/canvas"

// A control is a widget's identity from frame to frame: its name, and how many
// with that name were drawn before it.
type control struct {
	name string
	nth  int
}

// focus is which control has the keyboard. It stays with that control as others come and go.
type focus struct {
	on    control
	place int            // in the Tab order, from 1, when it was last drawn
	moved bool           // in this frame
	order []control      // as drawn
	drawn map[string]int // by name
}

func (f *focus) clear() { f.on, f.place = control{}, 0 }

// moveFocus answers Tab and Escape by the last frame's order of controls, and then begins a new order.
func (u *UI) moveFocus() {
	f := &u.focus
	place := u.placeAsked()
	f.moved = place > 0
	onPage := !u.Covered() && u.edit == nil
	if f.moved {
		f.place = place
		f.on = f.order[place-1]
		u.stopEditing()
	} else if onPage && u.Focused() && u.take("Escape") {
		f.clear()
	}

	f.order = f.order[:0]
	f.drawn = map[string]int{}
}

// placeAsked returns the place in the Tab order that a key moves to, or 0 if no key does.
func (u *UI) placeAsked() int {
	next, previous := []string{"Tab"}, []string{"Shift+Tab"}
	if u.Covered() && !u.TypingLines() {
		next = append(next, "Down")
		previous = append(previous, "Up")
	}
	from, last := u.focus.place, len(u.focus.order)
	if u.edit != nil {
		from = u.edit.place
	}

	switch {
	case last == 0:
		return 0
	case u.take(next...):
		return from%last + 1
	case u.take(previous...):
		return (max(from, 1)+last-2)%last + 1
	}
	return 0
}

// focused enters a widget in the Tab order, and rings it if it has the keyboard.
func (u *UI) focused(name string, r canvas.Rect, radius float64) bool {
	if !u.onTop() {
		return false
	}
	f := &u.focus
	f.drawn[name]++
	f.order = append(f.order, control{name, f.drawn[name]})
	if f.on != f.order[len(f.order)-1] {
		return false
	}

	const ringReach, ringWidth = 3, 2
	f.place = len(f.order)
	u.Halo(r, radius, ringReach, ringWidth, u.Text)
	if u.column != nil && f.moved {
		u.column.reveal(r)
	}
	return true
}

// Activated reports whether a widget was clicked, or had the keyboard when Enter
// was pressed. Its name must be the same on every frame.
func (u *UI) Activated(name string, r canvas.Rect, radius float64) bool {
	entered := u.focused(name, r, radius) && u.Key("Enter")
	return entered || u.Click(r)
}

// Focused reports whether Tab has chosen a control, which Enter would press.
func (u *UI) Focused() bool { return u.focus.place > 0 }

// Focusable enters an area in the Tab order, and reports whether it has the keyboard.
// It is for a widget that reads its own keys.
func (u *UI) Focusable(name string, r canvas.Rect) bool {
	return u.focused(name, r, canvas.ButtonCorner)
}

// HasFocus reports whether Tab has chosen the control of some name. It may be asked before that is drawn.
func (u *UI) HasFocus(name string) bool { return u.focus.on.name == name }
