package graph

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Fold returns the spelling that is shared by names that differ only in letter case, in the
// encoding of their accents, in width, or in spacing. Such names are one state.
// A name of one letter keeps its case, since a and A are often two things.
func Fold(name string) string {
	name = Respell(name)
	if utf8.RuneCountInString(name) == 1 {
		return name
	}
	return foldCase(name)
}

// Respell returns a name with its accents, its width and its spaces written in the usual way.
func Respell(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		name = norm.NFC.String(width.Fold.String(name))
	}
	if strings.ContainsFunc(name, unicode.IsSpace) {
		name = strings.Join(strings.Fields(name), " ")
	}
	return name
}

// foldCase goes by way of the upper case, since a letter such as Σ has two lower ones.
func foldCase(name string) string { return strings.ToLower(strings.ToUpper(name)) }
