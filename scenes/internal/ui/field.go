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
	Wraps  bool         // it holds prose, so a long line goes on below
	Yields []string     // keys that end the typing, and then do what they do outside the field
}

const (
	maxField   = 20_000 // characters
	lineHeight = 19
)

func (f Field) multiline() bool { return f.Rows > 1 }

// Edit gives a field the keyboard, with all of its text selected.
func (u *UI) Edit(f Field) {
	u.stopEditing()
	u.edit = &editing{Field: f, selected: true, seen: true}
	u.edit.replace(f.Value)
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
func (u *UI) TypingLines() bool { return u.edit != nil && u.edit.multiline() }

// TypingReplaces reports whether all of that field's text is selected, so that typing replaces it.
func (u *UI) TypingReplaces() bool { return u.edit != nil && u.edit.selected }

// Paste types text into that field.
func (u *UI) Paste(text string) error {
	e := u.edit
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if !e.multiline() {
		text = strings.Join(strings.Fields(text), " ")
	}
	staying := len(e.text)
	if e.selected {
		staying = 0
	}
	if staying+utf8.RuneCountInString(text) > maxField {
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

// report gives the text as it now stands to one of a field's functions, at the end of the frame.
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

// TextField draws a field, and takes what is typed into it.
func (u *UI) TextField(r canvas.Rect, f Field) {
	const padding = 9
	clickPlacesCursor := u.readField(r, f)

	style := canvas.Font(canvas.BodyText, u.Text).In(canvas.Mono)
	line := r.Inset(padding, 0)
	line.H = ChipHeight
	u.Fill(r, canvas.ButtonCorner, u.Background)
	columns := 0
	if f.Wraps {
		columns = max(int(line.W/u.Width("m", style))-1, 1) // one is left for a space that hangs over
	}
	if u.Editing(f.Name) {
		u.edit.columns = columns
		u.drawEditing(r, line, style, clickPlacesCursor)
		return
	}

	u.Outline(r, canvas.ButtonCorner, 1, u.Surface(r, u.Line))
	if f.Value == "" {
		u.Write(line, canvas.Left, canvas.Font(canvas.BodyText, u.Dim), f.Name)
	}
	lines := shownLines(f.Value, columns)
	for _, text := range lines[:min(len(lines), max(f.Rows, 1))] {
		u.Write(line, canvas.Left, style, u.ShortenFront(text, style, line.W))
		line.Y += lineHeight
	}
}

// readField begins, continues or ends the editing of a field. It reports whether a click now places the
// cursor: the click that enters a field of one line selects all of it instead.
func (u *UI) readField(r canvas.Rect, f Field) (clickPlacesCursor bool) {
	focused := u.focused(f.Name, r, canvas.ButtonCorner)
	if !u.Editing(f.Name) {
		clicked := u.Press(r, Primary) && !u.In.Swiping
		if clicked || (focused && (u.focus.moved || u.Key("Enter"))) {
			u.Edit(f)
			u.edit.selected = !f.multiline()
		}
		return f.multiline()
	}

	if u.In.Pressed[Primary] && !u.Hover(r) {
		u.stopEditing()
		return false
	}
	u.edit.Field = f
	u.edit.seen = true
	u.edit.place = len(u.focus.order)
	u.typeKeys()
	return true
}

// shownLines splits a field's text for drawing, where a tab is as wide as any other character.
func shownLines(text string, columns int) (lines []string) {
	letters := []rune(text)
	for _, row := range textRows(letters, columns) {
		lines = append(lines, strings.ReplaceAll(string(letters[row.start:row.end]), "\t", " "))
	}
	return lines
}

// drawEditing draws the field that has the keyboard, scrolled so that the cursor shows.
func (u *UI) drawEditing(r, firstLine canvas.Rect, style canvas.Style, clickPlacesCursor bool) {
	const clipX, clipY, cursorWidth, cursorHeight = 7, 4, 2, 20
	u.Outline(r, canvas.ButtonCorner, 2, u.Accent)
	defer u.Clip(r.Inset(clipX, clipY))()

	e := u.edit
	letter := u.Width("m", style)
	line, column := e.position()
	e.top = canvas.Clamp(e.top, line+1-max(e.Rows, 1), line)
	x := firstLine.X - max(float64(column)*letter-firstLine.W, 0)
	y := firstLine.Y + (ChipHeight-cursorHeight)/2 - lineHeight*float64(e.top)

	if clickPlacesCursor && u.Press(r, Primary) {
		e.moveTo(int((u.In.Pointer.Y-y)/lineHeight), int((u.In.Pointer.X-x)/letter+0.5))
		e.selected = false
	}

	for i, text := range shownLines(string(e.text), e.columns) {
		row := canvas.Rc(x, y+lineHeight*float64(i), u.Width(text, style), cursorHeight)
		if e.selected {
			u.Fill(row, 2, canvas.Fade(u.Explored, 0.3))
		}
		u.Write(row, canvas.Left, style, text)
	}
	cursor := canvas.Pt(x+float64(column)*letter, y+lineHeight*float64(line))
	u.Fill(canvas.Rc(cursor.X-cursorWidth/2, cursor.Y, cursorWidth, cursorHeight), 0, u.Accent)
}
