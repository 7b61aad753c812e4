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
	place int // in the Tab order, from 1, when it was last drawn
	moved bool
	order []control      // as drawn
	drawn map[string]int // by name
}

func (f *focus) clear() { f.on, f.place = control{}, 0 }

func (u *UI) moveFocus() {
	next, previous := []string{"Tab"}, []string{"Shift+Tab"}
	if u.Covered() && (u.edit == nil || u.edit.Rows < 2) {
		next, previous = append(next, "Down"), append(previous, "Up")
	}
	f := &u.focus
	n, from := len(f.order), f.place
	if u.edit != nil {
		from = u.edit.place
	}
	f.moved = n > 0
	switch {
	case n > 0 && u.take(next...):
		f.place = from%n + 1
	case n > 0 && u.take(previous...):
		f.place = (max(from, 1)+n-2)%n + 1
	default:
		f.moved = false
	}
	if f.moved {
		f.on = f.order[f.place-1]
		u.stopEditing()
	} else if !u.Covered() && u.edit == nil && f.place > 0 && u.take("Escape") {
		f.clear()
	}
	f.order, f.drawn = f.order[:0], map[string]int{}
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
	f.place = len(f.order)
	u.Outline(r.Inset(-3, -3), radius+3, 2, u.Text)
	if u.column != nil && f.moved {
		u.column.reveal(r)
	}
	return true
}

// Activated reports whether a widget was clicked, or had the keyboard when Enter
// was pressed. Its name must be the same on every frame.
func (u *UI) Activated(name string, r canvas.Rect, radius float64) bool {
	return u.focused(name, r, radius) && u.Key("Enter") || u.Click(r)
}

// Focused reports whether Tab has chosen a control, which Enter would press.
func (u *UI) Focused() bool { return u.focus.place > 0 }
