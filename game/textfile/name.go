package textfile

import (
	"cmp"
	"strings"
	"unicode"
)

// SafeName makes a user's text fit to be part of a file's name on every system: it keeps the first
// 40 letters and digits, with a dash for what lies between them. Put a word before it, since Windows
// reserves a few whole names, such as con.
func SafeName(text string) string {
	const longest = 40
	isOther := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

	name := []rune(strings.Join(strings.FieldsFunc(text, isOther), "-"))
	return cmp.Or(string(name[:min(len(name), longest)]), "unnamed")
}
