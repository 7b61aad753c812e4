package markstab

import (
	"fmt"

	"searchlab/game/config"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/lesson"
)

// A deckView is what the screen knows of the deck of mistakes, which the user may also edit under Lessons.
type deckView struct {
	key    string
	text   string   // from which the titles were read
	titles []string // of its pages
}

// lookAtDeck finds the deck of this homework, so that a second marking adds to the same one.
func (s *screen) lookAtDeck() {
	key := host.MistakesDeckKey(s.marking.sheet.homework)
	text := s.shell.Settings().Decks[key]
	if key == s.deck.key && text == s.deck.text {
		return
	}

	s.deck = deckView{key: key, text: text}
	deck := lesson.ReadDeck(s.deck.text)
	for page := range deck.Pages {
		title, _ := deck.Words(page)
		s.deck.titles = append(s.deck.titles, title)
	}
}

func (s *screen) addToDeck(m mistake) {
	settings := s.shell.Settings()
	deck := settings.Deck(s.deck.key)
	if deck.Name == "" {
		deck = deck.Named(s.marking.sheet.deckTitle)
	}

	deck = withMistake(deck, m)
	if _, err := deck.Lesson(); err != nil {
		s.tell("That was not added", err.Error())
		return
	}

	settings.PutDeck(s.deck.key, deck)
	s.shell.Changed()
	s.shell.Say(fmt.Sprintf("It is now slide %d. Press Present to show the slides.", len(deck.Pages)))
}

func withMistake(deck lesson.Deck, m mistake) lesson.Deck {
	if m.example.Scene == "" {
		deck = deck.WithPage(m.headline)
	} else {
		deck = deck.WithScene(m.headline, m.example)
	}
	return deck.WithWords(len(deck.Pages)-1, m.headline, m.lesson)
}

// presentDeck shows the deck as slides, from a page that is counted from 0. The marks come back afterwards.
func (s *screen) presentDeck(page int) {
	spec := config.Spec{Scene: "lessons"}
	spec.Problem = s.deck.key
	spec.Step = page + 1
	s.shell.Report(s.shell.PresentAndReturn(spec))
}
