package ui

import (
	"slices"
	"strings"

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
	u.Fill(r.Inset(-3, -3), 15, canvas.Fade(u.Ink, 0.25))
	u.Fill(r, 12, u.Panel)
	u.Outline(r, 12, 1, canvas.Mix(u.Line, u.Dim, 0.5))
	if u.onTop() && u.take("Escape") || !asks && u.Click(u.Screen) && !u.Drag(r, Primary) {
		u.Later(u.Close)
	}
}

// OpenMenu shows a list beside an anchor. Each item's tip is its second line.
func (u *UI) OpenMenu(anchor canvas.Rect, list func() []Item) {
	items, s := list(), &scroll{}
	u.open(func() {
		label, detail := canvas.Font(canvas.BodyText, u.Text), canvas.Font(canvas.SmallText, u.Dim)
		width, height := 120.0, 0.0
		for _, it := range items {
			width = max(width, u.Width(it.Label, label), u.Width(it.Tip, detail))
		}
		width = min(width, 470, u.Screen.W-64)
		rows, line := make([][]string, len(items)), u.Target(30)
		for i, it := range items {
			if it.Tip != "" {
				rows[i] = u.Wrap(u.Spell(it.Tip), detail, width)
			}
			height += line + 15*float64(len(rows[i]))
		}
		room := max(u.Screen.H-anchor.Bottom(), anchor.Y) - 16
		r := u.beside(anchor, width+44, min(height+12, room))
		u.card(r, false)
		u.scrolling(s, r.Inset(0, 6), 6, func(c *Column) {
			for i, it := range items {
				u.menuLine(anchor, c.Take(line+15*float64(len(rows[i]))), it, rows[i])
			}
		})
	})
}

func (u *UI) menuLine(anchor, r canvas.Rect, it Item, details []string) {
	label := canvas.Font(canvas.BodyText, u.Text)
	if it.Heading {
		u.Write(canvas.Rc(r.X+16, r.Y+10, r.W, 18), canvas.Left, canvas.Font(canvas.TinyText, u.Dim).In(canvas.Bold), strings.ToUpper(it.Label))
		return
	}
	if it.Menu != nil {
		u.Wedge(canvas.Pt(r.Right()-10, r.Y+15), 5, 8, 0, 0, u.Dim)
	}
	if it.Disabled {
		label.Color = u.Dim
	} else if u.Hover(r) {
		u.Fill(r, 8, u.Chip)
	}
	if it.On {
		u.Fill(canvas.Rc(r.X+4, r.Y+7, 4, r.H-14), 2, u.Accent)
		label.Face = canvas.Bold
	}
	text := r.Inset(16, 5)
	u.Squeeze(text.CutTop(20), canvas.Left, label, it.Label)
	for _, line := range details {
		u.Write(text.CutTop(15), canvas.Left, canvas.Font(canvas.SmallText, u.Dim), line)
	}
	if !it.Disabled && (u.Activated(it.Label, r.Inset(3, 3), 6) || u.Click(r)) {
		u.Later(u.Close)
		u.choose(anchor, it)
	}
}

// OpenDialog shows a title, a body that scrolls, and buttons. The buttons close
// it only if they call Close. Enter presses the one that is On.
func (u *UI) OpenDialog(title string, width float64, body func(*Column), buttons func() []Item) {
	u.dialog(title, body, buttons, func(height float64) canvas.Rect {
		u.Fill(u.Screen, 0, canvas.Fade(u.Ink, 0.55))
		return u.Screen.Centre().Around(min(width, u.Screen.W-24), height)
	})
}

// OpenAside is OpenDialog at the right edge, for a question about the stage, which it leaves in view.
func (u *UI) OpenAside(title string, body func(*Column), buttons func() []Item) {
	u.dialog(title, body, buttons, func(height float64) canvas.Rect {
		width := min(332, u.Screen.W-16)
		return canvas.Rc(u.Screen.W-8-width, min(64, u.Screen.H-12-height), width, height)
	})
}

func (u *UI) dialog(title string, body func(*Column), buttons func() []Item, place func(height float64) canvas.Rect) {
	s := &scroll{}
	u.open(func() {
		r := place(min(s.content+112, u.Screen.H-24))
		if s.content == 0 { // its first frame only measures it
			defer u.Clip(canvas.Rect{})()
			u.Wake()
		}
		items := buttons()
		u.card(r, len(items) > 1)
		u.Squeeze(r.CutTop(52).Inset(20, 0), canvas.Left, canvas.Font(canvas.HeadingText, u.Text).In(canvas.Bold), title)
		footer := r.CutBottom(60).Inset(20, 0)
		u.scrolling(s, r, 20, body)
		u.Row(footer, canvas.Right, u.Overflow(items, footer.W)...)
		if i := slices.IndexFunc(items, func(it Item) bool { return it.On && !it.Disabled }); i >= 0 && u.Key("Enter") {
			u.Later(items[i].Do)
		}
	})
}

// Dismiss is a button that closes its dialog.
func (u *UI) Dismiss(label string) Item { return Item{Label: label, Do: u.Close} }
