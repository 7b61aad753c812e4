package canvas

import (
	"image"
	"image/color"
	"image/draw"
)

// Print is black on white, for paper. What other themes tell by colour, it tells by a line or a mark.
func Print() Theme {
	black, white := rgb(0x000000), rgb(0xffffff)
	return Theme{
		Colorless:  true,
		Background: white,
		Panel:      white,
		Chip:       white,
		Line:       rgb(0x999999),
		Text:       black,
		Dim:        black,
		Agent:      black,
		Ink:        white,
		Accent:     black,
		Wall:       black,
		Pellet:     black,
		Water:      black,
		Explored:   black,
		Frontier:   black,
		Goal:       black,
		Pruned:     black,
	}
}

// Hatch draws slanting lines across a square. Those of squares that touch run on into each other.
func (c *Canvas) Hatch(square Rect, color Color) {
	const width = 0.8
	topLeft, bottomRight := Pt(square.X, square.Y), Pt(square.Right(), square.Bottom())
	for _, share := range []float64{0.25, 0.75} {
		across, down := Pt(square.W*share, 0), Pt(0, square.H*share)
		c.Segment(topLeft.Add(across), topLeft.Add(down), width, color)
		c.Segment(bottomRight.Sub(across), bottomRight.Sub(down), width, color)
	}
}

// Hatched is the Mark of a hatched square.
func Hatched(c *Canvas, at Point, color Color) { c.Hatch(at.Around(swatchSide, swatchSide), color) }

// applyTheme turns to grey whatever has a colour of its own, such as a ghost, if the theme has no colours.
func (c *Canvas) applyTheme() {
	if !c.Colorless {
		return
	}
	for i := range c.Ops {
		op := &c.Ops[i]
		solid := Color{R: op.Color.R, G: op.Color.G, B: op.Color.B, A: opaque}
		grey := color.GrayModel.Convert(solid).(color.Gray).Y
		op.Color = Color{R: grey, G: grey, B: grey, A: op.Color.A}
		if op.Image != nil {
			op.Image = inGrey(op.Image)
		}
	}
}

func inGrey(img *image.RGBA) *image.RGBA {
	grey := image.NewGray(img.Rect)
	draw.Draw(grey, img.Rect, img, img.Rect.Min, draw.Src)
	result := image.NewRGBA(img.Rect)
	draw.Draw(result, img.Rect, grey, img.Rect.Min, draw.Src)
	return result
}
