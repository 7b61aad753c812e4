package assignment

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// CheckStudent says why a text cannot be a student's ID, or returns nil.
func CheckStudent(id string) error {
	const longest = 100
	switch {
	case !utf8.ValidString(id):
		return errors.New("the student's ID is not UTF-8 text")
	case utf8.RuneCountInString(strings.TrimSpace(id)) > longest:
		return fmt.Errorf("the student's ID is over the limit of %d characters", longest)
	case StudentKey(id) == "":
		return errors.New("the student's ID is empty")
	}
	return nil
}

// StudentKey returns what all the ways of typing one ID share. It has no letter case, outer spaces or
// marks that cannot be seen, and one spelling for each accent and each wide letter.
//
// A student's questions follow from it, so it must never change.
func StudentKey(id string) string {
	plain := norm.NFKC.String(oneLine(id))
	folded := norm.NFKC.String(cases.Fold().String(plain))

	// Turkish has an i with a dot and one without, and each has its own capital.
	folded = strings.ReplaceAll(folded, "ı", "i")
	folded = strings.ReplaceAll(folded, "i\u0307", "i")
	return oneLine(folded)
}

// oneLine leaves one space between words, none around them, and nothing that cannot be seen.
func oneLine(text string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		if unicode.In(r, unicode.Cc, unicode.Cf) {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}
