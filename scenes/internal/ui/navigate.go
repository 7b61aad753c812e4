package ui

import (
	"math"

	"searchlab/scenes/internal/canvas"
)

// How far the wheel and the keys move a camera.
const (
	notchesToDouble = 3
	doublingsPerKey = 0.5
	panPerKey       = 60
)

// Navigate zooms a camera by the wheel and + and -, pans it by a middle drag, two fingers
// and Shift with an arrow, and resets it on 0. The camera looks at the area r.
func (u *UI) Navigate(r canvas.Rect, camera *canvas.Camera, maxDoublings float64) {
	// zoom keeps whatever is at one point in its place.
	zoom := func(doublings float64, at canvas.Point) {
		before := camera.Zoom()
		camera.Doublings = canvas.Clamp(camera.Doublings+doublings, 0, max(maxDoublings, 1))
		fixed := at.Sub(r.Centre())
		camera.Pan = fixed.Sub(fixed.Sub(camera.Pan).Mul(camera.Zoom() / before))
		if camera.Doublings == 0 {
			camera.Pan = canvas.Point{}
		}
	}

	scrolled := u.In.Wheel != 0 || u.In.Pan != canvas.Point{}
	switch {
	case scrolled && u.Hover(r):
		camera.Pan = camera.Pan.Add(u.In.Pan)
		zoom(u.In.Wheel/notchesToDouble, u.In.Pointer)
		u.In.useUpScrolling()
	case u.Drag(r, Middle) && !u.In.Pressed[Middle]:
		camera.Pan = camera.Pan.Add(u.Moved)
	case u.Key("+", "="):
		zoom(doublingsPerKey, r.Centre())
	case u.Key("-"):
		zoom(-doublingsPerKey, r.Centre())
	case u.Key("0"):
		*camera = canvas.Camera{}
	}
	for quarterTurns, key := range []string{"Shift+Left", "Shift+Up", "Shift+Right", "Shift+Down"} {
		if u.Key(key) {
			camera.Pan = camera.Pan.Add(canvas.Polar(panPerKey, float64(quarterTurns)*math.Pi/2))
		}
	}

	limit := canvas.Pt(r.W, r.H).Mul(camera.Zoom() / 2)
	camera.Pan.X = canvas.Clamp(camera.Pan.X, -limit.X, limit.X)
	camera.Pan.Y = canvas.Clamp(camera.Pan.Y, -limit.Y, limit.Y)
}
