package shell

import (
	"time"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// The smallest page that the frame is laid out for, in logical pixels.
const minWidth, minHeight = 640, 400

// Frame answers one frame's input, which is in device pixels, and redraws the canvas.
func (a *App) Frame(in ui.Input, size canvas.Point, density float64) {
	u := a.ui
	scale := a.scale(size, density)
	resized := size != a.size

	a.pointerMoved = (in.Pointer != a.pointer && !resized) || len(in.Fingers) > 0
	a.pointer = in.Pointer
	a.dropped = append(a.dropped, in.Dropped...)
	in = inLogicalPixels(in, scale)

	acted := hasActed(in, u.In)
	scrolled := in.Wheel != 0 || in.Pan != (canvas.Point{})
	viewChanged := resized || scale != u.Scale
	a.quiet += in.Elapsed
	loadingCode := !a.Busy() && a.WatchYours(in.Elapsed)
	userIsActive := acted || a.pointerMoved || scrolled
	if userIsActive || viewChanged || loadingCode {
		a.quiet = 0
	}
	if a.Resting() {
		return // the last picture stands
	}

	if a.toast.endsAtKey && len(in.Keys) > 0 {
		a.toast = toast{}
	}

	a.size = size
	u.Scale = scale
	u.Theme = theme(a.settings.Light)
	u.Still = a.settings.Still
	u.LeastTarget = 0
	if !a.onTab() {
		u.LeastTarget = gamekit.ButtonHeight
	}
	moving := u.Frame(in, size.Mul(1/scale), a.drawWindow)
	if moving {
		a.quiet = 0
	}
	a.autosave(acted, moving)
}

// Resting reports whether nothing has happened for so long that frames are no longer drawn.
func (a *App) Resting() bool { return a.quiet > 2*time.Second }

// drawWindow updates and draws whatever fills the window.
func (a *App) drawWindow() {
	if a.task != nil {
		a.watchTask()
		return
	}
	a.clipboardKeys()
	a.shortcuts()

	s := a.Scene()
	switch {
	case !a.onTab():
		s.Update()
		a.stage(a.ui.Screen, s)
	case a.presenting:
		a.slide(a.Tab())
	default:
		s.Update()
		a.layOut(a.Tab())
	}
	if !a.blanked {
		a.drawToast()
	}
}

// stage has a scene draw itself, and notes where.
func (a *App) stage(r canvas.Rect, s tab.Scene) {
	a.Stage = r
	s.Stage(r)
}

func inLogicalPixels(in ui.Input, scale float64) ui.Input {
	in.Pointer = in.Pointer.Mul(1 / scale)
	in.Pan = in.Pan.Mul(1 / scale)
	for i, finger := range in.Fingers {
		in.Fingers[i] = finger.Mul(1 / scale)
	}
	return in
}

// hasActed reports whether the user has done anything that could change the work.
func hasActed(now, before ui.Input) bool {
	clicked := now.Pressed != [3]bool{} || now.Down != before.Down
	typed := len(now.Keys) > 0 || now.Retyped != nil
	touched := len(now.Fingers) > 0 || len(before.Fingers) > 0
	return clicked || typed || touched || len(now.Dropped) > 0
}

// scale returns how many device pixels make a logical one.
func (a *App) scale(size canvas.Point, density float64) float64 {
	const fingertip = 40
	phone := size.X/density < minWidth
	uprightPhone := phone && size.Y > size.X
	wanted := density * float64(a.settings.TextSize) / 100
	fitting := min(size.X/minWidth, size.Y/minHeight)

	switch {
	case a.presenting && !uprightPhone:
		return min(size.X/slideWidth, size.Y/slideHeight)
	case !a.onTab(): // it lays itself out for any size, and its buttons must not shrink
		return min(wanted, max(density, fitting))
	case phone:
		return density * fingertip / ui.ChipHeight
	}
	return min(wanted, fitting)
}

func theme(light bool) canvas.Theme {
	if light {
		return canvas.Light()
	}
	return canvas.Dark()
}
