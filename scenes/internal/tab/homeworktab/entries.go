package homeworktab

import (
	"slices"
	"strings"

	"searchlab/game/assignment"
)

// This file edits the text of an answer, for a student who taps and does not type.

const separators = ",; \n"

func includes(entries []string, name string) bool {
	return slices.ContainsFunc(entries, func(entry string) bool { return strings.EqualFold(entry, name) })
}

// withLeafToggled adds a leaf to a list, or removes it. The word none stands only by itself.
func withLeafToggled(typed, leaf string) string {
	entries := assignment.EntriesOf(typed)
	wasListed := includes(entries, leaf)
	entries = slices.DeleteFunc(entries, func(entry string) bool {
		return leaf == assignment.NoLeaves || includes([]string{leaf, assignment.NoLeaves}, entry)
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
