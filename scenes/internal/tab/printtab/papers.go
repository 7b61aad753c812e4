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
}

// makePapers asks where to save a new key, and then its sheet. The key is first because nothing that is kept
// could make it again. So however the work is cut short, nobody has questions without their answers.
func (s *printer) makePapers(name string, options worksheet.Options) {
	options.Title = s.title
	options.Only = s.fresh.Only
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
			s.askSaveKey()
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

func (s *printer) askSaveKey() {
	p := s.last
	format := p.file(p.key, "This file is the answer key. Keep it from your students. The questions come next.")
	format.Saved = s.goOnToSheet
	s.shell.AskSave(p.name+"-key"+format.Ext, []tab.Format{format}, 0)
}

// goOnToSheet waits for a click in a browser, which may block in silence a download that no click asked for.
func (s *printer) goOnToSheet() {
	if !s.shell.InBrowser() {
		s.askSaveSheet()
		return
	}

	u := s.shell.UI()
	body := func(c *ui.Column) {
		c.Remark("You have saved the answer key. The questions are a second file. " + s.last.format.Note)
	}
	save := ui.Item{Label: "Save", On: true, Do: func() {
		u.Close()
		s.askSaveSheet()
	}}
	u.OpenDialog("Save the questions", 440, body, func() []ui.Item { return []ui.Item{save} })
}

func (s *printer) askSaveSheet() {
	p := s.last
	format := p.file(p.sheet, "This file holds the questions.")
	s.shell.AskSave(p.name+format.Ext, []tab.Format{format}, 0)
}
