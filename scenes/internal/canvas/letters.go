package canvas

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A MissingLetter is the error of a page that would show an empty box in place of a letter.
// Two names could then look the same. Whoever reports it should add which format can show the letter.
type MissingLetter struct {
	Letter rune
	Word   string // that holds it
}

func (m *MissingLetter) Error() string {
	return fmt.Sprintf("Searchlab's fonts cannot print %q, because they lack the character %U", m.Word, m.Letter)
}

// checkLetters returns a [MissingLetter] for the first letter of some Ops that our fonts cannot print.
func (f *Fonts) checkLetters(ops []Op) error {
	isSpace := func(r rune) bool { return r == ' ' }
	for i := range ops {
		for word := range strings.FieldsFuncSeq(ops[i].Text, isSpace) {
			for _, letter := range word {
				if !f.has(ops[i].Face, letter) {
					return &MissingLetter{Letter: letter, Word: word}
				}
			}
		}
	}
	return nil
}

// suggestSVG adds the way forward to a picture's MissingLetter. It leaves any other error as it is.
func suggestSVG(err error) error {
	if _, isMissing := errors.AsType[*MissingLetter](err); isMissing {
		return fmt.Errorf("%w. Save the picture as an SVG, which can show any letter", err)
	}
	return err
}

func (f *Fonts) has(face Face, letter rune) bool {
	const emptyBox = 0
	index, err := f.faces[face].GlyphIndex(nil, letter)
	return err == nil && index != emptyBox && !unicode.IsControl(letter)
}

// withAccentsJoined returns a copy of some Ops, in which a letter and its accent are one character.
// Our fonts have only that form, and a Mac may save the other.
func withAccentsJoined(ops []Op) []Op {
	joined := make([]Op, len(ops))
	for i, op := range ops {
		op.Text = norm.NFC.String(op.Text)
		joined[i] = op
	}
	return joined
}
