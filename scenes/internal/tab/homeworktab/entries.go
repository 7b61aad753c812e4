package homeworktab

import (
	"slices"
	"strings"
)

// This file edits the text of an answer, for a student who taps and does not type.

const (
	noLeaves   = "none"
	separators = ",; \n"
)

// entriesOf splits a list of leaves.
func entriesOf(typed string) []string {
	return strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(separators+"[]{}()", r) })
}

func includes(entries []string, name string) bool {
	return slices.ContainsFunc(entries, func(entry string) bool { return strings.EqualFold(entry, name) })
}

// withLeafToggled adds a leaf to a list, or removes it. The word none stands only by itself.
func withLeafToggled(typed, leaf string) string {
	entries := entriesOf(typed)
	wasListed := includes(entries, leaf)
	entries = slices.DeleteFunc(entries, func(entry string) bool {
		return leaf == noLeaves || includes([]string{leaf, noLeaves}, entry)
	})

	if !wasListed {
		entries = append(entries, leaf)
	}
	return strings.Join(entries, ", ")
}

func withState(typed, state string) string {
	if typed = strings.TrimRight(typed, separators); typed == "" {
		return state
	}
	return typed + ", " + state
}

// withoutLast removes the last state. A name may hold a space, so a space counts only if there is no comma.
func withoutLast(typed string) string {
	typed = strings.TrimRight(typed, separators)
	end := strings.LastIndexAny(typed, ",;")
	if end < 0 {
		end = strings.LastIndexAny(typed, separators)
	}
	return strings.TrimRight(typed[:max(end, 0)], separators)
}
