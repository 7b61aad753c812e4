// Package lessontab is the Lessons tab: the contents, and pages of lessons, practice and decks.
// The scene beside a page is another tab, which is the page's own and not the window's.
package lessontab

import (
	"context"
	"slices"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
)

type lessonTab struct {
	shell   tab.Shell
	kinds   []tab.Kind
	visited map[string]visit // by page, so that turning a page loses nothing
	history *tab.History     // of the user's deck; the page's scene has its own
	shelf   []entry
	edited  string // the deck as the last step of that history left it

	spec   config.Spec
	lesson lesson.Lesson // has no pages at the contents
	page   int
	visit
	attempt
}

type visit struct {
	tab.Tab              // the page's scene
	original config.Spec // before any edit
}

// An attempt is what has happened on this visit to a page.
type attempt struct {
	working *host.Job[workedPage]
	worked  workedPage
	judging *host.Job[string] // why not, or ""

	typed, feedback string
	ticked          map[int]bool
	answered        bool // so the answer is on show
	right, tried    bool
	fresh           bool // the reply has not been scrolled to yet
}

type workedPage struct {
	*lesson.Sheet
	err error
}

// The names of what is neither built in nor a file.
const myDeck, practice = "my-deck", "practice"

// Kind describes the tab to the window. A page can show any of some others.
func Kind(shown []tab.Kind) tab.Kind {
	return tab.Kind{Info: words.Info{Name: "lessons"}, Group: "Lessons", Files: tab.Files{Owns: lesson.Is}, Keys: tab.DrawKeys(), New: func(shell tab.Shell) tab.Tab {
		s := &lessonTab{shell: shell, kinds: shown, visited: map[string]visit{}, shelf: builtins(), visit: visit{Tab: newBlank()}}
		s.history = tab.NewHistory(s, func() func() {
			deck := shell.Settings().Deck
			return func() { s.putDeck(deck, s.page) }
		})
		return s
	}}
}

// Shown returns the tab beside the page.
func (s *lessonTab) Shown() tab.Tab        { return s.Tab }
func (s *lessonTab) History() *tab.History { return s.history }
func (s *lessonTab) current() lesson.Page  { return s.lesson.Pages[s.page] }
func (s *lessonTab) atContents() bool      { return s.lesson.Pages == nil }

func (s *lessonTab) file(spec config.Spec) (textfile.File, error) {
	switch {
	case spec.Text != "" || spec.Problem == "":
		return textfile.File{Name: spec.Problem, Text: spec.Text}, nil
	case spec.Problem == myDeck:
		return textfile.File{Name: myDeck, Text: s.shell.Settings().Deck}, nil
	case spec.Problem == practice:
		return s.practiceFile(spec), nil
	}
	e, err := words.Find(s.shelf, "lesson", spec.Problem)
	return e.File, err
}

func (s *lessonTab) Open(spec config.Spec) error {
	f, err := s.file(spec)
	if err != nil {
		return err
	} else if f.Text == "" {
		s.Close()
		s.spec, s.lesson, s.page, s.visit, s.attempt = config.Spec{}, lesson.Lesson{}, 0, visit{Tab: newBlank()}, attempt{}
		return nil
	}
	l, err := lesson.Parse(f)
	if err != nil {
		return err
	}
	if spec.Problem == practice { // its seed alone would give another question once the scores have moved
		spec.Text = f.Text
	}
	page := min(spec.Step, len(l.Pages)) - 1
	if page < 0 { // go on from where the student left off
		page = max(slices.IndexFunc(l.Pages, func(p lesson.Page) bool { return !s.passed(l, p) }), 0)
	}
	if err := s.turn(spec, l, page); err != nil {
		return err
	}
	return s.restore(spec)
}

func (s *lessonTab) open(spec config.Spec) { s.shell.Report(s.Open(spec)) }

func (s *lessonTab) turn(spec config.Spec, l lesson.Lesson, page int) error {
	p := l.Pages[page]
	key := l.Title + p.Source
	v := s.visited[key]
	steppedBack := s.shell.Presenting() && page == s.page-1 // a clicker finds the page as it left it
	if v.Tab == nil || !steppedBack && len(v.History().Past) == 0 && v.Save().Text == v.original.Text && v.Save().Picks == nil {
		scene, err := s.sceneFor(p)
		if err != nil {
			return textfile.File{Name: spec.Problem}.Errorf(p.Line, 0, "%w", err)
		}
		v = visit{scene, scene.Save()}
	}
	s.Close()
	if spec.Problem != practice {
		s.visited[key] = v
	}
	s.spec, s.lesson, s.page, s.visit = config.Spec{
		Source:  config.Source{Problem: spec.Problem, Text: spec.Text},
		Search:  config.Search{Algo: spec.Algo},
		Players: config.Players{Seed: spec.Seed},
	}, l, page, v
	s.attempt = attempt{ticked: map[int]bool{}, answered: p.Marked() && s.passed(l, p) && !s.shell.Presenting()}
	engine := s.shell.Lab()
	s.working = host.Begin(func(ctx context.Context) workedPage {
		sheet, err := p.Work(ctx, engine)
		return workedPage{&sheet, err}
	})
	s.shell.UI().ScrollToTop("page")
	return nil
}

func (s *lessonTab) sceneFor(p lesson.Page) (tab.Tab, error) {
	if p.Spec.Scene == "" {
		return newBlank(), nil
	}
	kind, err := words.Find(s.kinds, "scene for a page", p.Spec.Scene)
	if err != nil {
		return nil, err
	}
	scene := kind.New(s.shell)
	if err := scene.Open(p.Spec); err != nil {
		return nil, err
	}
	scene.Controls().Playing = false
	return scene, nil
}

func (s *lessonTab) Turn(by int) bool {
	page := s.page + by
	if page < 0 || page >= len(s.lesson.Pages) {
		return false
	}
	s.shell.Report(s.turn(s.spec, s.lesson, page))
	return true
}

func (s *lessonTab) AskSave() {
	f, _ := s.file(s.spec)
	if f.Text != "" {
		s.shell.AskSave(s.spec.Problem, []tab.Format{tab.TextFormat("Lesson", ".lesson", "It holds every page and its scene.", lesson.WithoutFolders(f.Text))}, 0)
	} else {
		s.shell.Say("Open a lesson or a deck to save it.")
	}
}

func (s *lessonTab) Close() {
	s.working.Abandon()
	s.judging.Abandon()
	tab.Close(s.Tab)
}

func (s *lessonTab) passed(l lesson.Lesson, p lesson.Page) bool {
	passed := s.shell.Settings().Passed
	return passed[l.Title+": "+p.Title] || l.Was != "" && passed[l.Was+": "+p.Title]
}

func (s *lessonTab) mark(right bool, reason string) {
	if s.spec.Problem == practice {
		s.score(right)
	} else if right && !s.isDeck() {
		s.shell.Settings().Passed[s.lesson.Title+": "+s.current().Title] = true
	}
	s.answered, s.right, s.feedback, s.tried, s.fresh = right, right, reason, true, s.current().Marked()
	s.shell.Changed()
}

// Reveal gives up on the question.
func (s *lessonTab) Reveal() bool {
	if s.atContents() || s.answered || s.current().Ask == "" {
		return false
	}
	s.mark(false, "")
	s.answered = true
	return true
}

func (s *lessonTab) Update() {
	u := s.shell.UI()
	if s.edited != s.shell.Settings().Deck { // an undo would drop the pages that other tabs have added
		s.history.Past, s.edited = nil, s.shell.Settings().Deck
	}
	if s.atContents() {
		return
	}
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
	if s.spec.Problem == practice && s.Controls().At > max(s.current().Spec.Step, 0) { // the run gives the answer away
		s.Reveal()
	}
	if s.current().Task() && len(u.In.Keys) > 0 { // it was about the scene as it was
		s.feedback = ""
	}
	if scene, ok := s.Tab.(tab.Guided); ok {
		p := s.current()
		g := tab.Guide{HideSearch: p.Mystery() && !s.answered, HideOutcome: !s.answered, Locked: !p.Task()}
		if p.AsksNext() && !s.answered && s.worked.Sheet != nil && s.Controls().At == p.Spec.Step {
			g.Answer = s.answerState
		}
		scene.Guide(g)
	}
	s.Tab.Update()
}
