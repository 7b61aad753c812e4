package ui

import (
	"strings"

	"searchlab/scenes/internal/canvas"
)

// A Column lays widgets out from the top down, and scrolls if they do not fit.
type Column struct {
	*UI
	Rest   canvas.Rect // what is not used yet; it has no bottom
	top    float64
	scroll *scroll
}

type scroll struct {
	offset, content float64
	window          canvas.Rect
}

func (s *scroll) reveal(r canvas.Rect) {
	s.offset += max(r.Bottom()+8-s.window.Bottom(), 0) + min(r.Y-8-s.window.Y, 0)
}

// Scroll runs body in a column with a margin at each side. The name keeps its place between frames.
func (u *UI) Scroll(name string, r canvas.Rect, margin float64, body func(*Column)) {
	if u.scrolls[name] == nil {
		u.scrolls[name] = &scroll{}
	}
	u.scrolling(u.scrolls[name], r, margin, body)
}

// ScrollToTop rewinds a named column.
func (u *UI) ScrollToTop(name string) { delete(u.scrolls, name) }

func (u *UI) scrolling(s *scroll, r canvas.Rect, margin float64, body func(*Column)) {
	defer u.Clip(r)()
	bar := canvas.Rc(r.Right()-min(margin, 14), r.Y, min(margin, 14), r.H)
	if u.Drag(bar, Primary) && !u.In.Swiping {
		s.offset = (u.In.Pointer.Y-r.Y)/r.H*s.content - r.H/2
	}
	s.offset = max(min(s.offset, s.content-r.H), 0)

	c := &Column{UI: u, Rest: canvas.Rc(r.X+margin, r.Y-s.offset, r.W-2*margin, 1e9), top: r.Y - s.offset, scroll: s}
	outer := u.column
	s.window, u.column = r, s
	body(c)
	s.content, u.column = c.Rest.Y-c.top, outer

	if s.content > r.H+0.5 {
		for i, way := range []string{"Up", "Down"} {
			if u.Key(way, "Ctrl+"+way) {
				s.offset += float64(2*i-1) * 64
			}
		}
		// This is after the body, so that a column inside this one comes first.
		if u.Hover(r) && len(u.In.Fingers) == 0 {
			s.offset, u.In.Wheel, u.In.Pan = s.offset-u.In.Wheel*48-u.In.Pan.Y, 0, canvas.Point{}
		}
		if u.In.Swiping && !u.swipeTaken && u.Drag(r, Primary) && !u.In.Pressed[Primary] {
			to := min(max(s.offset-u.Moved.Y, 0), s.content-r.H)
			s.offset, u.Moved.Y = to, u.Moved.Y-(s.offset-to) // what is left over scrolls the outer one
		}
		thumb := max(r.H*r.H/s.content, 24)
		along := min(max(s.offset/(s.content-r.H), 0), 1)
		u.Fill(canvas.Rc(r.Right()-8, r.Y+(r.H-thumb)*along, 4, thumb), 2, canvas.Fade(u.Dim, 0.7))
	}
}

// Take returns the next strip of a given height.
func (c *Column) Take(height float64) canvas.Rect { return c.Rest.CutTop(height) }

// Room returns how much more height can be seen without scrolling.
func (c *Column) Room() float64 { return c.scroll.window.H - (c.Rest.Y - c.top) }

// OneRow draws chips on one row. If they are too wide the first loses its prefix, and then all are narrowed.
func (c *Column) OneRow(items ...Item) {
	if len(items) == 0 {
		return
	}
	row := c.Take(ChipHeight)
	c.Take(gap)
	if _, name, prefixed := strings.Cut(items[0].Label, ": "); prefixed && c.RowWidth(items) > row.W*1.12 {
		items[0].Label = name
	}
	gaps := gap * float64(len(items)-1)
	part := min((row.W-gaps)/(c.RowWidth(items)-gaps), 1)
	for _, it := range items {
		c.Button(row.CutLeft(c.chipWidth(it)*part), it)
		row.CutLeft(gap)
	}
}

// Reveal scrolls so that all that has been laid out since a height can be seen, or at least its top.
func (c *Column) Reveal(from float64) {
	c.column.reveal(canvas.Rc(0, from, 0, min(c.Rest.Y-from, c.column.window.H-16)))
	c.Wake()
}

// Section starts a group of widgets, and returns the line of its title.
func (c *Column) Section(title string) canvas.Rect {
	if c.Rest.Y > c.top {
		c.Take(8)
	}
	line := c.Take(24)
	c.Write(line, canvas.Left, canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold), strings.ToUpper(title))
	c.Take(3)
	return line
}

// Prose wraps text in a style.
func (c *Column) Prose(style canvas.Style, text string) {
	if text == "" {
		return
	}
	for _, line := range c.Wrap(text, style, c.Rest.W) {
		c.Write(c.Take(style.Leading()), canvas.Left, style, line)
	}
	c.Take(gap)
}

// Remark wraps dim text.
func (c *Column) Remark(text string) { c.Prose(canvas.Font(canvas.BodyText, c.Dim), text) }

// Chips flows items over as many rows as they need.
func (c *Column) Chips(items ...Item) {
	var row canvas.Rect
	for _, it := range items {
		width := min(c.chipWidth(it), c.Rest.W)
		if width > row.W {
			row = c.Take(ChipHeight)
			c.Take(gap)
		}
		c.Button(row.CutLeft(width), it)
		row.CutLeft(gap)
	}
}

// A Tile is a number with a caption.
type Tile struct{ Value, Caption, Tip string }

// Tiles draws numbers three to a row.
func (c *Column) Tiles(tiles ...Tile) {
	var row canvas.Rect
	for i, t := range tiles {
		if i%3 == 0 {
			row = c.Take(54)
			c.Take(gap)
		}
		r := row.CutLeft((c.Rest.W - 2*gap) / 3)
		row.CutLeft(gap)
		c.Fill(r, 8, c.Background)
		c.Tip(r, t.Tip)
		r = r.Inset(min(r.W/10, 10), 6)
		c.Squeeze(r.CutTop(25), canvas.Left, canvas.Font(canvas.HeadingText, c.Text).In(canvas.Bold), t.Value)
		c.Squeeze(r, canvas.Left, canvas.Font(canvas.SmallText, c.Dim), t.Caption)
	}
}

// Pair draws a name on the left and its value on the right.
func (c *Column) Pair(name, value string) canvas.Rect {
	r := c.Take(22)
	line := r
	line.CutLeft(c.Write(line, canvas.Left, canvas.Font(canvas.BodyText, c.Text), name) + 8)
	style := canvas.Font(canvas.BodyText, c.Dim)
	if c.Width(value, style) > line.W*1.15 {
		line = c.Take(20)
	}
	c.Formula(line, canvas.Right, style, value)
	return r
}

// Bar is a Pair over a bar that is a fraction full.
func (c *Column) Bar(name, value string, fraction float64, color canvas.Color) {
	c.Pair(name, value)
	track := c.Take(18).Inset(0, 6)
	track.Y -= 3
	c.Fill(track, 3, c.Line)
	if fraction > 0 {
		c.Fill(track.CutLeft(max(track.W*fraction, 6)), 3, color)
	}
}

// Table draws a header and rows. The first column is wide and on the left, the
// rest are numbers. One row may be ringed. It returns the row under the pointer
// and the row chosen, or -1.
func (c *Column) Table(header []string, rows [][]string, ringed int) (hovered, chosen int) {
	mono := canvas.Font(canvas.LabelText, c.Text).In(canvas.Mono)
	widths := make([]float64, len(header))
	for _, row := range append([][]string{header}, rows...) {
		for j := 1; j < len(row); j++ {
			widths[j] = min(max(widths[j], c.Width(row[j], mono)+10, 36), c.Rest.W*0.75/float64(len(header)-1))
		}
	}
	line := func(r canvas.Rect, cells []string, first, rest canvas.Style) {
		r = r.Inset(10, 0)
		for j := len(cells) - 1; j > 0; j-- {
			c.Squeeze(r.CutRight(widths[j]).Inset(1, 0), canvas.Right, rest, cells[j])
		}
		c.Write(r, canvas.Left, first, c.ShortenFront(cells[0], first, r.W))
	}
	line(c.Take(22), header, canvas.Font(canvas.LabelText, c.Dim), canvas.Font(canvas.LabelText, c.Dim))
	hovered, chosen = -1, -1
	for i, row := range rows {
		r := c.Take(c.Target(26))
		c.Take(3)
		c.Fill(r, 6, c.Surface(r, c.Background))
		if i == ringed {
			c.Outline(r, 6, 1.5, c.Frontier)
		}
		line(r, row, canvas.Font(canvas.BodyText, c.Text), mono)
		if c.Hover(r) {
			hovered = i
		}
		if c.Activated("row", r, 6) {
			chosen = i
		}
	}
	return hovered, chosen
}

// ShortenFront cuts text to a width from its start, since a path's end matters most.
func (u *UI) ShortenFront(text string, style canvas.Style, width float64) string {
	for runes := []rune(text); len(runes) > 1 && u.Width(text, style) > width; {
		runes = runes[1+len(runes)/40:]
		text = "…" + string(runes)
	}
	return text
}
