package lessontab

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (s *lessonTab) deckButton() ui.Item {
	if s.isOwnDeck(s.spec) {
		return ui.Item{Label: "Edit pages…", Tip: "Move, change, add and remove pages.", Do: s.editPages}
	}
	settings := s.shell.Settings()
	title := lesson.DeckTitle(settings.Decks[settings.CurrentDeck()])
	return ui.Item{
		Label: "Add to my deck",
		Tip:   "This copies all these pages to the end of “" + title + "”, where you can change them.",
		Do:    s.copyToDeck,
	}
}

func (s *lessonTab) copyToDeck() {
	d := s.deck()
	first := len(d.Pages)
	for _, p := range s.lesson.Pages {
		d.Pages = append(d.Pages, p.Source)
	}
	s.shell.Report(s.changeDeck(d, first))
}

// offerToKeep says what will become of a change to the search on a deck's page.
func (s *lessonTab) offerToKeep(c *ui.Column) {
	if !s.isDeck() || reflect.DeepEqual(s.Tab.Save().Search, s.original.Search) {
		return
	}
	if !s.isOwnDeck(s.spec) {
		c.Remark("This page will not keep your change of search. Only a page of your own deck can keep it.")
		return
	}
	c.Remark("You have changed the search. The page will keep the change only if you press this button.")
	c.Chips(ui.Item{Label: "Keep this change", Do: s.keepScene})
}

func (s *lessonTab) keepScene() {
	spec := tab.AsItStands(s.Tab)
	spec.Scene = s.current().Spec.Scene
	s.shell.Report(s.changeDeck(s.deck().WithSceneOn(s.page, spec), s.page))
}

// changeDeck makes one step of undo, and turns to a page.
func (s *lessonTab) changeDeck(d lesson.Deck, page int) error {
	if _, err := d.Lesson(); err != nil && len(d.Pages) > 0 {
		return err
	}
	s.history.Record()
	settings := s.shell.Settings()
	settings.PutDeck(settings.CurrentDeck(), d)
	s.showChangedDeck(page)
	return nil
}

// captureDecks returns a function that puts the user's decks back as they are now.
func (s *lessonTab) captureDecks() (restore func()) {
	decks, last := s.shell.Settings().Decks, s.shell.Settings().LastDeck
	return func() {
		s.shell.Settings().Decks = decks
		s.shell.Settings().LastDeck = last
		s.showChangedDeck(s.page)
	}
}

func (s *lessonTab) showChangedDeck(page int) {
	settings := s.shell.Settings()
	s.edited = settings.Decks
	s.shell.Changed()
	s.openAt(settings.CurrentDeck(), page)
}

func (s *lessonTab) editPages() {
	u := s.shell.UI()
	body := func(c *ui.Column) {
		d := s.deck()
		c.Prose(canvas.Font(canvas.LeadText, c.Text).In(canvas.Bold), d.Title())
		c.Chips(ui.Item{Label: "Rename…", Do: s.renameDeck}, ui.Item{Label: "Delete deck…", Do: s.askToDeleteDeck})
		if len(d.Pages) == 0 {
			c.Remark("It has no pages yet. In any tab, File → Add to deck adds the scene as it stands.")
		}
		for i := range d.Pages {
			s.pageRow(c, d, i)
		}
	}

	u.OpenDialog("Your deck", 520, body, func() []ui.Item {
		undo := s.history.Buttons()[0]
		return []ui.Item{
			undo,
			{Label: "Add a page of text", Do: s.addTextPage},
			{Label: "Save…", Disabled: s.atContents(), Do: s.AskSave},
			u.Dismiss("Close"),
		}
	})
}

func (s *lessonTab) addTextPage() {
	d := s.deck()
	at := min(s.page+1, len(d.Pages))
	d.Pages = slices.Insert(d.Pages, at, "## A new page\n")
	s.editWords(d, at)
}

func (s *lessonTab) pageRow(c *ui.Column, d lesson.Deck, i int) {
	move := func(label string, to int) ui.Item {
		return ui.Item{Label: label, Disabled: to < 0 || to >= len(d.Pages), Do: func() {
			d.Pages[i], d.Pages[to] = d.Pages[to], d.Pages[i]
			s.shell.Report(s.changeDeck(d, to))
		}}
	}
	edit := ui.Item{Label: "Edit", Do: func() { s.editWords(d, i) }}
	remove := ui.Item{Label: "Remove", Do: func() {
		d.Pages = slices.Delete(d.Pages, i, i+1)
		s.shell.Report(s.changeDeck(d, i))
	}}
	row := c.Take(ui.ChipHeight + 6)
	c.Row(row.CutRight(224), canvas.Right, move("↑", i-1), move("↓", i+1), edit, remove)

	style := canvas.Font(canvas.LeadText, c.Text)
	if i == s.page {
		style = canvas.Font(canvas.LeadText, c.Accent).In(canvas.Bold)
	}
	title, _ := d.Words(i)
	c.Write(row, canvas.Left, style, fmt.Sprint(i+1, "  ", title))
}

// editWords opens a dialog for a page's title and text.
func (s *lessonTab) editWords(d lesson.Deck, page int) {
	u, refusal := s.shell.UI(), ""
	title, text := d.Words(page)
	l, err := d.Lesson()
	hasMore := err == nil && page < len(l.Pages) && l.Pages[page].Ask+l.Pages[page].Formula != ""

	textField := func() ui.Field {
		return ui.Field{
			Name:   "Its text. A line that begins with a dash is a bullet.",
			Value:  text,
			Rows:   9,
			Wraps:  true,
			Change: func(typed string) { text = typed },
		}
	}
	titleField := func() ui.Field {
		return ui.Field{
			Name:   "title",
			Value:  title,
			Change: func(typed string) { title = typed },
			Enter:  func(string) { u.Mend(textField()) },
		}
	}

	body := func(c *ui.Column) {
		c.Input(titleField())
		c.Input(textField())
		if hasMore {
			c.Remark("This page keeps its question or formula. To change that, save the deck and edit its file.")
		}
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), refusal)
	}
	accept := func() {
		if err := s.changeDeck(d.WithWords(page, title, text), page); err != nil {
			refusal = words.Sentence(cmp.Or(errors.Unwrap(err), err).Error()) + "."
			return
		}
		u.Close()
	}

	u.OpenDialog(fmt.Sprint("Page ", page+1), 560, body, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "OK", On: true, Do: accept}}
	})
	u.Edit(titleField())
}
