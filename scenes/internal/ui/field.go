package ui

import (
	"slices"
	"unicode/utf8"

	"searchlab/scenes/internal/canvas"
)

// A Field is a line of text to edit.
type Field struct {
	Name   string // tells it from other fields, and shows while it is empty
	Value  string
	Change func(string) // on every edit
	Commit func(string) // on Enter, or on leaving it changed
	Enter  func(string) // on Enter only
}

const maxField = 20_000

type editing struct {
	Field
	text     []rune
	cursor   int
	selected bool // all of it, so that typing replaces it
	changed  bool
	erased   []string // what typing over a selection took away, for Ctrl+Z
	seen     bool     // drawn this frame
	place    int      // in the Tab order
}

// Edit gives a field the keyboard.
func (u *UI) Edit(f Field) {
	u.stopEditing()
	u.edit = &editing{Field: f, text: []rune(f.Value), cursor: utf8.RuneCountInString(f.Value), selected: true, seen: true}
}

// Mend is Edit for text that was refused: typing adds to it, and does not replace it.
func (u *UI) Mend(f Field) {
	u.Edit(f)
	u.edit.selected = false
}

// Editing reports whether a field has the keyboard.
func (u *UI) Editing(name string) bool { return u.edit != nil && u.edit.Name == name }

func (u *UI) stopEditing() {
	if e := u.edit; e != nil && e.changed {
		u.report(e.Commit)
	}
	u.edit = nil
}

func (u *UI) report(to func(string)) {
	if text := string(u.edit.text); to != nil {
		u.Later(func() { to(text) })
	}
}

// Input draws a field across the column.
func (c *Column) Input(f Field) {
	c.TextField(c.Take(ChipHeight), f)
	c.Take(gap)
}

// TextField draws a field.
func (u *UI) TextField(r canvas.Rect, f Field) {
	style, inner := canvas.Font(14, u.Text).In(canvas.Mono), r.Inset(9, 0)
	wasEditing := u.Editing(f.Name)
	if focused := u.focused(f.Name, r, 8); !wasEditing && (u.Press(r, Primary) || focused && (u.focus.moved || u.Key("Enter"))) {
		u.Edit(f)
	} else if wasEditing && u.In.Pressed[Primary] && !u.Hover(r) {
		u.stopEditing()
	} else if wasEditing {
		u.edit.Field, u.edit.seen, u.edit.place = f, true, len(u.focus.order)
		u.typeKeys()
	}

	u.Fill(r, 8, u.Background)
	if !u.Editing(f.Name) {
		u.Outline(r, 8, 1, u.Surface(r, u.Line))
		if f.Value == "" {
			u.Write(inner, canvas.Left, canvas.Font(14, u.Dim), f.Name)
		}
		u.Write(inner, canvas.Left, style, u.shortenFront(f.Value, style, inner.W))
		return
	}
	u.Outline(r, 8, 2, u.Accent)
	defer u.Clip(inner.Inset(-2, 0))()
	e, letter := u.edit, u.Width("m", style)
	x := inner.X - max(float64(e.cursor)*letter-inner.W, 0)
	if wasEditing && u.Press(r, Primary) {
		e.cursor, e.selected = min(max(int((u.In.Pointer.X-x)/letter+0.5), 0), len(e.text)), false
	}
	if e.selected {
		u.Fill(canvas.Rc(x, r.Y+6, float64(len(e.text))*letter, r.H-12), 2, canvas.Fade(u.Explored, 0.3))
	}
	u.Write(canvas.Rc(x, r.Y, 1e6, r.H), canvas.Left, style, string(e.text))
	u.Fill(canvas.Rc(x+float64(e.cursor)*letter-1, r.Y+6, 2, r.H-12), 0, u.Accent)
}

func (u *UI) typeKeys() {
	e, keys := u.edit, u.In.Keys
	before := string(e.text)
	u.In.Keys = nil
	finish := ""
	for _, key := range keys {
		typed := []rune(key)
		if e.selected && (len(typed) == 1 || key == "Backspace" || key == "Delete") {
			e.erased, e.text, e.cursor = append(e.erased, string(e.text)), nil, 0
		}
		e.selected = key == "Ctrl+A"
		switch {
		case len(typed) == 1 && len(e.text) < maxField:
			e.text, e.cursor = slices.Insert(e.text, e.cursor, typed[0]), e.cursor+1
		case key == "Backspace" && e.cursor > 0:
			e.text, e.cursor = slices.Delete(e.text, e.cursor-1, e.cursor), e.cursor-1
		case key == "Delete" && e.cursor < len(e.text):
			e.text = slices.Delete(e.text, e.cursor, e.cursor+1)
		case key == "Ctrl+Z" && len(e.erased) > 0:
			last := len(e.erased) - 1
			e.text, e.erased = []rune(e.erased[last]), e.erased[:last]
			e.cursor = len(e.text)
		case key == "Left":
			e.cursor = max(e.cursor-1, 0)
		case key == "Right":
			e.cursor = min(e.cursor+1, len(e.text))
		case key == "Home":
			e.cursor = 0
		case key == "End":
			e.cursor = len(e.text)
		case key == "Enter" || key == "Escape":
			finish = key
		}
	}
	if string(e.text) != before {
		e.changed = true
		u.report(e.Change)
	}
	if finish == "Enter" {
		u.report(e.Commit)
		u.report(e.Enter)
	}
	if finish != "" {
		u.edit = nil
		u.focus.clear()
	}
}
