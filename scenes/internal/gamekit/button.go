package gamekit

import (
	"cmp"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// ButtonHeight is a fingertip's height. Nothing that can be pressed is smaller, either way.
const ButtonHeight = 44.0

// The shape of a button: a cap that stands on a darker base, and sinks into it when it is pressed.
const (
	buttonCorner  = 12.0
	buttonDepth   = 4.0
	buttonPadding = 20.0
)

func buttonStyle(color canvas.Color) canvas.Style {
	return canvas.Font(canvas.CaptionText, color).In(canvas.Bold)
}

// ButtonWidth returns the width that suits a button's label.
func ButtonWidth(u *ui.UI, it ui.Item) float64 {
	padding := buttonPadding
	if Small(u) {
		padding = canvas.WideGap
	}
	return max(u.Width(it.Label, buttonStyle(u.Text))+2*padding, ButtonHeight)
}

// Button draws an item, and does what it says when it is pressed. One that is On is the yellow way forward.
func Button(u *ui.UI, r canvas.Rect, it ui.Item) {
	face, ink := canvas.Mix(u.Chip, u.Line, 0.6), u.Text
	switch {
	case it.Disabled:
		face, ink = u.Panel, u.Dim
	case it.On:
		face, ink = u.Agent, u.Ink
	}

	top := canvas.Rc(r.X, r.Y, r.W, r.H-buttonDepth)
	base := top.Moved(canvas.Pt(0, buttonDepth))
	held := u.Hover(r) && u.Drag(r, ui.Primary)
	if held || it.Disabled {
		top = top.Moved(canvas.Pt(0, buttonDepth/2))
	}
	if !it.Disabled {
		u.Fill(base, buttonCorner, canvas.Mix(face, u.Ink, 0.35))
		face = u.Surface(r, face)
	}
	u.Fill(top, buttonCorner, face)
	u.Squeeze(top.Inset(canvas.TightGap, 0), canvas.Centre, buttonStyle(ink), it.Label)

	answer(u, r, it)
}

// CutButton draws a button at the left of a row, as wide as suits it, and cuts its room from the row.
func CutButton(u *ui.UI, row *canvas.Rect, it ui.Item) {
	Button(u, row.CutLeft(ButtonWidth(u, it)), it)
}

// answer shows an item's tip, and acts if it is pressed.
func answer(u *ui.UI, r canvas.Rect, it ui.Item) {
	if it.Tip != "" {
		u.Tip(r, it.Tip)
	}
	if it.Disabled || !u.Activated(cmp.Or(it.Name, it.Label), r, buttonCorner) {
		return
	}
	if it.Menu != nil {
		u.Later(func() { u.OpenMenu(r, it.Menu) })
	} else {
		u.Later(it.Do)
	}
}

// Buttons shares the width of a rectangle equally among some buttons.
func Buttons(u *ui.UI, r canvas.Rect, items ...ui.Item) {
	for i, place := range Columns(r, len(items), canvas.Gap) {
		Button(u, place, items[i])
	}
}

// Link draws a lesser action as words alone. All of the rectangle can be pressed.
func Link(u *ui.UI, r canvas.Rect, align canvas.Align, it ui.Item) {
	style := canvas.Font(canvas.LeadText, u.Explored)
	if u.Hover(r) {
		style.Color = u.Text
	}
	u.Squeeze(r, align, style, it.Label)
	answer(u, r, it)
}

// Tile draws a large surface that can be pressed, for its caller to write on.
func Tile(u *ui.UI, r canvas.Rect, color canvas.Color, it ui.Item) {
	u.Fill(r, CardCorner, u.Surface(r, color))
	answer(u, r, it)
}

// Columns splits a rectangle into n of equal width, with a gap between each two.
func Columns(r canvas.Rect, n int, gap float64) []canvas.Rect {
	width := (r.W - gap*float64(n-1)) / float64(n)
	columns := make([]canvas.Rect, n)
	for i := range columns {
		columns[i] = canvas.Rc(r.X+float64(i)*(width+gap), r.Y, width, r.H)
	}
	return columns
}

// Rows is Columns from the top down.
func Rows(r canvas.Rect, n int, gap float64) []canvas.Rect {
	height := (r.H - gap*float64(n-1)) / float64(n)
	rows := make([]canvas.Rect, n)
	for i := range rows {
		rows[i] = canvas.Rc(r.X, r.Y+float64(i)*(height+gap), r.W, height)
	}
	return rows
}
