package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Glyph is a letter at one size in device pixels.
type Glyph struct {
	r        rune
	quarters uint16 // its size, in quarters of a pixel
	face     Face
	phase    uint8 // how many thirds of a pixel it is moved to the right
}

// Glyphs calls draw for each letter of a text Op, with the pixel where its baseline starts.
func (f *Fonts) Glyphs(op *Op, scale float64, draw func(Glyph, image.Point)) {
	size := op.Size * scale
	x := op.Centre.X * scale
	baseline := int(math.Round(op.Centre.Y * scale))

	for i, r := range op.Text {
		if r != ' ' {
			thirds := math.Round(x * 3)
			whole := math.Floor(thirds / 3)
			at := image.Pt(int(whole), baseline)
			if isRaisedStar(op.Text, i) {
				at.Y -= int(size*starRise + 0.5)
			}
			draw(Glyph{r: r, quarters: uint16(size*4 + 0.5), face: op.Face, phase: uint8(thirds - 3*whole)}, at)
		}
		x += f.advance(op.Face, r) * size
	}
}

// starRise is a part of the size. The font's star is for products, and sits too low for A*.
const starRise = 0.27

// isRaisedStar reports whether a star follows a capital at some index of a text.
func isRaisedStar(text string, i int) bool {
	return text[i] == '*' && i > 0 && 'A' <= text[i-1] && text[i-1] <= 'Z'
}

// Mask returns a glyph's coverage, with bounds relative to the start of its baseline.
func (f *Fonts) Mask(g Glyph) *image.Alpha {
	const mostKept = 8000 // zooming makes new sizes without end
	if mask, ok := f.masks[g]; ok {
		return mask
	}
	if len(f.masks) > mostKept {
		clear(f.masks)
	}
	f.masks[g] = f.newMask(g)
	return f.masks[g]
}

func (f *Fonts) newMask(g Glyph) *image.Alpha {
	size := float64(g.quarters) / 4
	if g.r == commandSign {
		return commandKey(size)
	}

	face, _ := opentype.NewFace(f.faces[g.face], &opentype.FaceOptions{Size: size, DPI: 72}) // it never fails
	bounds, source, at, _, _ := face.Glyph(fixed.Point26_6{X: fixed.I(int(g.phase)) / 3}, g.r)
	mask := image.NewAlpha(bounds)
	if source != nil {
		draw.Draw(mask, bounds, source, at, draw.Src)
	}
	return mask
}

// commandKey draws ⌘: a square whose sides run on into a loop at each corner.
func commandKey(size float64) *image.Alpha {
	const ( // as parts of the size
		centreX, centreY = 0.43, -0.36
		halfSide         = 0.11
		loopRadius       = 0.11
		halfStroke       = 0.035
	)
	mask := image.NewAlpha(image.Rect(0, -int(size), int(size), 2))
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := range mask.Rect.Max.X {
			// The sign is symmetrical, so one corner stands for all four.
			dx := math.Abs((float64(x)+0.5)/size - centreX)
			dy := math.Abs((float64(y)+0.5)/size - centreY)
			away := math.Abs(math.Hypot(dx-halfSide-loopRadius, dy-halfSide-loopRadius) - loopRadius)
			if max(dx, dy) < halfSide+loopRadius {
				away = min(math.Abs(dx-halfSide), math.Abs(dy-halfSide))
			}
			coverage := Clamp(0.5+(halfStroke-away)*size, 0, 1)
			mask.SetAlpha(x, y, color.Alpha{uint8(255 * coverage)})
		}
	}
	return mask
}
