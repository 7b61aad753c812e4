package canvas

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"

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

// file returns a face's TrueType file, which must not be changed.
func (f Face) file() []byte { return [...][]byte{goregular.TTF, gobold.TTF, gomono.TTF}[f] }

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
	advances [3]map[rune]float64       // for size 1
	ascii    [3][utf8.RuneSelf]float64 // the same, and quicker; 0 until asked
	masks    map[Glyph]*image.Alpha
}

// commandSign is the Mac's key. The fonts lack it, so we draw it ourselves.
const commandSign = '⌘'

func newFonts() *Fonts {
	f := &Fonts{masks: map[Glyph]*image.Alpha{}}
	for i := range f.faces {
		f.faces[i], _ = opentype.Parse(Face(i).file()) // these are compiled in, and known to parse
		f.advances[i] = map[rune]float64{}
	}
	return f
}

// advance returns how far a letter of size 1 moves the pen.
func (f *Fonts) advance(face Face, r rune) float64 {
	if r < utf8.RuneSelf && f.ascii[face][r] > 0 {
		return f.ascii[face][r]
	}
	width, known := f.advances[face][r]
	if !known {
		width = f.measure(face, r)
		f.advances[face][r] = width
		if r < utf8.RuneSelf {
			f.ascii[face][r] = width
		}
	}
	return width
}

// measure asks the font for a letter's advance. A letter that it lacks has the width of its empty box.
func (f *Fonts) measure(face Face, r rune) float64 {
	const em, commandWidth = 2048, 0.9
	if r == commandSign {
		return commandWidth
	}
	index, _ := f.faces[face].GlyphIndex(nil, r)
	advance, _ := f.faces[face].GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)
	return float64(advance) / float64(fixed.I(em))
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
	const roundingError = 0.01
	for i, r := range text {
		width -= f.advance(s.Face, r) * s.Size
		if width < -roundingError {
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
// It keeps a short formula, such as g + h = 6, on one line.
func (f *Fonts) Wrap(text string, s Style, width float64) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			end := f.fitting(rest, s, max(width, 2*s.Size))
			if end == len(rest) {
				break
			}
			end = endOfLine(rest, end)
			lines = append(lines, rest[:end])
			rest = strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// endOfLine returns where to break a text of which only some bytes fit: after the last Unbreakable piece
// that fits. If not even the first does, it breaks that at a space, or failing that inside a word.
func endOfLine(text string, fitting int) int {
	const lookAhead = len(" ≥ ") // enough to see whether the next word is a sign
	next := 0
	for piece := range Unbreakable(text[:min(len(text), fitting+lookAhead)]) {
		if next+len(strings.TrimSuffix(piece, " ")) > fitting {
			break
		}
		next += len(piece)
	}

	if space := next - 1; space > 0 {
		return space
	}
	if space := strings.LastIndexByte(text[:fitting+1], ' '); space > 0 {
		return space
	}
	return fitting
}
