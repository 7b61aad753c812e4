package ui

import (
	"errors"
	"strings"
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
	Rows   int          // if over 1 it holds several lines, and Enter begins another
}

const maxField, lineHeight = 20_000, 19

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

// Typing returns the text of the field that has the keyboard, if one has.
func (u *UI) Typing() (text string, ok bool) {
	if u.edit == nil {
		return "", false
	}
	return string(u.edit.text), true
}

// TypingLines reports whether that field takes several lines.
func (u *UI) TypingLines() bool { return u.edit != nil && u.edit.Rows > 1 }

// Paste types text into that field.
func (u *UI) Paste(text string) error {
	e := u.edit
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if e.Rows < 2 {
		text = strings.Join(strings.Fields(text), " ")
	}
	if len(e.text)+utf8.RuneCountInString(text) > maxField {
		return errors.New("a field is limited to 20,000 characters")
	}
	e.eraseSelection()
	e.insert([]rune(text)...)
	e.changed = true
	u.report(e.Change)
	return nil
}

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
	c.TextField(c.Take(ChipHeight+lineHeight*float64(max(f.Rows-1, 0))), f)
	c.Take(gap)
}

// TextField draws a field.
func (u *UI) TextField(r canvas.Rect, f Field) {
	style, inner := canvas.Font(canvas.BodyText, u.Text).In(canvas.Mono), r.Inset(9, 0)
	wasEditing := u.Editing(f.Name)
	if focused := u.focused(f.Name, r, 8); !wasEditing && (u.Press(r, Primary) && !u.In.Swiping || focused && (u.focus.moved || u.Key("Enter"))) {
		u.Edit(f)
		u.edit.selected, wasEditing = f.Rows < 2, f.Rows > 1 // in several lines, a click places the cursor
	} else if wasEditing && u.In.Pressed[Primary] && !u.Hover(r) {
		u.stopEditing()
	} else if wasEditing {
		u.edit.Field, u.edit.seen, u.edit.place = f, true, len(u.focus.order)
		u.typeKeys()
	}

	u.Fill(r, 8, u.Background)
	inner.H = ChipHeight
	if u.Editing(f.Name) {
		u.drawEditing(r, inner, style, wasEditing)
		return
	}
	u.Outline(r, 8, 1, u.Surface(r, u.Line))
	if f.Value == "" {
		u.Write(inner, canvas.Left, canvas.Font(canvas.BodyText, u.Dim), f.Name)
	}
	lines := strings.Split(strings.ReplaceAll(f.Value, "\t", " "), "\n")
	for _, line := range lines[:min(len(lines), max(f.Rows, 1))] {
		u.Write(inner, canvas.Left, style, u.ShortenFront(line, style, inner.W))
		inner.Y += lineHeight
	}
}

// drawEditing scrolls the text so that the cursor shows.
func (u *UI) drawEditing(r, first canvas.Rect, style canvas.Style, clickable bool) {
	u.Outline(r, 8, 2, u.Accent)
	defer u.Clip(r.Inset(7, 4))()
	e, letter := u.edit, u.Width("m", style)
	line, column := e.position()
	e.top = min(max(e.top, line+1-max(e.Rows, 1)), line)
	x, y := first.X-max(float64(column)*letter-first.W, 0), first.Y+6-lineHeight*float64(e.top)
	if clickable && u.Press(r, Primary) {
		e.moveTo(int((u.In.Pointer.Y-y)/lineHeight), int((u.In.Pointer.X-x)/letter+0.5))
		e.selected = false
	}
	for i, text := range strings.Split(strings.ReplaceAll(string(e.text), "\t", " "), "\n") {
		row := canvas.Rc(x, y+lineHeight*float64(i), u.Width(text, style), 20)
		if e.selected {
			u.Fill(row, 2, canvas.Fade(u.Explored, 0.3))
		}
		u.Write(row, canvas.Left, style, text)
	}
	u.Fill(canvas.Rc(x+float64(column)*letter-1, y+lineHeight*float64(line), 2, 20), 0, u.Accent)
}
