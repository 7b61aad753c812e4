package textfile

import (
	"strings"
	"unicode/utf8"
)

const (
	noBreakSpace = "\u00a0"
	endOfFile    = "\x1a" // Ctrl+Z, which some Windows tools put last
)

// Clean returns text without what editors and web pages slip in: other spaces and minus signs
// become the plain ones, and marks that cannot be seen go. Use it on numbers, formulas and tables.
func Clean(text string) string {
	text = CleanSpaces(text)
	isASCII := !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
	if isASCII {
		return text
	}

	return strings.NewReplacer(
		"−", "-",
		"\u202f", " ", // a narrow no-break space
		"\u3000", " ", // the wide space of Chinese and Japanese
		"\u200b", "", // a space of no width
		"\ufeff", "", // a byte order mark
	).Replace(text)
}

// CleanSpaces is the part of Clean that changes nothing a reader can see.
// Use it on drawings, on prose, and on names that must come back as they were saved.
func CleanSpaces(text string) string {
	text = strings.ReplaceAll(text, noBreakSpace, " ")
	return strings.ReplaceAll(text, endOfFile, "")
}
