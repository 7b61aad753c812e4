package host

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"searchlab/scenes/internal/lesson"
)

// mergeSettings lays what this window has changed since base over theirs, which is what the file holds now.
// So a window never undoes what another has done. ours.Work holds only the tabs that have changed.
func mergeSettings(base, ours, theirs Settings) Settings {
	const depth = 2 // each field, and each entry of a map; the parts of an entry belong together
	var merged Settings
	fields := mergeJSON(base.plainFields(), ours.plainFields(), theirs.plainFields(), depth)
	_ = json.Unmarshal(fields, &merged) // every value came from a Settings

	keepHighest(merged.Stars, theirs.Stars)
	keepHighest(merged.BestScores, theirs.BestScores)
	merged.Assignments = mergeAssignments(base.Assignments, ours.Assignments, theirs.Assignments)
	for _, side := range []Settings{ours, theirs} {
		for key := range side.Decks {
			deck := mergeDecks(base.Decks[key], ours.Decks[key], theirs.Decks[key])
			merged.Decks = withDeck(merged.Decks, key, deck)
		}
	}

	merged.Work = map[string]Work{}
	maps.Copy(merged.Work, theirs.Work)
	for name, work := range ours.Work {
		if stored, ok := theirs.Work[name]; ok {
			work = merge(base.Work[name], work, stored)
		}
		merged.Work[name] = work
	}
	return merged
}

// plainFields returns the fields that need no rule of their own. A new field is one of them.
func (s Settings) plainFields() json.RawMessage {
	s.Work = nil
	s.Decks = nil
	data, _ := json.Marshal(s) // they are plain data
	return data
}

// mergeJSON merges objects member by member, down to some depth. Where both have changed one value,
// ours is the later. A value that is absent is nil.
func mergeJSON(base, ours, theirs json.RawMessage, depth int) json.RawMessage {
	if bytes.Equal(ours, base) {
		return theirs
	}
	baseMembers, _ := membersOf(base)
	ourMembers, oursIsObject := membersOf(ours)
	theirMembers, theirsIsObject := membersOf(theirs)
	if depth == 0 || !oursIsObject || !theirsIsObject {
		return ours
	}

	merged := map[string]json.RawMessage{}
	for _, side := range []map[string]json.RawMessage{ourMembers, theirMembers} {
		for key := range side {
			if value := mergeJSON(baseMembers[key], ourMembers[key], theirMembers[key], depth-1); value != nil {
				merged[key] = value
			}
		}
	}
	if len(merged) == 0 {
		return nil
	}
	data, _ := json.Marshal(merged) // its values are JSON already
	return data
}

// membersOf takes an absent value for an empty object.
func membersOf(value json.RawMessage) (members map[string]json.RawMessage, isObject bool) {
	isObject = value == nil || json.Unmarshal(value, &members) == nil
	return members, isObject
}

func keepHighest(scores, others map[string]int) {
	for name, score := range scores {
		if other, ok := others[name]; ok {
			scores[name] = max(score, other)
		}
	}
}

// A deckPage tells apart the pages of a deck that have the same text.
type deckPage struct {
	text string
	nth  int
}

func pagesOf(deck string) (pages []deckPage) {
	seen := map[string]int{}
	for _, text := range lesson.ReadDeck(deck).Pages {
		pages = append(pages, deckPage{text, seen[text]})
		seen[text]++
	}
	return pages
}

// mergeDecks keeps what either window has added, and drops what either has removed.
// To edit a page is to remove it and add another.
func mergeDecks(baseDeck, ourDeck, theirDeck string) string {
	switch baseDeck {
	case ourDeck:
		return theirDeck
	case theirDeck:
		return ourDeck
	}

	// The order is that of the window that has moved pages, and the other's changes are applied to it.
	base := pagesOf(baseDeck)
	ordered, other := pagesOf(theirDeck), pagesOf(ourDeck)
	if !slices.Equal(alsoIn(base, other), alsoIn(other, base)) {
		ordered, other = other, ordered
	}
	pages := slices.DeleteFunc(ordered, func(p deckPage) bool {
		return slices.Contains(base, p) && !slices.Contains(other, p)
	})
	next := 0 // a new page goes after the one that it followed
	for _, page := range other {
		if i := slices.Index(pages, page); i >= 0 {
			next = i + 1
		} else if !slices.Contains(base, page) {
			pages = slices.Insert(pages, next, page)
			next++
		}
	}

	merged := lesson.Deck{Name: lesson.ReadDeck(theirDeck).Name}
	ourName := lesson.ReadDeck(ourDeck).Name
	weRenamed := ourDeck != "" && ourName != lesson.ReadDeck(baseDeck).Name
	if weRenamed || theirDeck == "" {
		merged.Name = ourName
	}
	for _, page := range pages {
		merged.Pages = append(merged.Pages, page.text)
	}
	return merged.String()
}

// alsoIn returns, in their order, those pages that others has too.
func alsoIn(pages, others []deckPage) []deckPage {
	return slices.DeleteFunc(slices.Clone(pages), func(p deckPage) bool { return !slices.Contains(others, p) })
}
