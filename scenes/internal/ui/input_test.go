package ui

import (
	"slices"
	"testing"
	"time"

	"searchlab/scenes/internal/canvas"
)

func TestKeyboardsOfOtherLayouts(t *testing.T) {
	for _, c := range []struct {
		layout string
		stroke Keystroke
		is, no string
	}{
		{"US", Keystroke{Code: "Z", Letter: "z", Ctrl: true, Shift: true}, "Ctrl+Shift+Z", "Ctrl+Z"},
		{"AZERTY", Keystroke{Code: "W", Letter: "z", Ctrl: true}, "Ctrl+Z", "Ctrl+W"},
		{"AZERTY", Keystroke{Code: "Digit1", Letter: "&", Ctrl: true}, "Ctrl+1", "Ctrl+&"},
		{"AZERTY", Keystroke{Code: "W", Letter: "z"}, "@w", "w"},
		{"AZERTY", Keystroke{Code: "M", Letter: ","}, "@m", "m"},
		{"Russian", Keystroke{Code: "Z", Letter: "я", Ctrl: true}, "Ctrl+Z", "z"},
		{"Russian", Keystroke{Code: "W", Letter: "ц"}, "@w", "Ctrl+W"},
		{"Russian", Keystroke{Code: "Period", Letter: "ю"}, ".", ","},
	} {
		u := New(canvas.Dark())
		if u.In.Keys = c.stroke.Names(); u.Key(c.no) || !u.Key(c.is) {
			t.Errorf("%s: %+v is %q, want %s", c.layout, c.stroke, c.stroke.Names(), c.is)
		}
	}
}

func TestAMac(t *testing.T) {
	click := Input{Down: [3]bool{true}, Pressed: [3]bool{true}}
	if click.AsOnAMac(canvas.Point{}, true, false); click.Pressed != [3]bool{Secondary: true} || click.Down != click.Pressed {
		t.Errorf("Control-click is %+v", click)
	}
	var scroll, zoom Input
	scroll.AsOnAMac(canvas.Pt(10, 50), false, false)
	zoom.AsOnAMac(canvas.Pt(10, 50), false, true)
	if scroll.Wheel != 0 || scroll.Pan != canvas.Pt(10, 50) || zoom.Wheel != 1 || zoom.Pan != (canvas.Point{}) {
		t.Errorf("scrolling is %+v, and with ⌘ %+v", scroll, zoom)
	}
}

func TestGestures(t *testing.T) {
	type fingers = []canvas.Point
	a, b, c := canvas.Pt(100, 100), canvas.Pt(150, 100), canvas.Pt(150, 200)
	for _, gesture := range []struct {
		frames []fingers
		want   []string
	}{
		{[]fingers{{a}, {canvas.Pt(103, 101)}}, []string{"click"}},
		{[]fingers{{a}, {b}}, []string{"Right"}},
		{[]fingers{{a}, {b}, {b}, {c}, {c}}, []string{"Right", "Down"}},
		{slices.Repeat([]fingers{{a}}, 9), []string{"right click", "tip"}},
		{[]fingers{{a}, {a, b}, {a, canvas.Pt(200, 100)}, {a}, {c}}, []string{"doubled"}},
	} {
		u, camera := New(canvas.Dark()), canvas.Camera{}
		var seen []string
		note := func(what string, happened bool) {
			if happened && !slices.Contains(seen, what) {
				seen = append(seen, what)
			}
		}
		for _, down := range append(gesture.frames, nil, nil) {
			u.Frame(Input{Fingers: down, Elapsed: 100 * time.Millisecond}, canvas.Pt(300, 300), func() {
				u.Steer(u.Screen)
				u.Navigate(u.Screen, &camera, 4)
				u.Tip(u.Screen, "a tip")
				note("click", u.Click(u.Screen))
				note("right click", u.Press(u.Screen, Secondary))
				note("tip", u.tip != "" && u.touch.gesture == holding)
				note("doubled", camera.Zoom() == 2)
				for _, key := range u.In.Keys {
					note(key, true)
				}
			})
		}
		if !slices.Equal(seen, gesture.want) {
			t.Errorf("%v made %q, want %q", gesture.frames, seen, gesture.want)
		}
	}
}
