package canvas

import "image/color"

// The scale of type sizes, in points. Text that grows with a picture works out its own size instead.
const (
	TinyText    = 11.0 // notes on a chart or a tree
	SmallText   = 12.0 // small print, and the names of a panel's sections
	LabelText   = 13.0 // legends, hints and code
	BodyText    = 14.0 // buttons, fields and most sentences
	LeadText    = 15.0 // sentences that should be read first
	CaptionText = 16.0 // the sentence under a picture
	HeadingText = 19.0 // the name of a panel or a dialog
	TitleText   = 22.0 // the name of a page
	SlideText   = 27.0 // the name of a slide, to be read across a room
	GiantText   = 44.0 // one word or number that stands alone
)

// The spaces between things, in points.
const (
	TightGap = 4.0  // between the parts of one thing
	Gap      = 8.0  // between neighbours
	WideGap  = 12.0 // between groups
	Margin   = 16.0 // between a surface's edge and what is on it
)

// The radii of rounded corners, in points.
const (
	TagCorner    = 4.0  // tags and swatches
	RowCorner    = 6.0  // a marked row of a list
	ButtonCorner = 8.0  // buttons and fields
	PanelCorner  = 12.0 // panels and cards
)

// A Color is not premultiplied.
type Color = color.NRGBA

// A Theme names the colours. Any but the surfaces and Agent can be used for text.
type Theme struct {
	Background, Panel, Chip, Line Color // surfaces
	Text, Dim                     Color
	Agent                         Color // a fill, under text in Ink
	Ink                           Color
	Accent                        Color // Agent, dark enough for text and thin lines
	Wall, Pellet, Water           Color
	Explored, Frontier            Color
	Goal, Pruned                  Color

	Colorless bool // the colours above are alike, so a drawing must tell things apart in another way
}

// Dark is the default theme.
func Dark() Theme {
	return Theme{
		Background: rgb(0x0b1020),
		Panel:      rgb(0x141b31),
		Chip:       rgb(0x1e2845),
		Line:       rgb(0x2b375c),
		Text:       rgb(0xe8ecf8),
		Dim:        rgb(0x93a0c3),
		Agent:      rgb(0xffd23f),
		Ink:        rgb(0x0b1020),
		Accent:     rgb(0xffd23f),
		Wall:       rgb(0x4d74ff),
		Pellet:     rgb(0xffe9c2),
		Water:      rgb(0x1fb6c9),
		Explored:   rgb(0x56b4e9),
		Frontier:   rgb(0xf59e42),
		Goal:       rgb(0x2fc79a),
		Pruned:     rgb(0xe58ac0),
	}
}

// Light is for bright rooms.
func Light() Theme {
	return Theme{
		Background: rgb(0xf3f5fb),
		Panel:      rgb(0xffffff),
		Chip:       rgb(0xe2e7f4),
		Line:       rgb(0xc2cbe2),
		Text:       rgb(0x151b30),
		Dim:        rgb(0x4f5a7a),
		Agent:      rgb(0xf7bd0e),
		Ink:        rgb(0x151b30),
		Accent:     rgb(0x825a00),
		Wall:       rgb(0x2f55d4),
		Pellet:     rgb(0x7a5a26),
		Water:      rgb(0x0a8fa3),
		Explored:   rgb(0x0f67a3),
		Frontier:   rgb(0xa34b00),
		Goal:       rgb(0x087253),
		Pruned:     rgb(0xa8357e),
	}
}

func rgb(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Mix goes a fraction t of the way from a to b.
func Mix(a, b Color, t float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + t*(float64(b)-float64(a)) + 0.5) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Fade makes a colour partly transparent.
func Fade(c Color, opacity float64) Color {
	c.A = uint8(float64(c.A)*opacity + 0.5)
	return c
}

// Tint is the background with some of a colour mixed in.
func (t *Theme) Tint(c Color, amount float64) Color { return Mix(t.Background, c, amount) }
