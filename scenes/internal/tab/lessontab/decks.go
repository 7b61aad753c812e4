package lessontab

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/ui"
)

// isOwnDeck reports whether a Spec names one of the user's decks.
func (s *lessonTab) isOwnDeck(spec config.Spec) bool {
	return spec.Text == "" && s.shell.Settings().IsDeckKey(spec.Problem)
}

// isKeptDeck reports whether a Spec names a deck that the contents list.
func (s *lessonTab) isKeptDeck(spec config.Spec) bool {
	isBuiltIn := slices.ContainsFunc(s.shelf, func(e entry) bool { return e.deck && e.Name == spec.Problem })
	return isBuiltIn || s.isOwnDeck(spec)
}

// isDeck reports whether the pages are for showing, so that none is ever done.
func (s *lessonTab) isDeck() bool {
	unmarkedFile := s.spec.Text != "" && !slices.ContainsFunc(s.lesson.Pages, lesson.Page.Marked)
	return s.isKeptDeck(s.spec) || unmarkedFile
}

// canBeCopied reports whether the pages are a deck, or a file that may be one although it has questions.
func (s *lessonTab) canBeCopied() bool {
	return s.isDeck() || (s.spec.Text != "" && s.spec.Problem != practice)
}

// deck returns the user's deck that was opened last.
func (s *lessonTab) deck() lesson.Deck {
	settings := s.shell.Settings()
	return settings.Deck(settings.CurrentDeck())
}

// deckFile returns one of the user's decks. It has no text if the deck has no pages.
func (s *lessonTab) deckFile(key string) textfile.File {
	settings := s.shell.Settings()
	deck := settings.Deck(key)
	if len(deck.Pages) == 0 {
		return textfile.File{}
	}
	return textfile.File{Name: deck.Title(), Text: settings.Decks[key]}
}

// fileName suggests a name under which to save what is open.
func (s *lessonTab) fileName() string {
	if !s.isOwnDeck(s.spec) {
		return s.spec.Problem
	}
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) }
	parts := strings.FieldsFunc(strings.ToLower(s.lesson.Title), separates)
	return cmp.Or(strings.Join(parts, "-"), "deck")
}

// notePlaceInDeck lets a deck reopen at this page. New pages go to the user's deck that was opened last.
func (s *lessonTab) notePlaceInDeck() {
	settings := s.shell.Settings()
	if s.isKeptDeck(s.spec) {
		settings.LeaveDeckAt(s.spec.Problem, s.page)
	}
	if s.isOwnDeck(s.spec) {
		settings.LastDeck = s.spec.Problem
	}
}

func (s *lessonTab) decks(c *ui.Column) {
	c.Section("Decks, for a lecture")
	c.Remark("Open a deck and press Present. In any tab, File → Add to deck makes a page from the scene.")

	own := s.shell.Settings().Decks
	if len(own) == 0 {
		own = map[string]string{host.FirstDeck: ""}
	}
	var chips []ui.Item
	for _, deck := range lesson.Decks(own) {
		chips = append(chips, ui.Item{Label: deck.Title, Tip: deck.About, Do: func() { s.openDeck(deck.Name) }})
	}
	c.Chips(append(chips, ui.Item{Label: "New deck…", Do: s.newDeck})...)
}

// openDeck opens a deck at the page where it was left. One that has no pages yet opens for editing.
func (s *lessonTab) openDeck(name string) {
	spec := config.Spec{Source: config.Source{Problem: name}}
	s.open(spec)
	if s.isOwnDeck(spec) && s.atContents() {
		s.shell.Settings().LastDeck = name
		s.editPages()
	}
}

func (s *lessonTab) newDeck() {
	s.askName("A new deck", "", func(name string) error {
		s.shell.Settings().LastDeck = host.NewDeckKey()
		defer s.editPages()
		return s.changeDeck(lesson.Deck{}.Named(name), 0)
	})
}

func (s *lessonTab) renameDeck() {
	s.askName("Rename this deck", s.deck().Title(), func(name string) error {
		defer s.editPages()
		return s.changeDeck(s.deck().Named(name), s.page)
	})
}

// askName asks for a name that no other deck has.
func (s *lessonTab) askName(heading, oldName string, use func(name string) error) {
	u := s.shell.UI()
	name, refusal := oldName, ""
	accept := func() {
		title := lesson.Deck{}.Named(name).Title()
		switch {
		case strings.TrimSpace(name) == "":
			refusal = "The deck needs a name."
		case title != oldName && s.hasDeck(title):
			refusal = "You already have a deck with this name."
		default:
			u.CloseAll()
			s.shell.Report(use(name))
		}
	}
	field := func() ui.Field {
		return ui.Field{
			Name:   "The deck's name",
			Value:  name,
			Change: func(typed string) { name = typed },
			Enter:  func(string) { accept() },
		}
	}

	body := func(c *ui.Column) {
		c.Input(field())
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), refusal)
	}
	u.OpenDialog(heading, 420, body, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "OK", On: true, Do: accept}}
	})
	u.Edit(field())
}

func (s *lessonTab) hasDeck(title string) bool {
	texts := slices.Collect(maps.Values(s.shell.Settings().Decks))
	return slices.ContainsFunc(texts, func(text string) bool { return lesson.DeckTitle(text) == title })
}

func (s *lessonTab) askToDeleteDeck() {
	u, deck := s.shell.UI(), s.deck()
	body := func(c *ui.Column) {
		c.Remark(fmt.Sprintf("You will lose “%s”, which has %s.", deck.Title(), words.Plural(len(deck.Pages), "page")))
	}
	remove := func() {
		u.CloseAll()
		s.shell.Report(s.changeDeck(lesson.Deck{}, 0))
		s.shell.Settings().LastDeck = ""
	}
	u.OpenDialog("Delete this deck?", 420, body, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Delete", Do: remove}}
	})
}
