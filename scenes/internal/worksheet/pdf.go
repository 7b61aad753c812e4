package worksheet

import (
	"errors"
	"fmt"
	"slices"

	"searchlab/scenes/internal/canvas"
)

// The page is A4. Letter is 18 mm shorter, so the margins at the top and the foot leave that much
// to spare, and the same file prints on both at its full size.
const (
	millimetre = canvas.PixelsPerInch / 25.4
	pageWidth  = 210 * millimetre
	pageHeight = 297 * millimetre
	sideMargin = 18 * millimetre
	topMargin  = 22 * millimetre
	textWidth  = pageWidth - 2*sideMargin
	textHeight = 246 * millimetre
	footHeight = 8 * millimetre
)

// The sizes of type, and the spaces between things.
const (
	titleSize, headingSize = 21, 16
	plainSize, smallSize   = 14, 12
	betweenSections        = 20
	cellPaddingX           = 5
	cellPaddingY           = 2
	ruleWidth              = 0.8
)

// A strip is a band across the page, such as a line of text or a row of a table. It is never split.
type strip struct {
	height float64
	draw   func(c *canvas.Canvas, r canvas.Rect)
}

func space(height float64) strip { return strip{height, func(*canvas.Canvas, canvas.Rect) {}} }

func heightOfAll(strips []strip) (height float64) {
	for _, s := range strips {
		height += s.height
	}
	return height
}

// stack draws strips from the top of a rectangle down.
func stack(c *canvas.Canvas, r canvas.Rect, strips []strip) {
	for _, s := range strips {
		s.draw(c, r.CutTop(s.height))
	}
}

func ink(size float64, face canvas.Face) canvas.Style {
	return canvas.Font(size, canvas.Print().Text).In(face)
}

func (d document) pdf() ([]byte, error) {
	c := canvas.NewCanvas(canvas.Print())
	c.Scale = canvas.VectorScale
	pages, err := d.paginate(c.Fonts)
	if err != nil {
		return nil, err
	}

	var drawn [][]canvas.Op
	size := canvas.Pt(pageWidth, pageHeight)
	for i, strips := range pages {
		c.Reset(size)
		stack(c, canvas.Rc(sideMargin, topMargin, textWidth, textHeight), strips)
		foot := canvas.Rc(sideMargin, topMargin+textHeight, textWidth, footHeight)
		c.Write(foot, canvas.Centre, ink(smallSize, canvas.Regular), fmt.Sprintf("Page %d of %d", i+1, len(pages)))
		drawn = append(drawn, slices.Clone(c.Ops))
	}

	file, err := canvas.PDF(size, c.Background, drawn...)
	if _, isMissing := errors.AsType[*canvas.MissingLetter](err); isMissing {
		return nil, fmt.Errorf("%w. Save the sheet as a web page (.html), which can show any letter", err)
	}
	return file, err
}

// paginate starts a new page for a section that does not fit on this one. It breaks only a section
// that is taller than a whole page, such as a key with very long answers.
func (d document) paginate(fonts *canvas.Fonts) (pages [][]strip, err error) {
	page := d.titleStrips(fonts)
	makeRoom := func(height float64) {
		if len(page) > 0 && heightOfAll(page)+height > textHeight {
			pages = append(pages, page)
			page = nil
		}
	}

	for _, blocks := range d.sections {
		strips := blocks.strips(fonts)
		if used := heightOfAll(page); used < textHeight/4 { // such a page would look empty
			strips = blocks.shortened(used + heightOfAll(strips) - textHeight).strips(fonts)
		}
		makeRoom(heightOfAll(strips))
		for _, s := range strips {
			if s.height > textHeight {
				return nil, fmt.Errorf("an answer in “%s” is too long for one page of a PDF", d.title)
			}
			makeRoom(s.height)
			page = append(page, s)
		}
		page = append(page, space(betweenSections))
	}
	return append(pages, page), nil
}

// shortened makes a section's figure shorter by some height, if the figure stays easy to read.
func (blocks section) shortened(by float64) section {
	const leastReduction, roundingError = 0.7, 0.01
	blocks = slices.Clone(blocks)
	for i, b := range blocks {
		if f, isFigure := b.(figure); isFigure && by > 0 {
			f.reduction -= (by + roundingError) / f.size.Y
			if f.reduction >= leastReduction {
				blocks[i] = f
			}
		}
	}
	return blocks
}

func (blocks section) strips(fonts *canvas.Fonts) (strips []strip) {
	for _, b := range blocks {
		strips = append(strips, b.strips(fonts)...)
	}
	return strips
}

func (d document) titleStrips(fonts *canvas.Fonts) []strip {
	style := ink(plainSize, canvas.Regular)
	cornerWidth := fonts.Width(d.corner, style)
	lines := wrapped(fonts, d.title, ink(titleSize, canvas.Bold), textWidth-cornerWidth-canvas.Margin)

	title := strip{heightOfAll(lines), func(c *canvas.Canvas, r canvas.Rect) {
		stack(c, r, lines)
		c.Write(r, canvas.Right, style, d.corner)
	}}
	return []strip{title, space(canvas.Gap)}
}

func wrapped(fonts *canvas.Fonts, text string, style canvas.Style, width float64) (lines []strip) {
	for _, line := range fonts.Wrap(text, style, width) {
		draw := func(c *canvas.Canvas, r canvas.Rect) { c.Write(r, canvas.Left, style, line) }
		lines = append(lines, strip{style.Leading(), draw})
	}
	return lines
}

func (p paragraph) strips(fonts *canvas.Fonts) []strip {
	style := [...]canvas.Style{
		plainText:   ink(plainSize, canvas.Regular),
		headingText: ink(headingSize, canvas.Bold),
		strongText:  ink(plainSize, canvas.Bold),
		smallText:   ink(smallSize, canvas.Regular),
	}[p.kind]
	return append(wrapped(fonts, p.text, style, textWidth), space(canvas.TightGap))
}

func (f figure) strips(*canvas.Fonts) []strip {
	size := f.size.Mul(f.reduction)
	draw := func(c *canvas.Canvas, r canvas.Rect) {
		c.Paste(f.drawn, r.Centre().Sub(size.Mul(0.5)), f.reduction)
	}
	return []strip{{size.Y + 2*canvas.WideGap, draw}}
}

func (t table) strips(fonts *canvas.Fonts) []strip {
	return append(t.rowStrips(fonts, textWidth), space(canvas.Gap))
}

func (t table) rowStrips(fonts *canvas.Fonts, width float64) (strips []strip) {
	if t.title != "" {
		strips = append(strips, ruledRow(fonts, []string{t.title}, []float64{width}, canvas.Bold))
	}

	var widths []float64
	for _, share := range t.shares {
		widths = append(widths, share*width)
	}
	if t.head != nil {
		strips = append(strips, ruledRow(fonts, t.head, widths, canvas.Bold))
	}
	for _, cells := range t.rows {
		row := ruledRow(fonts, cells, widths, canvas.Regular)
		row.height = max(row.height, float64(t.lines*handwriting))
		strips = append(strips, row)
	}
	return strips
}

func ruledRow(fonts *canvas.Fonts, cells []string, widths []float64, face canvas.Face) strip {
	var texts [][]strip
	height := 0.0
	for i, cell := range cells {
		lines := wrapped(fonts, cell, ink(smallSize, face), widths[i]-2*cellPaddingX)
		texts = append(texts, lines)
		height = max(height, heightOfAll(lines)+2*cellPaddingY)
	}

	return strip{height, func(c *canvas.Canvas, r canvas.Rect) {
		for i, lines := range texts {
			cell := r.CutLeft(widths[i])
			c.Outline(cell.Inset(-ruleWidth/2, -ruleWidth/2), 0, ruleWidth, c.Text)
			stack(c, cell.Inset(cellPaddingX, (cell.H-heightOfAll(lines))/2), lines)
		}
	}}
}

func (tables tableRow) strips(fonts *canvas.Fonts) []strip {
	const width = (textWidth - (tablesAcross-1)*canvas.Gap) / tablesAcross
	var columns [][]strip
	height := 0.0
	for _, t := range tables {
		rows := t.rowStrips(fonts, width)
		columns = append(columns, rows)
		height = max(height, heightOfAll(rows))
	}

	draw := func(c *canvas.Canvas, r canvas.Rect) {
		for _, rows := range columns {
			stack(c, r.CutLeft(width), rows)
			r.CutLeft(canvas.Gap)
		}
	}
	return []strip{{height + canvas.Gap, draw}}
}
