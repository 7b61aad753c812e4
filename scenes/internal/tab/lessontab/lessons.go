// Package lessontab is the Lessons tab: a page beside another tab, which is its own and not the window's.
package lessontab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

type lessonTab struct {
	shell    tab.Shell
	kinds    []tab.Kind
	spec     lab.Spec
	lesson   lesson.Lesson
	page     int
	tab.Tab                   // the page's
	original lab.Spec         // before any edit
	visited  map[string]visit // by page, so that turning a page loses nothing
	history  *tab.History     // the page's tab has its own

	working *host.Job[workedPage]
	worked  workedPage
	judging *host.Job[string] // why not, or ""

	typed, feedback string
	answered        bool // rightly, on this visit
	fresh           bool // the reply has not been scrolled to yet
}

type visit struct {
	scene    tab.Tab
	original lab.Spec
}

type workedPage struct {
	*lesson.Sheet
	err error
}

// Kind describes the tab to the window. A page can show any of some others.
func Kind(shown []tab.Kind) tab.Kind {
	return tab.Kind{Info: lab.Info{Name: "lessons"}, Group: "Lessons", First: "agents", Keys: tab.DrawKeys(), New: func(shell tab.Shell) tab.Tab {
		return &lessonTab{shell: shell, kinds: shown, visited: map[string]visit{}, history: &tab.History{}}
	}}
}

// Shown returns the tab beside the page.
func (s *lessonTab) Shown() tab.Tab { return s.Tab }

func (s *lessonTab) History() *tab.History { return s.history }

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

func (s *lessonTab) Open(spec lab.Spec) error {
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

func (s *lessonTab) turn(spec lab.Spec, l lesson.Lesson, page int) error {
	p := l.Pages[page]
	key := progressKey(l, p) + lab.Demo(p.Spec)
	v := s.visited[key]
	if v.scene == nil || len(v.scene.History().Past) == 0 && v.scene.Save().Text == v.original.Text {
		inner, err := s.sceneFor(p)
		if err != nil {
			return textfile.File{Name: spec.Problem}.Errorf(p.Line, 0, "%w", err)
		}
		v = visit{inner, inner.Save()}
	}
	s.Close()
	s.visited[key] = v
	*s = lessonTab{
		shell:    s.shell,
		kinds:    s.kinds,
		spec:     lab.Spec{Problem: spec.Problem, Text: spec.Text},
		lesson:   l,
		page:     page,
		Tab:      v.scene,
		original: v.original,
		visited:  s.visited,
		history:  s.history,
	}
	engine := s.shell.Lab()
	s.working = host.Begin(func(ctx context.Context) workedPage {
		sheet, err := p.Work(ctx, engine)
		return workedPage{&sheet, err}
	})
	s.shell.UI().ScrollToTop("lessons")
	return nil
}

func (s *lessonTab) sceneFor(p lesson.Page) (tab.Tab, error) {
	kind, err := lab.Find(s.kinds, "scene for a page", p.Spec.Scene)
	if err != nil {
		return nil, err
	}
	inner := kind.New(s.shell)
	if err := inner.Open(p.Spec); err != nil {
		return nil, err
	}
	inner.Controls().Playing = false
	return inner, nil
}

func (s *lessonTab) goTo(page int) { s.shell.Report(s.turn(s.spec, s.lesson, page)) }

func (s *lessonTab) Save() lab.Spec {
	spec := s.spec
	spec.Step = s.page + 1
	return spec
}

func (s *lessonTab) Close() {
	s.working.Abandon()
	s.judging.Abandon()
	tab.Close(s.Tab)
}

func progressKey(l lesson.Lesson, p lesson.Page) string { return l.Title + ": " + p.Title }

func (s *lessonTab) passed(l lesson.Lesson, p lesson.Page) bool {
	return s.shell.Settings().Passed[progressKey(l, p)]
}

func (s *lessonTab) current() lesson.Page { return s.lesson.Pages[s.page] }

func (s *lessonTab) mark(right bool, reason string) {
	s.answered, s.feedback, s.fresh = right, reason, s.current().Ask != ""
	if right {
		s.shell.Settings().Passed[progressKey(s.lesson, s.current())] = true
		s.shell.Changed()
	}
}

func (s *lessonTab) Update() {
	u := s.shell.UI()
	if worked, ready := s.working.Take(u); ready {
		s.working, s.worked = nil, worked
		if worked.Ask == "" {
			s.mark(true, "")
		}
	}
	if reason, ready := s.judging.Take(u); ready {
		s.judging = nil
		s.mark(reason == "", reason)
	}
	s.Tab.Update()
	if c, ok := s.Tab.(tab.Concealer); ok {
		c.Conceal(s.current().Mystery() && !s.answered, !s.answered)
	}
}

func (s *lessonTab) Tools() (left, right []ui.Item) {
	left, _ = s.Tab.Tools()
	if !s.current().Task() || len(left) < 2 {
		left = nil
	}
	right = []ui.Item{{Label: "Lesson: " + s.lesson.Title, Menu: s.contents}}
	if undo := s.Tab.History().Buttons()[0]; !undo.Disabled {
		right = append(right, undo)
	}
	return left, append(right, ui.Item{Label: "Reset", Tip: "Put this page's scene back as it was.", Do: func() {
		s.shell.Report(s.Tab.Open(s.current().Spec))
		s.Controls().Playing, s.feedback = false, ""
	}}, ui.Item{Label: "Open", Do: s.shell.AskOpen})
}

func (s *lessonTab) contents() (items []ui.Item) {
	for i, b := range lab.Builtins("lessons") {
		l, _ := lesson.Parse(b.File) // a test reads them all
		done := len(slices.DeleteFunc(slices.Clone(l.Pages), func(p lesson.Page) bool { return !s.passed(l, p) }))
		items = append(items, ui.Item{Label: fmt.Sprintf("%d. %s  (%d of %d done)", i+1, b.Title, done, len(l.Pages)), Tip: b.About,
			On: b.Name == s.spec.Problem, Do: func() { s.shell.Report(s.Open(lab.Spec{Problem: b.Name})) }})
	}
	return items
}

func (s *lessonTab) Caption() tab.Caption {
	c := s.Tab.Caption()
	if !s.current().Task() && !s.answered && !strings.HasPrefix(c.Hint, "Cells") {
		c.Hint = "" // it would invite an edit
	}
	return c
}

func (s *lessonTab) Actions() []ui.Item {
	next := ui.Item{Label: "Next", On: s.answered, Do: func() { s.goTo(s.page + 1) }}
	if all := lab.Names(lab.Builtins("lessons")); s.page+1 == len(s.lesson.Pages) {
		i := slices.Index(all, cmp.Or(s.spec.Text, s.spec.Problem))
		next.Label, next.Do = "Next lesson", func() { s.shell.Report(s.Open(lab.Spec{Problem: all[i+1], Step: 1})) }
		if i < 0 || i+1 == len(all) {
			next = ui.Item{Label: "All lessons", On: s.answered, Menu: s.contents}
		}
	}
	return []ui.Item{{Label: "Back", Disabled: s.page == 0, Do: func() { s.goTo(s.page - 1) }}, next}
}
