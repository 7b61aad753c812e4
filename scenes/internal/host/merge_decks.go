package host

import (
	"slices"

	"searchlab/scenes/internal/lesson"
)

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
