package lessontab

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// Page draws the reading column, or the contents.
func (s *lessonTab) Page(r canvas.Rect) (rest canvas.Rect) {
	u := s.shell.UI()
	if s.atContents() {
		s.contents(r)
		return canvas.Rect{}
	}
	column, margin := r.Centre().Around(min(r.W, 700), r.H), min(r.W/60, 20)
	bar := 32 + 1.6*margin
	if u.Narrow() {
		margin, bar = 10, 40
	}
	if s.current().Spec.Scene != "" && !u.Narrow() {
		column, rest = r.CutLeft(min(max(r.W*0.37, 290), 480)), r
		rest.CutLeft(margin * 0.8)
	}
	u.Fill(column, 12, u.Panel)
	s.header(column.CutTop(bar).Inset(margin*0.8, 0))
	s.footer(column.CutBottom(bar).Inset(margin, 0))
	size := 15.0
	if column.W > 400 && column.H > 560 {
		size = 16.5
	} else if u.Narrow() {
		size = 13
	}
	u.Scroll("page", column, margin, func(c *ui.Column) {
		c.Prose(canvas.Font(size*1.5, c.Text).In(canvas.Bold), s.current().Title)
		s.text(c, size)
		if s.worked.Sheet != nil && s.worked.err == nil && s.current().Ask != "" {
			s.question(c, size)
		}
	})
	return rest
}

func (s *lessonTab) header(r canvas.Rect) {
	u, title := s.shell.UI(), s.lesson.Title
	u.Row(r.CutLeft(96), canvas.Left, ui.Item{Label: "Contents", Do: func() { s.open(config.Spec{}) }})
	if i := slices.IndexFunc(s.shelf, func(e entry) bool { return e.Name == s.spec.Problem && !e.deck }); i >= 0 {
		title = fmt.Sprint(i+1, " · ", title)
	}
	if n := len(s.lesson.Pages); n > 8 || s.isDeck() || u.Narrow() {
		u.Write(r.CutRight(70), canvas.Right, canvas.Font(canvas.LabelText, u.Dim), fmt.Sprint(s.page+1, " of ", n))
	} else if n > 1 {
		dots := r.CutRight(17 * float64(n))
		for i := range n {
			dot := dots.CutLeft(17)
			s.dot(dot.Centre(), s.passed(s.lesson, s.lesson.Pages[i]), i == s.page)
			if u.Click(dot) {
				u.Later(func() { s.Turn(i - s.page) })
			}
		}
	}
	u.Write(r, canvas.Left, canvas.Font(canvas.BodyText, u.Dim), title)
}

// dot is filled once its page is done, and ringed while it is on show.
func (s *lessonTab) dot(at canvas.Point, done, current bool) {
	u := s.shell.UI()
	if done {
		u.Disc(at, 4.5, u.Goal)
	} else {
		u.Ring(at, 4.5, 1.3, u.Dim)
	}
	if current {
		u.Ring(at, 7.5, 2, u.Accent)
	}
}

func (s *lessonTab) footer(r canvas.Rect) {
	u := s.shell.UI()
	left := []ui.Item{{Label: "Back", Disabled: s.page == 0, Do: func() { s.Turn(-1) }}}
	next := ui.Item{Label: "Next", On: s.answered, Do: func() { s.Turn(+1) }}
	i := slices.IndexFunc(s.shelf, func(e entry) bool { return e.Name == s.spec.Problem })
	switch last := s.page+1 == len(s.lesson.Pages); {
	case s.spec.Problem == practice:
		left, next.Do = nil, func() { s.practise(s.spec.Algo) }
	case last && i >= 0 && i+1 < len(s.shelf) && !s.shelf[i+1].deck:
		next.Label, next.Do = "Next lesson", func() {
			s.open(config.Spec{
				Source:   config.Source{Problem: s.shelf[i+1].Name},
				Progress: config.Progress{Step: 1},
			})
		}
	case last:
		next.Label, next.Do = "Finish", func() { s.open(config.Spec{}) }
	}
	if s.current().Ask != "" && !s.answered {
		left = append(left, ui.Item{Label: "Show me", Do: func() { s.Reveal() }})
	}
	if s.isDeck() {
		left = append(left, s.deckButton())
	}
	u.Row(r.CutRight(u.RowWidth([]ui.Item{next})), canvas.Right, next)
	u.Row(r, canvas.Left, u.Overflow(left, r.W)...)
}

// text writes the page's paragraphs and its formula.
func (s *lessonTab) text(c *ui.Column, size float64) {
	sheet, seen := s.worked.Sheet, map[string]bool{}
	if err := s.worked.err; err != nil {
		c.Prose(canvas.Font(size, c.Pruned), textfile.File{Name: s.spec.Problem}.Errorf(sheet.Line, 0, "%w", err).Error())
	}
	if sheet == nil || s.worked.err != nil {
		return
	}
	for paragraph := range strings.SplitSeq(sheet.Text, "\n") {
		outer := c.Rest
		if item, listed := strings.CutPrefix(paragraph, "- "); listed {
			c.Disc(canvas.Pt(outer.X+size*0.3, outer.Y+size*0.76), size*0.16, c.Accent)
			c.Rest.X, c.Rest.W, paragraph = outer.X+size*1.1, outer.W-size*1.1, item
		}
		c.Reading(canvas.Font(size, c.Text), paragraph, lesson.Terms(paragraph, seen))
		c.Rest.X, c.Rest.W = outer.X, outer.W
	}
	if sheet.Formula != "" {
		box := c.Take(size * 2.9)
		c.Fill(box, 10, canvas.Mix(c.Background, c.Chip, 0.3))
		c.Formula(box.Inset(12, 0), canvas.Centre, canvas.Font(size*1.3, c.Text), sheet.Formula)
		c.Take(size * 0.8)
	}
}

func (s *lessonTab) Slide() tab.Slide {
	if s.atContents() {
		return tab.Slide{Title: "Lessons", Text: func(c *ui.Column, size float64) {
			c.Reading(canvas.Font(size, c.Text), "Open a deck or a lesson to present it. Press Esc to choose one.", nil)
		}}
	}
	p := s.current()
	return tab.Slide{Title: p.Title, Page: s.page + 1, Pages: len(s.lesson.Pages), HasScene: p.Spec.Scene != "", FirstStep: max(p.Spec.Step, 0),
		Bare: s.hidesPanel() || p.Spec.Scene == "arcade", Text: func(c *ui.Column, size float64) {
			if sheet := s.worked.Sheet; sheet == nil || sheet.Ask == "" || !s.answered {
				s.text(c, size)
			}
			if sheet := s.worked.Sheet; sheet != nil && sheet.Ask != "" {
				c.Reading(canvas.Font(size, c.Accent), sheet.Ask, nil)
				s.reply(c, size)
			}
		}}
}
