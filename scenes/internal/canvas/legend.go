package canvas

import "slices"

// A Mark draws a legend's sample.
type Mark func(c *Canvas, at Point, color Color)

const swatchSide = 16

// Filled is the Mark of a filled square.
func Filled(c *Canvas, at Point, color Color) {
	c.Fill(at.Around(swatchSide, swatchSide), TagCorner, color)
}

// Outlined is the Mark of a hollow square.
func Outlined(c *Canvas, at Point, color Color) {
	c.Outline(at.Around(swatchSide, swatchSide), TagCorner, 2, color)
}

// Dotted is the Mark of a dashed line.
func Dotted(c *Canvas, at Point, color Color) {
	const reach, width, period = 10, 2.5, 7
	c.Dashes(at.Sub(Pt(reach, 0)), at.Add(Pt(reach, 0)), width, period, color)
}

// Solid is the Mark of a line.
func Solid(c *Canvas, at Point, color Color) {
	const reach, width = 7, 3
	c.Segment(at.Sub(Pt(reach, 0)), at.Add(Pt(reach, 0)), width, color)
}

// Dot is the Mark of a small disc.
func Dot(c *Canvas, at Point, color Color) { c.Disc(at, swatchSide/4, color) }

// A Key is one entry of a legend.
type Key struct {
	Mark  Mark
	Color Color
	Label string
	Vital bool // it tells what the picture cannot, so it is the last to be left out
}

// A legendStyle is how tightly a legend is set.
type legendStyle struct{ size, markWidth, betweenKeys float64 }

// Legend draws the keys, and returns the room that is left beside them. If one row is too short, it uses
// smaller type, and a second row where there is the height. Only then does it leave keys out.
func (c *Canvas) Legend(r Rect, keys []Key) Rect {
	style := legendStyle{size: LabelText, markWidth: 26, betweenKeys: 18}
	rows := c.legendRows(keys, style, r.W)
	if len(rows) > 1 {
		style = legendStyle{size: TinyText, markWidth: 23, betweenKeys: 8}
		rows = c.legendRows(keys, style, r.W)
	}
	for mostRows := Clamp(int(r.H/swatchSide), 1, 2); len(rows) > mostRows; {
		keys = withoutLeastNeeded(keys)
		rows = c.legendRows(keys, style, r.W)
	}

	font := Font(style.size, c.Dim)
	height := r.H / float64(len(rows))
	var line Rect
	for _, row := range rows {
		line = r.CutTop(height)
		for _, key := range row {
			key.Mark(c, line.CutLeft(style.markWidth).Centre().Sub(Pt(TightGap, 0)), key.Color)
			c.Write(line.CutLeft(c.Width(key.Label, font)+style.betweenKeys), Left, font, key.Label)
		}
	}
	return line
}

// legendRows breaks keys into rows of some width. There is always at least one row.
func (c *Canvas) legendRows(keys []Key, style legendStyle, width float64) [][]Key {
	var rows [][]Key
	var row []Key
	used := 0.0
	for _, key := range keys {
		needed := style.markWidth + c.Width(key.Label, Font(style.size, c.Dim))
		if used+needed > width && len(row) > 0 {
			rows = append(rows, row)
			row = nil
			used = 0
		}
		row = append(row, key)
		used += needed + style.betweenKeys
	}
	return append(rows, row)
}

// withoutLeastNeeded drops the last key that is not vital, or else the last.
func withoutLeastNeeded(keys []Key) []Key {
	for i, key := range slices.Backward(keys) {
		if !key.Vital {
			return slices.Concat(keys[:i], keys[i+1:])
		}
	}
	return keys[:len(keys)-1]
}

// Heading titles one pane of a race, and returns the room below for a picture of some width over height.
// In a narrow pane the result goes under the title.
func (c *Canvas) Heading(pane Rect, aspect float64, title, result string, color Color) Rect {
	const oneLine, twoLines, roomForOneLine = 26.0, 36.0, 260
	const narrowest, margin, afterTitle = 300, 6, 10
	pane = pane.Inset(margin, 2)
	stacked := pane.W < roomForOneLine
	headHeight := oneLine
	if stacked {
		headHeight = twoLines
	}

	height := min(pane.H, pane.W/aspect+headHeight)
	width := Clamp((height-headHeight)*aspect, narrowest, pane.W)
	pane = pane.Centre().Around(width, height)
	head := pane.CutTop(headHeight).Inset(margin, 0)

	titleStyle, resultStyle := Font(LeadText, c.Text).In(Bold), Font(BodyText, color)
	if stacked {
		c.Squeeze(head.CutTop(twoLines/2), Left, titleStyle, title)
		c.Squeeze(head, Left, resultStyle, result)
		return pane
	}
	head.CutLeft(c.Write(head, Left, titleStyle, title) + afterTitle)
	c.Squeeze(head, Right, resultStyle, result)
	return pane
}
