package ui

import (
	"searchlab/scenes/internal/canvas"
)

// A layer is a menu or a dialog. Only the topmost gets input.
type layer struct{ draw func() }

func (u *UI) open(draw func()) {
	u.stopEditing()
	u.layers = append(u.layers, &layer{draw})
	u.focus.clear()
}

// Close shuts the topmost menu or dialog.
func (u *UI) Close() {
	if u.Covered() {
		u.layers, u.edit = u.layers[:len(u.layers)-1], nil
		u.focus.clear()
	}
}

// CloseAll shuts them all.
func (u *UI) CloseAll() {
	u.layers, u.edit = nil, nil
	u.focus.clear()
}

// card draws a layer's surface. Escape closes the layer, and so does a click outside one that asks nothing.
func (u *UI) card(r canvas.Rect, asks bool) {
	const shadow = 3
	u.Fill(r.Inset(-shadow, -shadow), canvas.PanelCorner+shadow, canvas.Fade(u.Ink, 0.25))
	u.Fill(r, canvas.PanelCorner, u.Panel)
	u.Outline(r, canvas.PanelCorner, 1, canvas.Mix(u.Line, u.Dim, 0.5))

	escaped := u.onTop() && u.take("Escape")
	clickedOutside := u.Click(u.Screen) && !u.Drag(r, Primary)
	if escaped || (clickedOutside && !asks) {
		u.Later(u.Close)
	}
}

// beside places a box below an anchor, or above it if there is no room, inside the screen.
func (u *UI) beside(anchor canvas.Rect, w, h float64) canvas.Rect {
	const edge = canvas.Gap
	w = min(w, u.Screen.W-2*edge)
	h = min(h, u.Screen.H-2*edge)
	x := max(min(anchor.X, u.Screen.W-edge-w), edge)

	below := anchor.Bottom() + gap
	above := anchor.Y - gap - h
	switch {
	case below+h <= u.Screen.H-edge:
		return canvas.Rc(x, below, w, h)
	case above >= edge:
		return canvas.Rc(x, above, w, h)
	}
	return canvas.Rc(x, u.Screen.H-edge-h, w, h)
}
