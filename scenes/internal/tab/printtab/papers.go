package printtab

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"searchlab/game/assignment"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/worksheet"
)

// papers are a sheet and its key. They are made together, so that they always agree.
type papers struct {
	name       string
	format     tab.Format // its Name and Ext, and a Note if it is not the usual one
	sheet, key []byte

	sheetIsSaved, keyIsSaved bool
}

// Unsaved warns of a sheet that has no key yet, since nothing that is kept could make that key again.
func (s *printer) Unsaved() string {
	if s.last == nil || !s.last.sheetIsSaved || s.last.keyIsSaved {
		return ""
	}
	return "You have saved some questions, but not their answer key. If you go on, the key is lost."
}

// makePapers saves a new sheet and its key. It asks first if that would lose the last key.
func (s *printer) makePapers(name string, options worksheet.Options) {
	u, warning := s.shell.UI(), s.Unsaved()
	if warning == "" {
		s.replacePapers(name, options)
		return
	}

	goOn := ui.Item{Label: "Go on", Do: func() {
		u.Close()
		s.replacePapers(name, options)
	}}
	saveKey := s.keyButton("Save that key")
	body := func(c *ui.Column) { c.Remark(warning) }
	u.OpenDialog("Lose the last key?", 440, body, func() []ui.Item { return []ui.Item{goOn, saveKey} })
}

// replacePapers asks where to save a new sheet, and then where to save its key.
func (s *printer) replacePapers(name string, options worksheet.Options) {
	options.Title = s.title
	options.Search = s.search
	options.Seed = assignment.RandomSeed()
	options.Course = s.settings.Course
	if strings.TrimSpace(s.title) != "" {
		name = textfile.SafeName(s.title)
	}

	s.shell.Wait("Making the questions", func(ctx context.Context, _ func(float64)) func() {
		made, err := s.papersOf(name, options)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return func() { s.shell.Report(err) }
		}
		return func() {
			s.last = made
			s.askSaveSheet()
		}
	})
}

// papersOf makes PDFs, or web pages if a PDF could not show every letter.
func (s *printer) papersOf(name string, options worksheet.Options) (*papers, error) {
	sheet, err := worksheet.New(s.shell.Lab(), options)
	if err != nil {
		return nil, err
	}

	made := &papers{name: name, format: tab.Format{Name: "PDF", Ext: ".pdf"}}
	err = made.write(sheet.PDF)
	if missing, is := errors.AsType[*canvas.MissingLetter](err); is {
		why := missing.Error() + ". So you get web pages in place of PDFs. Print them from your browser."
		made.format = tab.Format{Name: "Web page", Ext: ".html", Note: why}
		err = made.write(sheet.HTML)
	}
	return made, err
}

func (p *papers) write(document func(key bool) ([]byte, error)) (err error) {
	if p.sheet, err = document(false); err != nil {
		return err
	}
	p.key, err = document(true)
	return err
}

// file offers the sheet or the key, with a note that says which it is.
func (p *papers) file(data []byte, note string) tab.Format {
	format := p.format
	format.Note = strings.TrimSpace(note + " " + format.Note)
	format.Write = func(context.Context, func(float64)) ([]byte, error) { return data, nil }
	return format
}

func (s *printer) askSaveSheet() {
	p := s.last
	format := p.file(p.sheet, "This file holds the questions. You will save their answer key next.")
	format.Saved = func() {
		p.sheetIsSaved = true
		if s.shell.InBrowser() { // it may block, in silence, a second download that no click asked for
			s.offerKey()
		} else {
			s.askSaveKey()
		}
	}
	s.shell.AskSave(p.name+format.Ext, []tab.Format{format}, 0)
}

func (s *printer) offerKey() {
	u := s.shell.UI()
	body := func(c *ui.Column) {
		c.Remark("You have saved the questions. Their answer key is a second file. " + s.last.format.Note)
	}
	u.OpenDialog("Save the answer key", 440, body, func() []ui.Item { return []ui.Item{s.keyButton("Save")} })
}

// keyButton is for a dialog, which it closes.
func (s *printer) keyButton(label string) ui.Item {
	return ui.Item{Label: label, On: true, Do: func() {
		s.shell.UI().Close()
		s.askSaveKey()
	}}
}

func (s *printer) askSaveKey() {
	p := s.last
	format := p.file(p.key, "This file is the answer key. Keep it from your students.")
	format.Saved = func() { p.keyIsSaved = true }
	s.shell.AskSave(p.name+"-key"+format.Ext, []tab.Format{format}, 0)
}
