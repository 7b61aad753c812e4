package ui

import (
	"slices"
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

// Take returns the next strip of a given height.
func (c *Column) Take(height float64) canvas.Rect { return c.Rest.CutTop(height) }

// Room returns how much more height can be seen without scrolling.
func (c *Column) Room() float64 { return c.scroll.window.H - (c.Rest.Y - c.top) }

// OneRow draws chips on one row. If they are too wide the first takes its Short label, and then all are
// narrowed. Only if that would cut their labels short do they flow on to another row.
func (c *Column) OneRow(items ...Item) {
	const bearableExcess = 1.12
	if len(items) == 0 {
		return
	}
	if items[0].Short != "" && c.RowWidth(items) > c.Rest.W*bearableExcess {
		items[0].Label = items[0].Short
	}

	gaps := gap * float64(len(items)-1)
	part := min((c.Rest.W-gaps)/(c.RowWidth(items)-gaps), 1)
	wouldBeCut := func(it Item) bool { return c.chipWidth(it)*part < c.leastChipWidth(it) }
	if slices.ContainsFunc(items, wouldBeCut) {
		c.Chips(items...)
		return
	}

	row := c.Take(c.Target(ChipHeight))
	c.Take(gap)
	for _, it := range items {
		c.Button(row.CutLeft(c.chipWidth(it)*part), it)
		row.CutLeft(gap)
	}
}

// Reveal scrolls so that all that has been laid out since a height can be seen, or at least its top.
func (c *Column) Reveal(from float64) {
	height := min(c.Rest.Y-from, c.column.window.H-2*canvas.Gap)
	c.column.reveal(canvas.Rc(0, from, 0, height))
	c.Wake()
}

// Section starts a group of widgets, and returns the line of its title.
func (c *Column) Section(title string) canvas.Rect {
	const titleHeight, underTitle = 24, 3
	if c.Rest.Y > c.top {
		c.Take(canvas.Gap)
	}
	line := c.Take(titleHeight)
	c.Squeeze(line, canvas.Left, canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold), strings.ToUpper(title))
	c.Take(underTitle)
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
			row = c.Take(c.Target(ChipHeight))
			c.Take(gap)
		}
		c.Button(row.CutLeft(width), it)
		row.CutLeft(gap)
	}
}
