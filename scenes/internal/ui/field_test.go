package ui

import (
	"strings"
	"testing"

	"searchlab/scenes/internal/canvas"
)

func TestTextThatAPasteReplacesDoesNotCountTowardsTheLimit(t *testing.T) {
	long := strings.Repeat("x", maxField-1)
	u := New(canvas.Dark())
	u.Edit(Field{Name: "Code", Value: long})
	if err := u.Paste(long); err != nil {
		t.Fatal(err)
	}
	if u.Paste(long) == nil {
		t.Error("a second paste passes the limit")
	}
}
