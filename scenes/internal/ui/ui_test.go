package ui

import (
	"slices"
	"strings"
	"testing"

	"searchlab/scenes/internal/canvas"
)

// A panel is some chips in a column, and the labels of those that have been pressed.
type panel struct {
	*UI
	labels, pressed []string
}

func (p *panel) frame(in Input) {
	p.Frame(in, canvas.Pt(400, 400), func() {
		for i, label := range p.labels {
			p.Button(canvas.Rc(0, 40*float64(i), 100, 32), Item{Label: label, Do: func() { p.pressed = append(p.pressed, label) }})
		}
	})
}

func (p *panel) press(keys ...string) {
	for _, key := range keys {
		p.frame(Input{Keys: []string{key}})
	}
}

func TestTheKeyboardStaysWithItsControl(t *testing.T) {
	t.Parallel()
	p := &panel{UI: New(canvas.Dark()), labels: []string{"a", "b", "c"}}
	p.press("", "Tab", "Tab", "Enter")
	p.labels = []string{"new", "a", "b", "c"}
	p.press("Enter")
	p.labels = []string{"new", "a", "wipe", "c"}
	p.press("Enter", "Tab", "Enter")
	if want := []string{"b", "b", "c"}; !slices.Equal(p.pressed, want) {
		t.Error(p.pressed)
	}
}

func TestAClickBeginsAndEndsOnItsControl(t *testing.T) {
	t.Parallel()
	p := &panel{UI: New(canvas.Dark()), labels: []string{"a", "b"}}
	down := [3]bool{Primary: true}
	p.frame(Input{Pointer: canvas.Pt(9, 9), Down: down, Pressed: down})
	p.frame(Input{Pointer: canvas.Pt(9, 49)})
	p.frame(Input{Pointer: canvas.Pt(9, 49), Pressed: down})
	if !slices.Equal(p.pressed, []string{"b"}) {
		t.Error(p.pressed)
	}
}

func TestADialogTakesAllInputUntilEscape(t *testing.T) {
	t.Parallel()
	p := &panel{UI: New(canvas.Dark()), labels: []string{"a"}}
	p.OpenDialog("Title", 200, func(*Column) {}, func() []Item { return nil })
	p.press("", "Tab", "Enter", "Escape", "", "Tab", "Enter")
	if p.Covered() || len(p.pressed) != 1 {
		t.Error(p.Covered(), p.pressed)
	}
}

func TestTyping(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"x y": "xy", "End x": "oldx", "Home Delete Right x": "lxd", "x Ctrl+Z Backspace": "ol", "End x Ctrl+A y": "y",
	} {
		u, text := New(canvas.Dark()), "old"
		field := func() Field { return Field{Name: "f", Value: text, Change: func(s string) { text = s }} }
		u.Edit(field())
		u.Frame(Input{Keys: strings.Fields(keys)}, canvas.Pt(400, 400), func() { u.TextField(canvas.Rc(0, 0, 200, 32), field()) })
		if text != want {
			t.Errorf("%s gives %q", keys, text)
		}
	}
}

func TestWhatDoesNotFitGoesIntoAMenu(t *testing.T) {
	t.Parallel()
	u := New(canvas.Dark())
	row := u.Overflow([]Item{{Label: "first"}, {Label: "a long second"}, {Label: "a long third"}}, 150)
	if len(row) != 2 || u.RowWidth(row) > 150 || len(row[1].Menu()) != 2 {
		t.Errorf("%+v", row)
	}
}

func TestACrowdedRowUsesTheShortLabelOnly(t *testing.T) {
	t.Parallel()
	for want, first := range map[string]Item{
		"A*":       Dropdown("Search: ", []Item{{Label: "A*", On: true}}),
		"Mine: A*": {Label: "Mine: A*"},
	} {
		u := New(canvas.Dark())
		u.Frame(Input{}, canvas.Pt(130, 100), func() {
			u.Scroll("row", u.Screen, 0, func(c *Column) { c.OneRow(first, Item{Label: "Options"}) })
		})
		if !slices.ContainsFunc(u.Ops, func(op canvas.Op) bool { return op.Text == want }) {
			t.Errorf("%q is not shown as %q", first.Label, want)
		}
	}
}
