// Package printtab is the screen on which a teacher saves a worksheet, or an exam's question, with its key.
package printtab

import (
	"cmp"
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
	title    string            // as it is typed
	fresh    worksheet.Options // which searches, and how many exercises of each kind
	problem  config.Spec       // the teacher's own; its Scene is "" until one is chosen
	isInTab  bool              // the problem is whatever that Scene holds when it is printed
	last     *papers           // nil until some have been made
}

// Kind describes the screen to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: "print", Title: "Print"},
		Help: tab.Help{
			Purpose: "Here you save questions and their answer key, as two files to print.",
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
	s.followTab(scene)
	s.settings.Course = cmp.Or(s.problem.Course, s.settings.Course)
	s.shell.UI().ScrollToTop(formName) // where the course is
}

func (s *printer) followTab(scene string) {
	s.problem = s.shell.WorkIn(scene)
	s.isInTab = true
}

// typeGraph leaves the graph in the Graph tab, where it is kept and can be mended.
func (s *printer) typeGraph() {
	s.shell.AskToType(tab.GraphScene, func() { s.followTab(tab.GraphScene) })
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

// toggleSearch adds a search to those that are asked about, or takes it away unless it is the last.
func (s *printer) toggleSearch(toggled assignment.Skill) {
	var asked []assignment.Skill
	for _, search := range worksheet.Searches() {
		if s.fresh.Asks(search) != (search == toggled) {
			asked = append(asked, search)
		}
	}

	switch len(asked) {
	case 0:
		s.shell.Say("The questions need at least one search.")
	case len(worksheet.Searches()):
		s.fresh.Only = nil
	default:
		s.fresh.Only = asked
	}
}

func (s *printer) saveWorksheet() {
	options := s.fresh
	if !options.UsesH() {
		options.Heuristics = 0
	}
	s.makePapers("worksheet", options)
}

func (s *printer) saveQuestion() {
	problem := s.chosenProblem()
	name := filepath.Base(cmp.Or(problem.Problem, "exam"))
	name = textfile.SafeName(strings.TrimSuffix(name, filepath.Ext(name))) + "-question"
	s.makePapers(name, worksheet.Options{Problems: []config.Spec{problem}})
}
