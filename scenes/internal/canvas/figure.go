package canvas

import (
	"errors"
	"fmt"
	"math"
)

// FigureText is the size of the type in a figure, which is 10 points on paper.
const FigureText = 10 / pointsPerPixel

// The most room that a figure takes, unless it would be crowded. That suits a page of A4 or Letter.
const (
	FigureWidth  = 6.25 * PixelsPerInch
	FigureHeight = 4.5 * PixelsPerInch
)

// A FigureKind is what a figure shows.
type FigureKind string

const (
	QuestionFigure FigureKind = "question" // only the problem
	AnswerFigure   FigureKind = "answer"   // with the path, or with the values and cuts
	TreeFigure     FigureKind = "tree"     // the search tree
)

// FigureKinds lists them all.
func FigureKinds() []FigureKind { return []FigureKind{QuestionFigure, AnswerFigure, TreeFigure} }

// ErrNoFigure is the error for a scene that has no figures.
var ErrNoFigure = errors.New("only a graph, a maze or a game tree can be drawn as a figure")

// A Figure is a drawing for a printed page, with no legend and no sentence.
// It draws at its own size and wherever it likes, since it is then cropped.
type Figure func(c *Canvas)

// OnlyQuestion gives the figures of a problem on which no search can run.
func OnlyQuestion(question func() (Figure, error)) func(FigureKind) (Figure, error) {
	return func(kind FigureKind) (Figure, error) {
		if kind != QuestionFigure {
			return nil, errors.New("no search has run on this problem, so it has no answer and no search tree")
		}
		return question()
	}
}

// Crop replaces what is on a canvas with a figure, whose corner is then at 0,0. It returns the size.
func (c *Canvas) Crop(f Figure) Point {
	const margin = 2
	c.Ops = nil
	c.clip = Point{}.Around(100*endless, 100*endless)
	f(c)

	var drawn Rect
	for i := range c.Ops {
		if bounds := c.Ops[i].Bounds(); i == 0 {
			drawn = bounds
		} else {
			drawn = drawn.Union(bounds)
		}
	}

	corner := Pt(math.Floor(drawn.X)-margin, math.Floor(drawn.Y)-margin)
	size := Pt(math.Ceil(drawn.Right())+margin, math.Ceil(drawn.Bottom())+margin).Sub(corner)
	c.clip = Rect{0, 0, size.X, size.Y}
	for i := range c.Ops {
		c.Ops[i].Centre = c.Ops[i].Centre.Sub(corner)
		c.Ops[i].Clip = c.clip
	}
	return size
}

// Paste adds what is on another canvas, magnified by some factor, with its corner at a point.
func (c *Canvas) Paste(from *Canvas, corner Point, factor float64) {
	for _, op := range from.Ops {
		op.Centre = corner.Add(op.Centre.Mul(factor))
		op.Half = op.Half.Mul(factor)
		op.Stroke *= factor
		if op.Kind != Pie { // whose Size is an angle
			op.Size *= factor
		}
		op.Clip = c.clip
		c.Ops = append(c.Ops, op)
	}
}

// Export makes a picture of a figure. In every format it has the same size on paper.
func (f Figure) Export(format PictureFormat, theme Theme) ([]byte, error) {
	const (
		printersDots = 300.0 // to the inch
		mostPixels   = 30e6
	)
	if format.EveryStep {
		return nil, fmt.Errorf("a figure does not move, so it cannot be a %s", format.Name)
	}

	c := NewCanvas(theme)
	c.Scale = VectorScale
	size := c.Crop(f)
	c.Ops = withAccentsJoined(c.Ops)
	if err := c.checkLetters(c.Ops); err != nil && !format.anyLetter {
		return nil, suggestSVG(err)
	}

	c.Scale = min(printersDots/PixelsPerInch, math.Sqrt(mostPixels/(size.X*size.Y)))
	c.applyTheme()
	return format.encode(c, size)
}

// Bounds returns the rectangle that an Op draws in.
func (op *Op) Bounds() Rect {
	const ascent, descent = 0.9, 0.25 // of the size
	if op.Kind == Text {
		return Rect{op.Centre.X, op.Centre.Y - ascent*op.Size, 2 * op.Half.X, (ascent + descent) * op.Size}
	}

	sin, cos := math.Sincos(op.Angle)
	width := op.Half.X*math.Abs(cos) + op.Half.Y*math.Abs(sin)
	height := op.Half.X*math.Abs(sin) + op.Half.Y*math.Abs(cos)
	return op.Centre.Around(2*width, 2*height)
}

// place turns a point in a shape's own frame into one on the canvas.
func (op *Op) place(p Point) Point {
	sin, cos := math.Sincos(op.Angle)
	return op.Centre.Add(Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos))
}
