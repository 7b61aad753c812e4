package ui

import (
	"strings"

	"searchlab/scenes/internal/canvas"
)

// The measures of a menu.
const (
	menuPadding    = 6  // around all of its lines
	menuLineHeight = 30 // without the tip
	menuTipLeading = 15
	narrowestMenu  = 120.0 // this and the next are widths of text
	widestMenu     = 470.0
)

// OpenMenu shows a list beside an anchor. Each item's tip is written under its label.
func (u *UI) OpenMenu(anchor canvas.Rect, list func() []Item) {
	items, s := list(), &scroll{}
	u.open(func() { u.drawMenu(anchor, items, s) })
}

func (u *UI) drawMenu(anchor canvas.Rect, items []Item, s *scroll) {
	labelStyle := canvas.Font(canvas.BodyText, u.Text)
	tipStyle := canvas.Font(canvas.SmallText, u.Dim)
	width := narrowestMenu
	for _, it := range items {
		width = max(width, u.Width(it.Label, labelStyle), u.Width(it.Tip, tipStyle))
	}
	width = min(width, widestMenu, u.Screen.W-4*canvas.Margin)

	tips := make([][]string, len(items))
	heightOf := func(i int) float64 { return u.Target(menuLineHeight) + menuTipLeading*float64(len(tips[i])) }
	height := 2.0 * menuPadding
	for i, it := range items {
		if it.Tip != "" {
			tips[i] = u.Wrap(u.Spell(it.Tip), tipStyle, width)
		}
		height += heightOf(i)
	}

	room := max(u.Screen.H-anchor.Bottom(), anchor.Y) - canvas.Margin
	r := u.beside(anchor, width+2*(menuPadding+canvas.Margin), min(height, room))
	u.card(r, false)
	u.scrolling(s, r.Inset(0, menuPadding), menuPadding, func(c *Column) {
		for i, it := range items {
			if line := c.Take(heightOf(i)); it.Heading {
				u.menuHeading(line, it.Label)
			} else {
				u.menuLine(anchor, line, it, tips[i])
			}
		}
	})
}

func (u *UI) menuHeading(r canvas.Rect, title string) {
	const above, height = 10, 18
	style := canvas.Font(canvas.TinyText, u.Dim).In(canvas.Bold)
	u.Write(canvas.Rc(r.X+canvas.Margin, r.Y+above, r.W, height), canvas.Left, style, strings.ToUpper(title))
}

func (u *UI) menuLine(anchor, r canvas.Rect, it Item, tip []string) {
	const arrowInset, markWidth, markInset, labelHeight, focusInset = 10, 4, 7, 20, 3
	label := canvas.Font(canvas.BodyText, u.Text)
	if it.Menu != nil {
		at := canvas.Pt(r.Right()-arrowInset, r.Y+u.Target(menuLineHeight)/2)
		u.Wedge(at, arrowLength, arrowBase, 0, 0, u.Dim)
	}
	if it.Disabled {
		label.Color = u.Dim
	} else if u.Hover(r) {
		u.Fill(r, canvas.ButtonCorner, u.Chip)
	}
	if it.On {
		mark := canvas.Rc(r.X+canvas.TightGap, r.Y+markInset, markWidth, r.H-2*markInset)
		u.Fill(mark, markWidth/2, u.Accent)
		label.Face = canvas.Bold
	}

	text := r.Inset(canvas.Margin, (u.Target(menuLineHeight)-labelHeight)/2)
	u.Squeeze(text.CutTop(labelHeight), canvas.Left, label, it.Label)
	for _, line := range tip {
		u.Write(text.CutTop(menuTipLeading), canvas.Left, canvas.Font(canvas.SmallText, u.Dim), line)
	}

	if it.Disabled {
		return
	}
	if u.Activated(it.Label, r.Inset(focusInset, focusInset), canvas.RowCorner) || u.Click(r) {
		u.Later(u.Close)
		u.choose(anchor, it)
	}
}
