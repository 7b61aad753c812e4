package textfile

import (
	"fmt"
	"strings"
	"unicode"
)

// Printable returns text that a terminal or a spreadsheet will show, and not obey.
// Lines and tabs are kept, with \n for \r\n. Any other control character is spelled out, as in \u001b,
// and a byte that is not UTF-8 becomes U+FFFD. That spelling is JSON's own, so JSON keeps its meaning.
func Printable(text string) string {
	var shown strings.Builder
	shown.Grow(len(text))

	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if isCommand(r) {
			fmt.Fprintf(&shown, `\u%04x`, r)
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}

// isCommand reports whether a character could move, hide or reorder the text around it.
func isCommand(r rune) bool {
	const (
		leftToRightMark  = '\u200e'
		rightToLeftMark  = '\u200f'
		arabicLetterMark = '\u061c'
	)

	switch r {
	case '\n', '\t':
		return false
	case leftToRightMark, rightToLeftMark, arabicLetterMark: // these act as letters do, and real names have them
		return false
	}
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
