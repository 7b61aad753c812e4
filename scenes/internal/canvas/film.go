package canvas

import "image"

// A Film is something that can be drawn at any of its steps, with the legend
// and sentence that the window would show.
type Film struct {
	Steps   int     // the last step
	Aspect  float64 // the stage's width over its height
	Legend  []Key
	Stage   func(c *Canvas, r Rect, step int)
	Caption func(step int) string

	Figures func(FigureKind) (Figure, error) // nil if what is filmed has none
}

// Figure returns a figure of what is filmed, as that stands at its last step.
func (f Film) Figure(kind FigureKind) (Figure, error) {
	if f.Figures == nil {
		return nil, ErrNoFigure
	}
	return f.Figures(kind)
}

// The parts of an exported picture. The stage is over the legend, which is over the caption.
const (
	filmWidth         = 960
	filmMarginY       = 14
	filmLegendHeight  = 34
	filmCaptionHeight = 54
	filmCaptionCorner = 10
	shortestStage     = 240
	tallestStage      = 720
)

// size returns the size of the whole picture.
func (f Film) size() Point {
	stageWidth := filmWidth - 2*Margin
	stageHeight := int(Clamp(stageWidth/f.Aspect, shortestStage, tallestStage))
	return Pt(filmWidth, float64(stageHeight+filmLegendHeight+filmCaptionHeight+2*filmMarginY))
}

// draw replaces what is on a canvas with one step.
func (f Film) draw(c *Canvas, step int) {
	stage := c.Reset(f.size()).Inset(Margin, filmMarginY)
	caption := stage.CutBottom(filmCaptionHeight)
	legend := stage.CutBottom(filmLegendHeight)

	f.Stage(c, stage, step)
	c.Legend(legend, f.Legend)
	c.Fill(caption, filmCaptionCorner, c.Panel)
	c.Paragraph(caption.Inset(Margin, TightGap), Left, Font(CaptionText, c.Text), f.Caption(step))
	c.applyTheme()
}

// frame returns one step as pixels, at the canvas's scale.
func (f Film) frame(c *Canvas, step int) *image.RGBA {
	f.draw(c, step)
	return c.pixels(f.size())
}
