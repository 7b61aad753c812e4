package ui

import (
	"slices"
	"strings"
	"unicode/utf8"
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
}

func (e *editing) insert(typed ...rune) {
	e.text, e.cursor = slices.Insert(e.text, e.cursor, typed...), e.cursor+len(typed)
}

func (e *editing) eraseSelection() {
	if e.selected {
		e.erased, e.text, e.cursor, e.selected = append(e.erased, string(e.text)), nil, 0, false
	}
}

// position returns the cursor's line and column.
func (e *editing) position() (line, column int) {
	before := strings.Split(string(e.text[:e.cursor]), "\n")
	return len(before) - 1, utf8.RuneCountInString(before[len(before)-1])
}

// moveTo puts the cursor as near to a line and column as it can.
func (e *editing) moveTo(line, column int) {
	lines := strings.Split(string(e.text), "\n")
	line, e.cursor = min(max(line, 0), len(lines)-1), 0
	for _, passed := range lines[:line] {
		e.cursor += utf8.RuneCountInString(passed) + 1
	}
	e.cursor += min(max(column, 0), utf8.RuneCountInString(lines[line]))
}

func (u *UI) typeKeys() {
	e, keys := u.edit, u.In.Keys
	before := string(e.text)
	u.In.Keys = nil
	if u.In.Retyped != nil {
		e.text = []rune(*u.In.Retyped)
		e.cursor, e.selected = len(e.text), false
	}
	finish := ""
	for _, key := range keys {
		if key == "Enter" && e.Rows > 1 {
			key, e.selected = "\n", false
		}
		typed := []rune(key)
		if len(typed) == 1 || key == "Backspace" || key == "Delete" {
			e.eraseSelection()
		}
		e.selected = key == "Ctrl+A" || e.selected && (key == "Ctrl+C" || key == "Ctrl+V")
		switch line, column := e.position(); {
		case len(typed) == 1 && len(e.text) < maxField:
			e.insert(typed...)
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
		case key == "Up":
			e.moveTo(line-1, column)
		case key == "Down":
			e.moveTo(line+1, column)
		case key == "Home":
			e.moveTo(line, 0)
		case key == "End":
			e.moveTo(line, maxField)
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
