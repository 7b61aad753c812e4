package lessontab

import (
	"fmt"
	"slices"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/ui"
)

// An entry is a built-in lesson or deck.
type entry struct {
	lab.Builtin
	lesson lesson.Lesson
	deck   bool
}

func builtins() (list []entry) {
	for _, folder := range []string{"lessons", "decks"} {
		for _, b := range lab.Builtins(folder) {
			l, _ := lesson.Parse(b.File) // a test reads them all
			list = append(list, entry{b, l, folder == "decks"})
		}
	}
	return list
}

// begin opens a lesson at its first page.
func (s *lessonTab) begin(e entry) {
	first := config.Progress{Step: e.lesson.LinkNumber(0)}
	s.open(config.Spec{Source: config.Source{Problem: e.Name}, Progress: first})
}

func (s *lessonTab) contents(r canvas.Rect) {
	u := s.shell.UI()
	extras := func(c *ui.Column) {
		s.skills(c)
		c.Take(14)
		s.decks(c)
	}
	if u.Narrow() {
		u.Fill(r, 12, u.Panel)
		u.Scroll("contents", r.Inset(0, 6), 10, func(c *ui.Column) { s.course(c); extras(c) })
		return
	}
	side := r.CutRight(min(r.W*0.34, 340))
	r.CutRight(12)
	u.Fill(r, 12, u.Panel)
	u.Scroll("contents", r.Inset(0, 12), 18, s.course)
	u.Fill(side, 12, u.Panel)
	u.Scroll("practice and decks", side.Inset(0, 12), 16, extras)
}

// course lists the lessons, under a heading that counts the pages done.
func (s *lessonTab) course(c *ui.Column) {
	heading := c.Take(44)
	lessons := slices.DeleteFunc(slices.Clone(s.shelf), func(e entry) bool { return e.deck })
	next := slices.IndexFunc(lessons, func(e entry) bool { return s.firstUnpassed(e.lesson) >= 0 })

	done, all := 0, 0
	for i, e := range lessons {
		done += s.lessonRow(c, e, i+1, i == next)
		all += len(e.lesson.Pages)
	}

	title := canvas.Font(canvas.TitleText, c.Text).In(canvas.Bold)
	heading.CutLeft(c.Write(heading, canvas.Left, title, "A course in search") + canvas.WideGap)
	progress := fmt.Sprintf("%d of %d", done, all)
	if !c.Narrow() {
		progress += " pages done"
	}
	c.Squeeze(heading, canvas.Right, canvas.Font(canvas.BodyText, c.Dim), progress)
}

// lessonRow draws one line of the contents, and returns how many of its pages are done.
func (s *lessonTab) lessonRow(c *ui.Column, e entry, number int, isNext bool) (done int) {
	const dotWidth, mostDots, titleWidth, roomForAbout = 12, 9, 165, 245
	fitting := (c.Screen.H - 160) / 15 // the height at which every lesson is in view
	row := c.Take(c.Target(min(max(fitting, 30), 44)))
	if isNext {
		c.Outline(row.Inset(0, 1), canvas.ButtonCorner, 1.5, c.Accent)
	}
	if c.Hover(row) {
		c.Fill(row.Inset(2, 3), canvas.ButtonCorner, c.Chip)
	}
	if c.Activated(e.Name, row, canvas.ButtonCorner) {
		c.Later(func() { s.open(config.Spec{Source: config.Source{Problem: e.Name}}) })
	}

	row = row.Inset(10, 0)
	dots := row.CutRight(mostDots * dotWidth)
	for _, p := range e.lesson.Pages {
		passed := s.passed(e.lesson, p)
		if passed {
			done++
		}
		s.dot(dots.CutLeft(dotWidth).Centre(), passed, false)
	}

	dim := canvas.Font(canvas.BodyText, c.Dim)
	c.Write(row.CutLeft(30), canvas.Left, dim, fmt.Sprint(number))
	bold := canvas.Font(canvas.CaptionText, c.Text).In(canvas.Bold)
	c.Squeeze(row.CutLeft(titleWidth), canvas.Left, bold, e.Title)
	if row.W > roomForAbout {
		c.Squeeze(row.Inset(6, 0), canvas.Left, canvas.Font(canvas.LabelText, c.Dim), e.About)
	}
	return done
}
