package scenes

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/ui"
)

// lessonScene shows a page of a lesson beside another scene, which is its own and not a tab's.
type lessonScene struct {
	app      *app
	spec     lab.Spec
	lesson   lesson.Lesson
	page     int
	scene                     // the page's
	original lab.Spec         // before any edit
	visited  map[string]visit // by page, so that turning a page loses nothing
	history  *history         // the page's scene has its own

	working *job[workedPage]
	worked  workedPage
	judging *job[string] // why not, or ""

	typed, feedback string
	answered        bool // rightly, on this visit
	fresh           bool // the reply has not been scrolled to yet
}

type visit struct {
	scene    scene
	original lab.Spec
}

type workedPage struct {
	*lesson.Sheet
	err error
}

func newLessonScene(a *app) scene {
	return &lessonScene{app: a, visited: map[string]visit{}, history: &history{}}
}

func (s *lessonScene) undo() *history { return s.history }

func readLesson(spec lab.Spec) (lesson.Lesson, error) {
	if spec.Text != "" {
		return lesson.Parse(textfile.File{Name: spec.Problem, Text: spec.Text})
	}
	b, err := lab.Find(lab.Builtins("lessons"), "lesson", spec.Problem)
	if err != nil {
		return lesson.Lesson{}, err
	}
	return lesson.Parse(b.File)
}

func (s *lessonScene) open(spec lab.Spec) error {
	l, err := readLesson(spec)
	if err != nil {
		return err
	}
	page := min(spec.Step, len(l.Pages)) - 1
	if page < 0 { // go on from where the student left off
		page = max(slices.IndexFunc(l.Pages, func(p lesson.Page) bool { return !s.passed(l, p) }), 0)
	}
	return s.turn(spec, l, page)
}

func (s *lessonScene) turn(spec lab.Spec, l lesson.Lesson, page int) error {
	p := l.Pages[page]
	key := progressKey(l, p) + lab.Demo(p.Spec)
	v := s.visited[key]
	if v.scene == nil || len(v.scene.undo().past) == 0 && v.scene.save().Text == v.original.Text {
		inner, err := s.sceneFor(p)
		if err != nil {
			return textfile.File{Name: spec.Problem}.Errorf(p.Line, 0, "%w", err)
		}
		v = visit{inner, inner.save()}
	}
	s.close()
	s.visited[key] = v
	*s = lessonScene{
		app:      s.app,
		spec:     lab.Spec{Problem: spec.Problem, Text: spec.Text},
		lesson:   l,
		page:     page,
		scene:    v.scene,
		original: v.original,
		visited:  s.visited,
		history:  s.history,
	}
	engine := s.app.lab
	s.working = begin(func(ctx context.Context) workedPage {
		sheet, err := p.Work(ctx, engine)
		return workedPage{&sheet, err}
	})
	s.app.ui.ScrollToTop("lessons")
	return nil
}

func (s *lessonScene) sceneFor(p lesson.Page) (scene, error) {
	kind, err := lab.Find(s.app.kinds[:len(s.app.kinds)-1], "scene for a page", p.Spec.Scene)
	if err != nil {
		return nil, err
	}
	inner := kind.make(s.app)
	if err := inner.open(p.Spec); err != nil {
		return nil, err
	}
	inner.controls().playing = false
	return inner, nil
}

func (s *lessonScene) goTo(page int) { s.app.report(s.turn(s.spec, s.lesson, page)) }

func (s *lessonScene) save() lab.Spec {
	spec := s.spec
	spec.Step = s.page + 1
	return spec
}

func (s *lessonScene) close() {
	s.working.abandon()
	s.judging.abandon()
	closeScene(s.scene)
}

func progressKey(l lesson.Lesson, p lesson.Page) string { return l.Title + ": " + p.Title }

func (s *lessonScene) passed(l lesson.Lesson, p lesson.Page) bool {
	return s.app.settings.Passed[progressKey(l, p)]
}

func (s *lessonScene) current() lesson.Page { return s.lesson.Pages[s.page] }

func (s *lessonScene) mark(right bool, reason string) {
	s.answered, s.feedback, s.fresh = right, reason, s.current().Ask != ""
	if right {
		s.app.settings.Passed[progressKey(s.lesson, s.current())] = true
		s.app.changed()
	}
}

// secret reports whether the scene must not say which search it shows.
func (s *lessonScene) secret() bool { return s.current().Mystery() && !s.answered }

func (s *lessonScene) update() {
	u := s.app.ui
	if worked, ready := s.working.take(u); ready {
		s.working, s.worked = nil, worked
		if worked.Ask == "" {
			s.mark(true, "")
		}
	}
	if reason, ready := s.judging.take(u); ready {
		s.judging = nil
		s.mark(reason == "", reason)
	}
	s.scene.update()
	if maze, ok := s.scene.(*mazeScene); ok {
		for _, t := range maze.traces {
			t.Secret = s.secret()
		}
	}
}

func (s *lessonScene) tools() (left, right []ui.Item) {
	left, _ = s.scene.tools()
	if !s.current().Task() || len(left) < 2 {
		left = nil
	}
	right = []ui.Item{{Label: "Lesson: " + s.lesson.Title, Menu: s.contents}}
	if undo := s.scene.undo().buttons()[0]; !undo.Disabled {
		right = append(right, undo)
	}
	return left, append(right, ui.Item{Label: "Reset", Tip: "Put this page's scene back as it was.", Do: func() {
		s.app.report(s.scene.open(s.current().Spec))
		s.controls().playing, s.feedback = false, ""
	}}, ui.Item{Label: "Open", Do: s.app.askOpen})
}

func (s *lessonScene) contents() (items []ui.Item) {
	for i, b := range lab.Builtins("lessons") {
		l, _ := lesson.Parse(b.File) // a test reads them all
		done := len(slices.DeleteFunc(slices.Clone(l.Pages), func(p lesson.Page) bool { return !s.passed(l, p) }))
		items = append(items, ui.Item{Label: fmt.Sprintf("%d. %s  (%d of %d done)", i+1, b.Title, done, len(l.Pages)), Tip: b.About,
			On: b.Name == s.spec.Problem, Do: func() { s.app.report(s.open(lab.Spec{Problem: b.Name})) }})
	}
	return items
}

func (s *lessonScene) caption() caption {
	c := s.scene.caption()
	if !s.current().Task() && !s.answered && !strings.HasPrefix(c.hint, "Cells") {
		c.hint = "" // it would invite an edit
	}
	if _, arcade := s.scene.(*arcadeScene); s.secret() || arcade && !s.answered && s.controls().at == 0 && !s.controls().moving() {
		c.sentence = "Press play to watch. Rewind as often as you like."
	}
	return c
}

func (s *lessonScene) panel(c *ui.Column) {
	sheet, body := s.worked.Sheet, canvas.Font(15, c.Text)
	heading := fmt.Sprintf("Page %d of %d", s.page+1, len(s.lesson.Pages))
	if s.passed(s.lesson, s.current()) {
		heading += ", done"
	}
	c.Section(heading)
	c.Prose(canvas.Font(19, c.Text).In(canvas.Bold), s.current().Title)
	if sheet == nil {
		return
	} else if err := s.worked.err; err != nil {
		c.Prose(canvas.Font(14, c.Pruned), textfile.File{Name: s.spec.Problem}.Errorf(sheet.Line, 0, "%w", err).Error())
		return
	}
	for paragraph := range strings.SplitSeq(sheet.Text, "\n") {
		c.Prose(body, paragraph)
	}
	c.Prose(canvas.Font(15, c.Accent), sheet.Ask)
	if !sheet.Task() && !s.answered && s.scene.save().Text != s.original.Text {
		c.Remark("You have changed the scene. The question is about it as it was: Reset puts it back.")
	}
	if sheet.Ask != "" {
		s.question(c, sheet)
	}
	reply := c.Rest.Y
	if s.answered && sheet.Ask != "" {
		c.Prose(canvas.Font(15, c.Goal), "Right. "+sheet.Then)
	} else {
		c.Prose(canvas.Font(15, c.Pruned), s.feedback)
	}
	if s.fresh {
		s.fresh = false
		c.Reveal(reply)
	}
	// The scene's own panel would give most answers away.
	if s.answered || sheet.Task() {
		c.Fill(c.Take(13).Inset(0, 6), 0, c.Line)
		s.scene.panel(c)
	}
}

func (s *lessonScene) question(c *ui.Column, sheet *lesson.Sheet) {
	answer := func(text string) { s.typed = text; s.mark(sheet.Mark(text)) }
	switch {
	case sheet.Task():
		c.Chips(ui.Item{Label: "Check", On: !s.answered, Disabled: s.judging != nil, Do: func() {
			if maze, ok := s.scene.(*mazeScene); ok && maze.typing.problem != "" {
				s.mark(false, "Not yet: what is in the box is not a heuristic.")
				return
			}
			engine, original, spec := s.app.lab, s.original, s.scene.save()
			s.judging = begin(func(ctx context.Context) string {
				_, reason := sheet.Judge(ctx, engine, original, spec)
				return reason
			})
		}})
	case len(sheet.Choices) > 0:
		var chips []ui.Item
		for _, choice := range sheet.Choices {
			chips = append(chips, ui.Item{Label: choice.Label, On: choice.Label == s.typed, Do: func() { answer(choice.Label) }})
		}
		c.Chips(chips...)
	default:
		row := c.Take(ui.ChipHeight)
		c.Take(8)
		c.Row(row.CutRight(72), canvas.Right, ui.Item{Label: "Check", Do: func() { answer(s.typed) }})
		c.TextField(row, ui.Field{Name: "a number", Value: s.typed, Change: func(text string) { s.typed = text }, Enter: answer})
	}
}

func (s *lessonScene) actions() []ui.Item {
	next := ui.Item{Label: "Next", On: s.answered, Do: func() { s.goTo(s.page + 1) }}
	if all := lab.Names(lab.Builtins("lessons")); s.page+1 == len(s.lesson.Pages) {
		i := slices.Index(all, cmp.Or(s.spec.Text, s.spec.Problem))
		next.Label, next.Do = "Next lesson", func() { s.app.report(s.open(lab.Spec{Problem: all[i+1], Step: 1})) }
		if i < 0 || i+1 == len(all) {
			next = ui.Item{Label: "All lessons", On: s.answered, Menu: s.contents}
		}
	}
	return []ui.Item{{Label: "Back", Disabled: s.page == 0, Do: func() { s.goTo(s.page - 1) }}, next}
}
