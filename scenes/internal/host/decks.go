package host

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"maps"

	"searchlab/scenes/internal/lesson"
)

// FirstDeck is the key of the deck that every user has. The keys of the others begin with it.
const FirstDeck = "my-deck"

// NewDeckKey returns a key that no other window will choose. A deck keeps its key when it is renamed.
func NewDeckKey() string { return FirstDeck + "-" + rand.Text() }

// MistakesDeckKey returns the key of the deck that holds a class's mistakes in one homework.
func MistakesDeckKey(homework string) string { return FirstDeck + "-mistakes-" + homework }

// IsDeckKey reports whether a name stands for one of the user's own decks.
func (s *Settings) IsDeckKey(name string) bool {
	_, isStored := s.Decks[name]
	return isStored || name == FirstDeck || name == s.CurrentDeck()
}

// CurrentDeck returns the key of the deck that new pages are added to.
func (s *Settings) CurrentDeck() string { return cmp.Or(s.LastDeck, FirstDeck) }

// Deck returns one of the user's decks, which is empty if there is none with that key.
func (s *Settings) Deck(key string) lesson.Deck { return lesson.ReadDeck(s.Decks[key]) }

// PutDeck stores a deck. One with no name and no pages is removed.
func (s *Settings) PutDeck(key string, d lesson.Deck) { s.Decks = withDeck(s.Decks, key, d.String()) }

// LeaveDeckAt notes the page, counted from 0, at which a deck will reopen.
func (s *Settings) LeaveDeckAt(key string, page int) {
	if s.DeckPages == nil {
		s.DeckPages = map[string]int{}
	}
	s.DeckPages[key] = page
}

// withDeck returns a copy of decks in which one has some text, or is left out if that is empty.
func withDeck(decks map[string]string, key, text string) map[string]string {
	changed := map[string]string{}
	maps.Copy(changed, decks)
	changed[key] = text
	if text == "" {
		delete(changed, key)
	}

	if len(changed) == 0 {
		return nil
	}
	return changed
}

// readOnlyDeck reads a file from when a user had only one deck.
func (s *Settings) readOnlyDeck(data []byte) error {
	var old struct {
		Deck string `json:"deck"`
	}
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	if old.Deck != "" {
		s.Decks = withDeck(s.Decks, FirstDeck, old.Deck)
	}
	return nil
}
