package ui

import (
	"slices"
	"testing"
)

func TestAFieldWrapsAtSpaces(t *testing.T) {
	const columns = 7
	for text, want := range map[string][]string{
		"":              {""},
		"one two three": {"one two ", "three"},
		"one three\nα":  {"one ", "three", "α"},
		"abcdefghij":    {"abcdefg", "hij"},
	} {
		if got := shownLines(text, columns); !slices.Equal(got, want) {
			t.Errorf("%q is shown as %q", text, got)
		}

		e := editing{text: []rune(text), columns: columns}
		for cursor := range len(e.text) + 1 {
			e.cursor = cursor
			e.moveTo(e.position())
			if e.cursor != cursor {
				t.Errorf("in %q, a click on place %d gives %d", text, cursor, e.cursor)
			}
		}
	}
}
