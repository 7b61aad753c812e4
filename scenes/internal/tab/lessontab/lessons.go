// Package lessontab is the Lessons tab: the contents, and pages of lessons, practice and decks.
// The scene beside a page is another tab, which is the page's own and not the window's.
package lessontab

import (
	"context"
	"maps"
	"slices"
	"time"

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
	history *tab.History     // of the user's decks; the page's scene has its own
	shelf   []entry
	edited  map[string]string // the decks as the last step of that history left them

	unfinished map[string]config.Spec // the practice questions that were left, by skill; "" is the mix

	spec   config.Spec
	lesson lesson.Lesson // has no pages at the contents
	page   int

	fromGame bool // a level's card opened the lesson
	visit
	attempt
}

// A visit is the scene of one page, with whatever the user has done to it.
type visit struct {
	tab.Tab              // the page's scene
	original config.Spec // before any edit
}

// An attempt is what has happened on this visit to a page.
type attempt struct {
	working *host.Job[workedPage]
	worked  workedPage
	judging *host.Job[judgement]

	workBegan time.Duration // when the latest of those jobs began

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

// A judgement is the verdict on a task.
type judgement struct {
	right  bool
	reason string
}

// practice names the lesson that is made up afresh for each question.
const practice = "practice"

// Kind describes the tab to the window. It makes its pages' scenes from the other kinds.
func Kind(others []tab.Kind) tab.Kind {
	return tab.Kind{
		Info:  words.Info{Name: "lessons"},
		Help:  help(),
		Group: "Lessons",
		Keys:  tab.DrawKeys(),
		New:   func(shell tab.Shell) tab.Tab { return newTab(shell, others) },
		Files: tab.Files{Owns: lesson.Is},
	}
}

func newTab(shell tab.Shell, kinds []tab.Kind) *lessonTab {
	s := &lessonTab{
		shell:      shell,
		kinds:      kinds,
		visited:    map[string]visit{},
		shelf:      builtins(),
		unfinished: map[string]config.Spec{},
		visit:      visit{Tab: newBlank()},
	}
	s.history = tab.NewHistory(s, s.captureDecks)
	return s
}

// Shown returns the tab beside the page.
func (s *lessonTab) Shown() tab.Tab        { return s.Tab }
func (s *lessonTab) History() *tab.History { return s.history }
func (s *lessonTab) current() lesson.Page  { return s.lesson.Pages[s.page] }
func (s *lessonTab) atContents() bool      { return s.lesson.Pages == nil }

// Working reports whether the page is waiting for its facts, or for the verdict on its task.
func (s *lessonTab) Working() bool { return s.working != nil || s.judging != nil }

// file returns the lesson that a Spec holds or names. It has no text if the Spec stands for the contents.
func (s *lessonTab) file(spec config.Spec) (textfile.File, error) {
	switch {
	case spec.Text != "" || spec.Problem == "":
		return textfile.File{Name: spec.Problem, Text: spec.Text}, nil
	case s.isOwnDeck(spec):
		return s.deckFile(spec.Problem), nil
	case spec.Problem == practice:
		return s.practiceFile(spec), nil
	}
	e, err := words.Find(s.shelf, "lesson", spec.Problem)
	return e.File, err
}

// Open turns to the page whose link number is the Spec's Step, or shows the contents if it names no lesson.
func (s *lessonTab) Open(spec config.Spec) error {
	f, err := s.file(spec)
	if err != nil {
		return err
	}
	if f.Text == "" {
		s.showContents()
		return nil
	}
	l, err := lesson.Parse(f)
	if err != nil {
		return err
	}

	if spec.Problem == practice { // its seed alone would give another question once the scores have moved
		spec.Text = f.Text
	}
	if l.Title == lesson.UnnamedDeck && !s.isOwnDeck(spec) {
		l.Was = l.Title
		l.Title = "A shared deck"
	}
	page := l.LinkedPage(spec.Step)
	if page < 0 {
		page = s.pageLeftAt(spec, l)
	}

	if err := s.turn(spec, l, page); err != nil {
		return err
	}
	s.fromGame = spec.Thought
	return s.restore(spec)
}

func (s *lessonTab) showContents() {
	s.setPracticeAside()
	s.Close()
	s.spec = config.Spec{}
	s.lesson = lesson.Lesson{}
	s.page = 0
	s.visit = visit{Tab: newBlank()}
	s.attempt = attempt{}
}

// openAt opens a built-in lesson or the user's deck, at a page counted from 0.
func (s *lessonTab) openAt(name string, page int) {
	s.open(config.Spec{Source: config.Source{Problem: name}, Progress: config.Progress{Step: page + 1}})
}

// pageLeftAt returns the page from which a lecturer or a student goes on.
func (s *lessonTab) pageLeftAt(spec config.Spec, l lesson.Lesson) int {
	if s.isKeptDeck(spec) {
		return max(min(s.shell.Settings().DeckPages[spec.Problem], len(l.Pages)-1), 0)
	}
	return max(s.firstUnpassed(l), 0)
}

// firstUnpassed returns -1 if every page has been passed.
func (s *lessonTab) firstUnpassed(l lesson.Lesson) int {
	return slices.IndexFunc(l.Pages, func(p lesson.Page) bool { return !s.passed(l, p) })
}

func (s *lessonTab) open(spec config.Spec) { s.shell.Report(s.Open(spec)) }

// turn shows a page. Its scene starts afresh, unless there is work in it to come back to.
func (s *lessonTab) turn(spec config.Spec, l lesson.Lesson, page int) error {
	p := l.Pages[page]
	key := l.Title + p.Source
	v := s.visited[key]
	steppedBack := s.shell.Presenting() && page == s.page-1 // a clicker finds the page as it left it
	comesBack := v.Tab != nil && (steppedBack || v.hasWork())
	if !comesBack {
		scene, err := s.sceneFor(p)
		if err != nil {
			return textfile.File{Name: spec.Problem}.Errorf(p.Line, 0, "%w", err)
		}
		v = visit{Tab: scene, original: scene.Save()}
	}

	s.setPracticeAside()
	s.Close()
	if spec.Problem != practice {
		s.visited[key] = v
	}
	s.spec = config.Spec{
		Source:  config.Source{Problem: spec.Problem, Text: spec.Text},
		Search:  config.Search{Algo: spec.Algo},
		Players: config.Players{Seed: spec.Seed},
	}
	s.lesson = l
	s.page = page
	s.visit = v
	s.notePlaceInDeck()

	s.beginAttempt()
	s.shell.UI().ScrollToTop("page")
	return nil
}

// hasWork reports whether the user has edited the scene, changed its heuristic, or searched it by hand.
func (v visit) hasWork() bool {
	if len(v.History().Past) > 0 {
		return true
	}
	now := v.Save()
	isEdited := now.Text != v.original.Text || now.Heuristic != v.original.Heuristic
	return isEdited || !slices.Equal(now.Picks, v.original.Picks)
}

// beginAttempt has the page's facts worked out. A question that has been passed shows its answer at once.
// A task does not, since its scene may no longer be the one that passed.
func (s *lessonTab) beginAttempt() {
	p, engine := s.current(), s.shell.Lab()
	s.attempt = attempt{
		ticked:   map[int]bool{},
		answered: p.Marked() && !p.Task() && s.passed(s.lesson, p) && !s.shell.Presenting(),
	}
	s.workBegan = s.shell.UI().Now
	s.working = host.Begin(func(ctx context.Context) workedPage {
		sheet, err := p.Work(ctx, engine)
		return workedPage{&sheet, err}
	})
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
	f, _ := s.file(s.spec) // it is open, so it can be found
	if f.Text == "" {
		s.shell.Say("Open a lesson or a deck to save it.")
		return
	}

	text := lesson.WithoutFolders(f.Text)
	format := tab.TextFormat("Lesson", ".lesson", "It holds every page and its scene.", text)
	s.shell.AskSave(s.fileName(), []tab.Format{format}, 0)
}

func (s *lessonTab) Close() {
	s.working.Abandon()
	s.judging.Abandon()
	tab.Close(s.Tab)
}

func (s *lessonTab) passed(l lesson.Lesson, p lesson.Page) bool {
	return l.Passed(p, s.shell.Settings().Passed)
}

// mark records a try at the page's question. reason is why it was wrong, or what a task achieved.
func (s *lessonTab) mark(right bool, reason string) {
	if s.spec.Problem == practice {
		s.score(right)
	} else if right && !s.isDeck() {
		s.shell.Settings().Passed[s.lesson.ProgressKey(s.current())] = true
	}

	s.tried = true
	s.answered = right
	s.right = right
	s.feedback = reason
	s.fresh = s.current().Marked()
	s.shell.Changed()
}

// Reveal gives up on the question.
func (s *lessonTab) Reveal() bool {
	if !s.asksQuestion() || s.answered {
		return false
	}
	s.mark(false, "")
	s.answered = true
	return true
}

func (s *lessonTab) Update() {
	if decks := s.shell.Settings().Decks; !maps.Equal(s.edited, decks) {
		s.history.Past = nil // an undo would drop the pages that other tabs have added
		s.edited = decks
	}
	if s.atContents() {
		return
	}
	s.takeResults()

	p := s.current()
	hasPlayed := s.Controls().At > max(p.Spec.Step, 0)
	if s.spec.Problem == practice && hasPlayed { // the run gives the answer away
		s.Reveal()
	}
	if p.Task() && len(s.shell.UI().In.Keys) > 0 { // the feedback was about the scene as it was
		s.feedback = ""
	}

	if scene, ok := s.Tab.(tab.Guided); ok {
		scene.Guide(s.guide())
	}
	s.Tab.Update()
}

// takeResults collects the page's facts and the verdict on its task, when they are ready.
func (s *lessonTab) takeResults() {
	u := s.shell.UI()
	if worked, ready := s.working.Take(u); ready {
		s.working = nil
		s.worked = worked
		if worked.Ask == "" { // to see such a page is to pass it
			s.mark(true, "")
		} else if worked.err == nil && s.isBackAtOwnSolution() {
			s.judge()
		}
	}
	if verdict, ready := s.judging.Take(u); ready {
		s.judging = nil
		s.mark(verdict.right, verdict.reason)
	}
}

// isBackAtOwnSolution reports whether the user has just come back to their work on a task that they passed.
func (s *lessonTab) isBackAtOwnSolution() bool {
	p := s.current()
	isPassedTask := p.Task() && s.passed(s.lesson, p)
	return isPassedTask && !s.tried && !s.shell.Presenting() && s.hasWork()
}

// guide returns what the page asks of its scene just now.
func (s *lessonTab) guide() tab.Guide {
	p := s.current()
	hidden := p.HidesSearch || (p.Mystery() && !s.answered)
	g := tab.Guide{HideSearch: hidden, HideOutcome: !s.answered, Locked: !p.Task()}

	awaitsAnswer := !s.answered && s.worked.Sheet != nil
	if p.AsksNext() && awaitsAnswer && s.Controls().At == p.Spec.Step {
		g.Answer = s.answerState
	}
	return g
}
