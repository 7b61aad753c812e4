package migrate

import (
	"embed"
	"strings"

	"searchlab/game/config"
)

// oldDecks holds the built-in decks as they were in the time of version 2 demos. Never edit them.
//
//go:embed decks
var oldDecks embed.FS

// withOldDeck gives a Spec that names a built-in deck the pages that the deck had then.
// The Spec holds only a page's number, and today's deck of that name has other pages.
func withOldDeck(spec config.Spec) config.Spec {
	if spec.Text != "" {
		return spec
	}

	file := strings.ToLower(spec.Problem) + ".lesson"
	pages, err := oldDecks.ReadFile("decks/" + file)
	if err != nil { // it names a lesson, or the user's own deck
		return spec
	}
	spec.Problem = file
	spec.Text = string(pages)
	return spec
}
