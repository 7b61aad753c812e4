// Package printtab is the screen on which a teacher saves a worksheet, or an exam's question, with its key.
package printtab

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/worksheet"
)

type printer struct {
	shell   tab.Shell
	history *tab.History

	settings config.Spec       // only its Course is used
	fresh    worksheet.Options // how many exercises of each kind
	problem  config.Spec       // the teacher's own; its Scene is "" until one is chosen
	isInTab  bool              // the problem is whatever that Scene holds when it is printed
	last     *papers           // nil until some have been made
}

// papers are a sheet and its key. They are made together, so that they always agree.
type papers struct {
	name       string
	sheet, key []byte

	sheetIsSaved, keyIsSaved bool
}

// Kind describes the screen to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: "print", Title: "Print"},
		Help: tab.Help{
			Purpose: "Here you save questions and their answer key, as two PDF files.",
			Try: []string{
				"Save a worksheet. Its exercises are new each time.",
				"Drop a graph, a maze or a game tree on the window, and save a question about it.",
			},
		},
		NewScreen: newPrinter,
		Prints:    true,
	}
}

func newPrinter(shell tab.Shell) tab.Scene {
	s := &printer{shell: shell, fresh: worksheet.Options{Graphs: 2, Heuristics: 2, Trees: 2}}
	s.history = tab.NewHistory(s, func() func() { return tab.Nothing })
	return s
}

func (s *printer) History() *tab.History { return s.history }
func (s *printer) Update()               {}

// Open takes only a course.
func (s *printer) Open(spec config.Spec) error {
	if spec.Problem != "" || spec.Text != "" {
		return errors.New("the scene print opens no file or problem")
	}
	course := cmp.Or(spec.Course, assignment.DefaultCourse)
	if _, err := config.ParseCourse(course); err != nil {
		return err
	}
	s.settings.Course = course
	return nil
}

// Save holds only the course. An exam's problem must not find its way into a link.
func (s *printer) Save() config.Spec { return s.settings }

// Unsaved warns of a sheet that has no key yet, since nothing that is kept could make that key again.
func (s *printer) Unsaved() string {
	if s.last == nil || !s.last.sheetIsSaved || s.last.keyIsSaved {
		return ""
	}
	return "You have saved some questions, but not their answer key. If you go on, the key is lost."
}

// Receive takes the teacher's own problem, which would otherwise open in a tab.
func (s *printer) Receive(brought tab.Delivery) (taken bool) {
	s.shell.OpenInto(brought, s.collect)
	return true
}

func (s *printer) TakesFolders() bool { return false }

// collect takes the problem for an exam's question.
func (s *printer) collect(spec config.Spec) error {
	if spec.Scene != tab.TreeScene {
		p, err := s.shell.Problem(spec)
		if err != nil {
			return err
		}
		if p.Graph == nil && p.Maze == nil {
			return errors.New("a question needs a graph, a maze or a game tree, and this is none of those")
		}
	}

	s.problem = spec
	s.isInTab = false
	return nil
}

// UseTab also takes the tab's course, if it has one, so that the key agrees with what the tab shows.
func (s *printer) UseTab(scene string) {
	s.problem = s.shell.WorkIn(scene)
	s.isInTab = true
	s.settings.Course = cmp.Or(s.problem.Course, s.settings.Course)
	s.shell.UI().ScrollToTop(formName) // where the course is
}

// chosenProblem includes the edits that have been made in a tab since it was chosen.
func (s *printer) chosenProblem() config.Spec {
	if s.isInTab {
		return s.shell.WorkIn(s.problem.Scene)
	}
	return s.problem
}

func (s *printer) showProblem() {
	if s.isInTab {
		s.shell.Turn(s.problem.Scene)
	} else {
		s.shell.Report(s.shell.Show(s.problem))
	}
}

func (s *printer) saveWorksheet() { s.makePapers("worksheet", s.fresh) }

func (s *printer) saveQuestion() {
	problem := s.chosenProblem()
	name := filepath.Base(cmp.Or(problem.Problem, "exam"))
	name = textfile.SafeName(strings.TrimSuffix(name, filepath.Ext(name))) + "-question"
	s.makePapers(name, worksheet.Options{Problems: []config.Spec{problem}})
}

// makePapers asks where to save a sheet, and then where to save its key.
func (s *printer) makePapers(name string, options worksheet.Options) {
	options.Seed = assignment.RandomSeed()
	options.Course = s.settings.Course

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

func (s *printer) papersOf(name string, options worksheet.Options) (*papers, error) {
	sheet, err := worksheet.New(s.shell.Lab(), options)
	if err != nil {
		return nil, err
	}

	made := &papers{name: name}
	if made.sheet, err = sheet.PDF(false); err != nil {
		return nil, err
	}
	made.key, err = sheet.PDF(true)
	return made, err
}

func (s *printer) askSaveSheet() {
	format := pdf(s.last.sheet, "This file holds the questions. You will save their answer key next.")
	format.Saved = func() {
		s.last.sheetIsSaved = true
		s.askSaveKey()
	}
	s.shell.AskSave(s.last.name+format.Ext, []tab.Format{format}, 0)
}

func (s *printer) askSaveKey() {
	format := pdf(s.last.key, "This file is the answer key. Keep it from your students.")
	format.Saved = func() { s.last.keyIsSaved = true }
	s.shell.AskSave(s.last.name+"-key"+format.Ext, []tab.Format{format}, 0)
}

func pdf(data []byte, note string) tab.Format {
	write := func(context.Context, func(float64)) ([]byte, error) { return data, nil }
	return tab.Format{Name: "PDF", Ext: ".pdf", Note: note, Write: write}
}
