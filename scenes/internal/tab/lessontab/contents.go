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

func (s *lessonTab) course(c *ui.Column) {
	done, all, next := 0, 0, -1
	heading := c.Take(44)
	for i, e := range slices.DeleteFunc(slices.Clone(s.shelf), func(e entry) bool { return e.deck }) {
		row := c.Take(c.Target(min(max((c.Screen.H-160)/15, 30), 44)))
		if next < 0 && slices.ContainsFunc(e.lesson.Pages, func(p lesson.Page) bool { return !s.passed(e.lesson, p) }) {
			next = i
			c.Outline(row.Inset(0, 1), 8, 1.5, c.Accent)
		}
		if c.Hover(row) {
			c.Fill(row.Inset(2, 3), 8, c.Chip)
		}
		if c.Activated(e.Name, row, 8) {
			c.Later(func() { s.open(config.Spec{Source: config.Source{Problem: e.Name}}) })
		}
		row = row.Inset(10, 0)
		dots := row.CutRight(6 * 15)
		for _, p := range e.lesson.Pages {
			all++
			if s.passed(e.lesson, p) {
				done++
			}
			s.dot(dots.CutLeft(15).Centre(), s.passed(e.lesson, p), false)
		}
		c.Write(row.CutLeft(30), canvas.Left, canvas.Font(canvas.BodyText, c.Dim), fmt.Sprint(i+1))
		c.Squeeze(row.CutLeft(190), canvas.Left, canvas.Font(canvas.CaptionText, c.Text).In(canvas.Bold), e.Title)
		if row.W > 120 {
			c.Write(row.Inset(6, 0), canvas.Left, canvas.Font(canvas.BodyText, c.Dim), e.About)
		}
	}
	heading.CutLeft(c.Write(heading, canvas.Left, canvas.Font(canvas.TitleText, c.Text).In(canvas.Bold), "A course in search") + 12)
	progress := fmt.Sprintf("%d of %d", done, all)
	if !c.Narrow() {
		progress += " pages done"
	}
	c.Squeeze(heading, canvas.Right, canvas.Font(canvas.BodyText, c.Dim), progress)
}
