package ui

import (
	"slices"

	"searchlab/scenes/internal/canvas"
)

// editing is the state of the field that has the keyboard.
type editing struct {
	Field
	text     []rune
	cursor   int
	selected bool // all of it, so that typing replaces it
	changed  bool
	erased   []string // what typing over a selection took away, for Ctrl+Z
	seen     bool     // drawn this frame
	place    int      // in the Tab order
	top      int      // the first line on show
	columns  int      // at which its lines wrap, or 0
}

func (e *editing) insert(typed ...rune) {
	e.text = slices.Insert(e.text, e.cursor, typed...)
	e.cursor += len(typed)
}

// replace changes the whole text, and puts the cursor at its end.
func (e *editing) replace(text string) {
	e.text = []rune(text)
	e.cursor = len(e.text)
}

func (e *editing) eraseSelection() {
	if e.selected {
		e.erased = append(e.erased, string(e.text))
		e.replace("")
		e.selected = false
	}
}

// position returns the cursor's line and column, as they are drawn.
func (e *editing) position() (line, column int) {
	for i, row := range textRows(e.text, e.columns) {
		if row.start <= e.cursor {
			line, column = i, e.cursor-row.start
		}
	}
	return line, column
}

// moveTo puts the cursor as near to a line and column as it can.
func (e *editing) moveTo(line, column int) {
	rows := textRows(e.text, e.columns)
	row := rows[canvas.Clamp(line, 0, len(rows)-1)]
	e.cursor = row.start + canvas.Clamp(column, 0, row.lastColumn())
}

// press changes the text, the selection or the cursor as one key asks.
func (e *editing) press(key string) {
	typed := []rune(key)
	isCharacter := len(typed) == 1
	if isCharacter || key == "Backspace" || key == "Delete" {
		e.eraseSelection()
	}
	keepsSelection := key == "Ctrl+C" || key == "Ctrl+V"
	e.selected = key == "Ctrl+A" || (e.selected && keepsSelection)

	switch {
	case isCharacter && len(e.text) < maxField:
		e.insert(typed...)
	case key == "Backspace" && e.cursor > 0:
		e.cursor--
		e.text = slices.Delete(e.text, e.cursor, e.cursor+1)
	case key == "Delete" && e.cursor < len(e.text):
		e.text = slices.Delete(e.text, e.cursor, e.cursor+1)
	case key == "Ctrl+Z" && len(e.erased) > 0:
		last := len(e.erased) - 1
		e.replace(e.erased[last])
		e.erased = e.erased[:last]
	default:
		e.moveCursor(key)
	}
}

func (e *editing) moveCursor(key string) {
	line, column := e.position()
	switch key {
	case "Left":
		e.cursor = max(e.cursor-1, 0)
	case "Right":
		e.cursor = min(e.cursor+1, len(e.text))
	case "Up":
		e.moveTo(line-1, column)
	case "Down":
		e.moveTo(line+1, column)
	case "Home":
		e.moveTo(line, 0)
	case "End":
		e.moveTo(line, maxField)
	}
}

// typeKeys gives all of this frame's keys to the field that has the keyboard.
func (u *UI) typeKeys() {
	e := u.edit
	before := string(e.text)
	if u.In.Retyped != nil {
		e.replace(*u.In.Retyped)
		e.selected = false
	}

	finishedBy := ""
	for _, key := range u.In.Keys {
		if slices.Contains(e.Yields, key) {
			finishedBy = key
			u.Send(key)
			break
		}
		if key == "Enter" && e.multiline() {
			key = "\n"
			e.selected = false
		}
		if key == "Enter" || key == "Escape" {
			finishedBy = key
		}
		e.press(key)
	}
	u.In.Keys = nil

	if string(e.text) != before {
		e.changed = true
		u.report(e.Change)
	}
	if finishedBy == "Enter" {
		u.report(e.Commit)
		u.report(e.Enter)
	}
	if finishedBy != "" {
		u.edit = nil
		u.focus.clear()
	}
}
