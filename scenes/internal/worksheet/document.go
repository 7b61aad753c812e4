package worksheet

import "searchlab/scenes/internal/canvas"

// A document is a sheet or a key, before it is written as HTML or as PDF.
type document struct {
	title    string
	corner   string // stands opposite the title
	sections []section
}

// A section is kept on one page, if any page could hold it.
type section []block

// A block is one part of a section. It can be written in both formats.
type block interface {
	writeHTML(*htmlPage)
	strips(*canvas.Fonts) []strip
}

// A paragraph is some text, which is wrapped.
type paragraph struct {
	text string
	kind paragraphKind
}

type paragraphKind int

const (
	plainText paragraphKind = iota
	headingText
	strongText
	smallText
)

func plain(text string) paragraph      { return paragraph{text, plainText} }
func heading(text string) paragraph    { return paragraph{text, headingText} }
func strong(text string) paragraph     { return paragraph{text, strongText} }
func smallPrint(text string) paragraph { return paragraph{text, smallText} }

// A figure is a drawing at its own size, which is made smaller if the page needs that.
type figure struct {
	drawn     *canvas.Canvas
	size      canvas.Point
	reduction float64 // the factor that fits it on a page
}

// tallestFigure leaves room on its page for a question's wording and its table.
const tallestFigure = 5 * canvas.PixelsPerInch

func newFigure(drawing canvas.Figure) figure {
	c := canvas.NewCanvas(canvas.Print())
	c.Scale = canvas.VectorScale
	size := c.Crop(drawing)
	return figure{c, size, min(1, textWidth/size.X, tallestFigure/size.Y)}
}

// A table has ruled cells, which hold answers or leave room for them.
type table struct {
	shares []float64 // of the width, for each column
	title  string    // of the whole table, or ""
	head   []string  // of each column, or nil
	rows   [][]string
	lines  int // of handwriting, that each row has room for
}

// handwriting is the height of one line of it.
const handwriting = 32

// A tableRow is some small tables, side by side.
type tableRow []table

// tablesAcross is the most tables in a tableRow.
const tablesAcross = 3
