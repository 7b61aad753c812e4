package homeworktab

import (
	"cmp"
	"fmt"
	"slices"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

const studentColumn = "homework"

func leadStyle(u *ui.UI) canvas.Style  { return canvas.Font(canvas.CaptionText, u.Text).In(canvas.Bold) }
func plainStyle(u *ui.UI) canvas.Style { return canvas.Font(canvas.BodyText, u.Text) }
func faultStyle(u *ui.UI) canvas.Style { return canvas.Font(canvas.BodyText, u.Pruned) }

// sentenceOf returns "" for no error.
func sentenceOf(err error) string {
	if err == nil {
		return ""
	}
	return words.Sentence(err.Error()) + "."
}

func (s *student) Stage(screen canvas.Rect) {
	u := s.shell.UI()
	r := gamekit.Page(u, screen, "")
	s.heading().Draw(u, &r)

	switch {
	case s.homework == nil:
		gamekit.Form(u, studentColumn, narrowed(r), s.drawWelcome)
	case s.asksID:
		s.drawIDPage(narrowed(r))
	case s.isHandingIn():
		s.drawHandIn(narrowed(r))
	default:
		s.drawQuestion(r)
	}
	s.roomSeen = screen.H
}

// narrowed keeps the lines of a page with no picture short enough to read.
func narrowed(r canvas.Rect) canvas.Rect {
	const widest = 660
	return r.Centre().Around(min(r.W, widest), r.H)
}

func (s *student) heading() gamekit.Heading {
	goHome := func() { s.shell.Report(s.shell.Show(config.Spec{Scene: gamekit.HomeScene})) }
	h := gamekit.Heading{Button: ui.Item{Label: "← Home", Do: goHome}, Title: "Homework", Menu: s.menu}
	if s.homework != nil && !s.asksID {
		h.Title = s.homework.Title()
		h.Subtitle = "Your ID is " + s.id
	}
	return h
}

func (s *student) menu() (items []ui.Item) {
	if s.homework != nil && !s.asksID {
		items = append(items, s.changeID(), s.removeWork())
	}
	if s.homework != nil {
		items = append(items, ui.Item{
			Label: "Copy link…",
			Tip:   "The link holds the homework, but not your ID or your answers.",
			Do:    func() { s.shell.AskCopyLinkTo(s.homework.Spec(), "The link holds no ID and no answers.") },
		})
	}
	if len(s.shell.Settings().Homework) > 1 {
		items = append(items, ui.Item{Label: "Other homework", Menu: s.keptHomework})
	}
	return append(items, s.shell.Menus()...)
}

// keptHomework offers each assignment that has been opened on this device.
func (s *student) keptHomework() (items []ui.Item) {
	for id, kept := range s.shell.Settings().Homework {
		homework, err := assignment.Parse(textfile.File{Text: kept.File})
		if err != nil {
			continue
		}
		items = append(items, ui.Item{
			Label: homework.Title(),
			Name:  id,
			On:    s.homework != nil && s.homework.ID() == id,
			Do:    func() { s.begin(homework, kept.Student) },
		})
	}

	slices.SortFunc(items, func(a, b ui.Item) int {
		return cmp.Or(cmp.Compare(a.Label, b.Label), cmp.Compare(a.Name, b.Name))
	})
	return items
}

func (s *student) drawWelcome(c *ui.Column) {
	c.Prose(leadStyle(c.UI), "No homework is open.")
	c.Remark("Open the link or the file that your teacher gave you.")
	c.Chips(ui.Item{Label: "Choose a file", On: true, Do: s.shell.AskOpen})
}

// pager returns the buttons at the foot of a question.
func (s *student) pager() []ui.Item {
	next := ui.Item{Label: "Next", Name: "Next", On: true, Do: func() { s.turnTo(s.page + 1) }}
	if s.page == s.homework.Len()-1 {
		next.Label = "Finish"
	}

	place := fmt.Sprintf("%d of %d", s.page+1, s.homework.Len())
	return []ui.Item{
		{Label: "Back", Disabled: s.page == 0, Do: func() { s.turnTo(s.page - 1) }},
		{Label: place, Name: "Questions", Tip: "Go to any question.", Menu: s.pages},
		next,
	}
}

func (s *student) pages() (items []ui.Item) {
	for page, q := range s.questions {
		items = append(items, ui.Item{
			Label: questionName(q),
			Tip:   cmp.Or(s.trimmedAnswer(q), noAnswer),
			On:    page == s.page,
			Do:    func() { s.turnTo(page) },
		})
	}
	return append(items, ui.Item{Label: "Hand in", Do: func() { s.turnTo(s.homework.Len()) }})
}

func questionName(q assignment.Question) string {
	return fmt.Sprintf("Question %d: %s", q.Number, q.Skill.Title())
}
