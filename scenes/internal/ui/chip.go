package ui

import (
	"cmp"
	"math"
	"slices"

	"searchlab/scenes/internal/canvas"
)

// An Item is something to choose: a chip, or a line of a menu.
type Item struct {
	Label    string
	Short    string // may stand for the label where there is little room
	Name     string // keeps the keyboard on a chip whose label changes when it is pressed
	Tip      string
	On       bool // it is the current choice
	Disabled bool
	Do       func()
	Menu     func() []Item // opens instead of Do
	Heading  bool          // it only names the lines of a menu that follow
}

// The size of a chip, and the gap between two.
const (
	ChipHeight = 32
	gap        = 6
)

// The small triangle on whatever opens a menu.
const (
	arrowLength = 5
	arrowBase   = 8
	arrowRoom   = 12
)

func (u *UI) chipWidth(it Item) float64 {
	const widestLabel, padding = 230, 22
	width := min(u.Width(it.Label, canvas.Font(canvas.BodyText, u.Text)), widestLabel) + padding
	if it.Menu != nil {
		width += arrowRoom
	}
	return math.Ceil(max(width, u.Target(ChipHeight)))
}

// leastChipWidth returns the width below which a chip's label is cut short, even in its smallest type.
func (u *UI) leastChipWidth(it Item) float64 {
	width := u.Width(it.Label, canvas.Font(canvas.TinyText, u.Text)) + 2*canvas.Gap
	if it.Menu != nil {
		width += arrowRoom
	}
	return width
}

// RowWidth measures chips in a row.
func (u *UI) RowWidth(items []Item) float64 {
	width := 0.0
	for _, it := range items {
		width += u.chipWidth(it) + gap
	}
	return max(width-gap, 0)
}

// Surface returns the colour of a control, which answers to hover and press.
func (u *UI) Surface(r canvas.Rect, color canvas.Color) canvas.Color {
	switch {
	case u.Hover(r) && u.Drag(r, Primary):
		return canvas.Mix(color, u.Background, 0.3)
	case u.Hover(r):
		return canvas.Mix(color, u.Text, 0.13)
	}
	return color
}

// Button draws an item as a chip.
func (u *UI) Button(r canvas.Rect, it Item) {
	fill, ink := u.Surface(r, u.Chip), u.Text
	switch {
	case it.Disabled:
		fill, ink = canvas.Fade(u.Chip, 0.45), u.Dim
	case it.On:
		fill, ink = u.Surface(r, u.Agent), u.Ink
	}
	u.Fill(r, canvas.ButtonCorner, fill)

	label := r.Inset(canvas.Gap, 0)
	if it.Menu != nil {
		arrow := label.CutRight(arrowRoom).Centre().Add(canvas.Pt(0, 1))
		u.Wedge(arrow, arrowLength, arrowBase, math.Pi/2, 0, ink)
	}
	style := canvas.Font(canvas.BodyText, ink)
	for style.Size > canvas.TinyText && u.Width(it.Label, style) > label.W {
		style.Size -= 0.5
	}
	u.Write(label, canvas.Centre, style, it.Label)

	u.Tip(r, it.Tip)
	if !it.Disabled && u.Activated(cmp.Or(it.Name, it.Label), r, canvas.ButtonCorner) {
		u.choose(r, it)
	}
}

// choose does what an item is for, at the end of the frame. Its menu opens beside r.
func (u *UI) choose(r canvas.Rect, it Item) {
	if it.Menu != nil {
		u.Later(func() { u.OpenMenu(r, it.Menu) })
	} else {
		u.Later(it.Do)
	}
}

// Row draws chips side by side.
func (u *UI) Row(r canvas.Rect, align canvas.Align, items ...Item) {
	r = r.Centre().Around(r.W, u.Target(ChipHeight))
	r.CutLeft(max(r.W-u.RowWidth(items), 0) * float64(align))
	for _, it := range items {
		u.Button(r.CutLeft(u.chipWidth(it)), it)
		r.CutLeft(gap)
	}
}

// Toolbar draws choices on the left and actions on the right. What does not fit goes into menus.
func (u *UI) Toolbar(r canvas.Rect, left, right []Item) {
	if len(left) > 1 && u.RowWidth(left)+u.RowWidth(right)+2*gap > r.W {
		left = []Item{Dropdown("", left)}
	}
	u.Row(r, canvas.Left, left...)
	r.CutLeft(u.RowWidth(left) + 2*gap)
	u.Row(r, canvas.Right, u.Overflow(right, r.W)...)
}

// Overflow moves the last items into a menu until the row fits a width.
func (u *UI) Overflow(items []Item, width float64) []Item {
	row := items
	for n := len(items) - 1; n >= 0 && u.RowWidth(row) > width; n-- {
		more := Item{Label: "More", Menu: func() []Item { return items[n:] }}
		row = append(slices.Clone(items[:n]), more)
	}
	return row
}

// Heading names a group of lines in a menu.
func Heading(title string) Item { return Item{Label: title, Heading: true} }

// Submenu folds choices into one line of a menu, which describes the current one.
func Submenu(title string, items []Item) Item {
	it := Dropdown(title+": ", items)
	it.Name = title
	return it
}

// Dropdown folds choices into one chip that shows the current one.
func Dropdown(prefix string, items []Item) Item {
	current := Item{Label: "none"}
	if i := slices.IndexFunc(items, func(it Item) bool { return it.On }); i >= 0 {
		current = items[i]
	}

	chip := Item{Label: prefix + current.Label, Tip: current.Tip, Menu: func() []Item { return items }}
	if prefix != "" {
		chip.Short = current.Label
	}
	return chip
}

// trackHeight is how thick a slider or a bar is.
const trackHeight = 6

// Slider draws a track with a knob at a fraction of its length. While it is
// dragged it returns the new fraction and true.
func (u *UI) Slider(r canvas.Rect, fraction float64) (float64, bool) {
	const margin, restingKnob, activeKnob = 9, 8.0, 10.0
	track := r.Centre().Around(max(r.W-2*margin, 1), trackHeight)
	dragged := u.Drag(r, Primary)
	if dragged {
		fraction = canvas.Clamp((u.In.Pointer.X-track.X)/track.W, 0, 1)
	}

	u.Fill(track, trackHeight/2, u.Line)
	done := track.CutLeft(track.W * fraction)
	u.Fill(done, trackHeight/2, u.Agent)

	radius := restingKnob
	if dragged || u.Hover(r) {
		radius = activeKnob
	}
	u.Disc(canvas.Pt(done.Right(), r.Centre().Y), radius, u.Text)
	return fraction, dragged
}

// Link draws a small action as words, at the right of a rectangle.
func (u *UI) Link(r canvas.Rect, label string, do func()) {
	style := canvas.Font(canvas.LabelText, u.Explored)
	r = r.CutRight(u.Width(label, style)+canvas.Gap).Inset(0, (r.H-u.Target(r.H))/2)
	if u.Hover(r) {
		style.Color = u.Text
	}
	u.Write(r, canvas.Right, style, label)
	if u.Activated("link", r, canvas.TagCorner) {
		u.Later(do)
	}
}
