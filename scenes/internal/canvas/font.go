package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Face is one of the three Go fonts that we use.
type Face uint8

const (
	Regular Face = iota
	Bold
	Mono
)

// A Style is how to set some text.
type Style struct {
	Size  float64
	Color Color
	Face  Face
}

// In returns the style in another face.
func (s Style) In(face Face) Style {
	s.Face = face
	return s
}

// Leading is the distance between lines.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.4) }

// Fonts measures and draws letters, and remembers both. Widths are unhinted,
// so a layout is the same at every scale.
type Fonts struct {
	faces    [3]*opentype.Font
	advances [3]map[rune]float64 // for size 1
	ascii    [3][128]float64     // the same, and quicker; 0 until asked
	masks    map[Glyph]*image.Alpha
}

func newFonts() *Fonts {
	f := &Fonts{masks: map[Glyph]*image.Alpha{}}
	for i, ttf := range [][]byte{goregular.TTF, gobold.TTF, gomono.TTF} {
		f.faces[i], _ = opentype.Parse(ttf) // these are compiled in, and known to parse
		f.advances[i] = map[rune]float64{}
	}
	return f
}

func (f *Fonts) advance(face Face, r rune) float64 {
	if r < 128 && f.ascii[face][r] > 0 {
		return f.ascii[face][r]
	}
	width, ok := f.advances[face][r]
	if !ok {
		const em = 2048
		index, _ := f.faces[face].GlyphIndex(nil, r)
		advance, _ := f.faces[face].GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)
		width = float64(advance) / 64 / em
		if r == '⌘' {
			width = 0.9
		}
		f.advances[face][r] = width
		if r < 128 {
			f.ascii[face][r] = width
		}
	}
	return width
}

// Width measures one line.
func (f *Fonts) Width(text string, s Style) float64 {
	width := 0.0
	for _, r := range text {
		width += f.advance(s.Face, r)
	}
	return width * s.Size
}

// fitting returns how many bytes of text fit in a width.
func (f *Fonts) fitting(text string, s Style, width float64) int {
	for i, r := range text {
		width -= f.advance(s.Face, r) * s.Size
		if width < -0.01 {
			return i
		}
	}
	return len(text)
}

// Shorten cuts text to a width, with an ellipsis.
func (f *Fonts) Shorten(text string, s Style, width float64) string {
	if f.fitting(text, s, width) == len(text) {
		return text
	}
	return text[:f.fitting(text, s, width-f.Width("…", s))] + "…"
}

// Wrap breaks text into lines at spaces, or inside a word that is too long.
func (f *Fonts) Wrap(text string, s Style, width float64) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			end := f.fitting(rest, s, max(width, 2*s.Size))
			if end == len(rest) {
				break
			}
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// A Glyph is a letter at one size in device pixels.
type Glyph struct {
	r        rune
	quarters uint16 // the size
	face     Face
	phase    uint8 // thirds of a pixel to the right
}

// Glyphs calls draw for each letter of a text Op, with the pixel where its baseline starts.
func (f *Fonts) Glyphs(op *Op, scale float64, draw func(Glyph, image.Point)) {
	size := op.Size * scale
	x, y := op.Centre.X*scale, int(math.Round(op.Centre.Y*scale))
	for i, r := range op.Text {
		if thirds := math.Round(x * 3); r != ' ' {
			whole, rise := math.Floor(thirds/3), 0
			if r == '*' && i > 0 && op.Text[i-1] >= 'A' && op.Text[i-1] <= 'Z' { // the font's star is for products, and sits too low for A*
				rise = int(size*0.27 + 0.5)
			}
			draw(Glyph{r, uint16(size*4 + 0.5), op.Face, uint8(thirds - 3*whole)}, image.Pt(int(whole), y-rise))
		}
		x += f.advance(op.Face, r) * size
	}
}

// Mask returns a glyph's coverage, with bounds relative to the start of its baseline.
func (f *Fonts) Mask(g Glyph) *image.Alpha {
	if mask, ok := f.masks[g]; ok {
		return mask
	}
	if len(f.masks) > 8000 { // zooming makes new sizes without end
		clear(f.masks)
	}
	face, _ := opentype.NewFace(f.faces[g.face], &opentype.FaceOptions{Size: float64(g.quarters) / 4, DPI: 72})
	bounds, source, at, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(g.phase) * 64 / 3}, g.r)
	mask := image.NewAlpha(bounds)
	if source != nil {
		draw.Draw(mask, bounds, source, at, draw.Src)
	}
	if g.r == '⌘' {
		mask = commandKey(float64(g.quarters) / 4)
	}
	f.masks[g] = mask
	return mask
}

// commandKey draws ⌘, which the fonts lack: a square whose sides run on into a loop at each corner.
func commandKey(size float64) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, -int(size), int(size), 2))
	const side, loop = 0.11, 0.11
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := range mask.Rect.Max.X {
			dx, dy := math.Abs((float64(x)+0.5)/size-0.43), math.Abs((float64(y)+0.5)/size+0.36) // it is symmetrical
			away := math.Abs(math.Hypot(dx-side-loop, dy-side-loop) - loop)
			if max(dx, dy) < side+loop {
				away = min(math.Abs(dx-side), math.Abs(dy-side))
			}
			mask.SetAlpha(x, y, color.Alpha{uint8(255 * min(max(0.5+(0.035-away)*size, 0), 1))})
		}
	}
	return mask
}
