package lesson

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"searchlab/scenes/internal/ui"
)

// glossary has a line for each term: its forms between bars, a tab, and its definition.
//
//go:embed terms.tsv
var glossary string

// Terms finds the first use of each term in a paragraph, but for those in seen, to which it adds.
func Terms(paragraph string, seen map[string]bool) (terms []ui.Term) {
	lower := strings.Map(func(r rune) rune { // keeps every byte in its place
		if r < utf8.RuneSelf {
			return unicode.ToLower(r)
		}
		return r
	}, paragraph)
	for line := range strings.Lines(glossary) {
		forms, definition, _ := strings.Cut(strings.TrimSpace(line), "\t")
		for form := range strings.SplitSeq(forms, "|") {
			at := indexWord(lower, form)
			overlaps := func(t ui.Term) bool { return t.From < at+len(form) && at < t.To }
			if at >= 0 && !seen[forms] && !slices.ContainsFunc(terms, overlaps) {
				seen[forms] = true
				terms = append(terms, ui.Term{From: at, To: at + len(form), Definition: definition})
			}
		}
	}
	return terms
}

func indexWord(text, word string) int {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || r == '-' }
	for from := 0; ; {
		at := strings.Index(text[from:], word)
		if at < 0 {
			return -1
		}
		before, _ := utf8.DecodeLastRuneInString(text[:from+at])
		after, _ := utf8.DecodeRuneInString(text[from+at+len(word):])
		if !inWord(before) && !inWord(after) {
			return from + at
		}
		from += at + len(word)
	}
}
