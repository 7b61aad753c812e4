package lessontab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/ui"
)

// isDeck reports whether the pages are for showing, so that none is ever done.
func (s *lessonTab) isDeck() bool {
	builtIn := slices.ContainsFunc(s.shelf, func(e entry) bool { return e.deck && e.Name == s.spec.Problem })
	unmarkedFile := s.spec.Text != "" && !slices.ContainsFunc(s.lesson.Pages, lesson.Page.Marked)
	return s.spec.Problem == myDeck || builtIn || unmarkedFile
}

func (s *lessonTab) deck() lesson.Deck { return lesson.ReadDeck(s.shell.Settings().Deck) }

func (s *lessonTab) decks(c *ui.Column) {
	c.Section("Decks, for a lecture")
	c.Remark("Open one and press Present. In any tab, File → Add to deck makes the scene a page of your own.")

	var chips []ui.Item
	for _, e := range s.shelf {
		if e.deck {
			chips = append(chips, ui.Item{Label: e.Title, Tip: e.About, Do: func() { s.openAt(e.Name, 0) }})
		}
	}
	c.Chips(append(chips, ui.Item{Label: "My deck", Do: s.openMyDeck})...)
}

func (s *lessonTab) openMyDeck() {
	s.openAt(myDeck, 0)
	if s.atContents() { // it has no pages yet
		s.editPages()
	}
}

func (s *lessonTab) deckButton() ui.Item {
	if s.spec.Problem == myDeck {
		return ui.Item{Label: "Edit pages…", Tip: "Reorder, reword, add and remove them.", Do: s.editPages}
	}
	return ui.Item{Label: "Add to my deck", Tip: "Copies all these pages to the end of your own deck, where you can change them.", Do: func() {
		d := s.deck()
		first := len(d.Pages)
		for _, p := range s.lesson.Pages {
			d.Pages = append(d.Pages, p.Source)
		}
		s.shell.Report(s.changeDeck(d, first))
	}}
}

// changeDeck makes one step of undo, and turns to a page.
func (s *lessonTab) changeDeck(d lesson.Deck, page int) error {
	if _, err := d.Lesson(); err != nil && len(d.Pages) > 0 {
		return err
	}
	s.history.Record()
	s.putDeck(d.String(), page)
	return nil
}

func (s *lessonTab) putDeck(text string, page int) {
	s.shell.Settings().Deck, s.edited = text, text
	s.shell.Changed()
	s.openAt(myDeck, page)
}

func (s *lessonTab) editPages() {
	u := s.shell.UI()
	body := func(c *ui.Column) {
		d := s.deck()
		if len(d.Pages) == 0 {
			c.Remark("It has no pages yet. In any tab, File → Add to deck adds the scene as it stands.")
		}
		for i := range d.Pages {
			s.pageRow(c, d, i)
		}
	}

	u.OpenDialog("My deck", 520, body, func() []ui.Item {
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
