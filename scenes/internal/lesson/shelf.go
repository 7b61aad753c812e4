package lesson

import (
	"cmp"
	"slices"

	"searchlab/game/lab"
	"searchlab/game/words"
)

// Decks lists the built-in decks, and then the user's own in the order of their titles.
// own holds the text of each of those, by its key. A deck's Name opens it, as the Problem of a Spec.
func Decks(own map[string]string) []words.Info {
	var builtIn, users []words.Info
	for _, deck := range lab.Builtins("decks") {
		builtIn = append(builtIn, deck.Info)
	}
	for key, text := range own {
		users = append(users, shortened(words.Info{Name: key, Title: DeckTitle(text)}))
	}

	slices.SortFunc(users, func(a, b words.Info) int {
		return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.Name, b.Name))
	})
	return append(builtIn, users...)
}

// shortened makes a long title fit on a button, and keeps the whole of it as the About.
func shortened(deck words.Info) words.Info {
	const longest = 28 // letters
	if letters := []rune(deck.Title); len(letters) > longest {
		deck.About = deck.Title
		deck.Title = string(letters[:longest-1]) + "…"
	}
	return deck
}
