package ui

import (
	"slices"

	"searchlab/scenes/internal/canvas"
)

// The measures of a dialog.
const (
	dialogTitleHeight  = 52
	dialogFooterHeight = 60
	dialogMargin       = 20
	asideWidth         = 332
	asideTop           = 64 // clear of the window's top bar
)

// A dialog is a title, a body that scrolls, and buttons.
type dialog struct {
	title   string
	body    func(*Column)
	buttons func() []Item
	scroll  scroll
}

// OpenDialog shows a title, a body that scrolls, and buttons. The buttons close
// it only if they call Close. Enter presses the one that is On.
func (u *UI) OpenDialog(title string, width float64, body func(*Column), buttons func() []Item) {
	d := &dialog{title: title, body: body, buttons: buttons}
	u.open(func() {
		u.Fill(u.Screen, 0, canvas.Fade(u.Ink, 0.55))
		d.draw(u, u.Screen.Centre().Around(min(width, u.Screen.W-2*canvas.WideGap), d.height(u)))
	})
}

// OpenAside is OpenDialog at the right edge, for a question about the stage, which it leaves in view.
func (u *UI) OpenAside(title string, body func(*Column), buttons func() []Item) {
	d := &dialog{title: title, body: body, buttons: buttons}
	u.open(func() {
		width := min(asideWidth, u.Screen.W-2*canvas.Gap)
		height := d.height(u)
		top := min(asideTop, u.Screen.H-canvas.WideGap-height)
		d.draw(u, canvas.Rc(u.Screen.W-canvas.Gap-width, top, width, height))
	})
}

// Dismiss is a button that closes its dialog.
func (u *UI) Dismiss(label string) Item { return Item{Label: label, Do: u.Close} }

// height returns what the dialog needed in the last frame, or as much as the screen allows.
func (d *dialog) height(u *UI) float64 {
	return min(dialogTitleHeight+d.scroll.content+dialogFooterHeight, u.Screen.H-2*canvas.WideGap)
}

func (d *dialog) draw(u *UI, r canvas.Rect) {
	if d.scroll.content == 0 { // its first frame only measures it
		defer u.Clip(canvas.Rect{})()
		u.Wake()
	}

	buttons := d.buttons()
	u.card(r, len(buttons) > 1)
	title := r.CutTop(dialogTitleHeight).Inset(dialogMargin, 0)
	footer := r.CutBottom(dialogFooterHeight).Inset(dialogMargin, 0)
	u.Squeeze(title, canvas.Left, canvas.Font(canvas.HeadingText, u.Text).In(canvas.Bold), d.title)
	u.scrolling(&d.scroll, r, dialogMargin, d.body)
	u.Row(footer, canvas.Right, u.Overflow(buttons, footer.W)...)

	usual := slices.IndexFunc(buttons, func(it Item) bool { return it.On && !it.Disabled })
	if usual >= 0 && u.Key("Enter") {
		u.Later(buttons[usual].Do)
	}
}
