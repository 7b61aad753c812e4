package run

// A Block is one rounded rectangle in a picture of a state.
// The picture is a square from 0 to 1, with y downwards.
type Block struct {
	X, Y, W, H float64
	Tone       Tone
	Text       string
}

// A Tone is a colour of the theme.
type Tone uint8

// These are the tones.
const (
	Grey Tone = iota
	Blue
	Orange
	Green
	Clear // for text alone
)
