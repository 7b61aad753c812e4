// Package homeworktab holds two screens: one on which a teacher sets homework, and one on which
// a student answers it. Package assignment makes the questions.
//
// A student's ID and answers are kept only in the settings. They are never in a Spec, so no link holds them.
package homeworktab

import (
	"strings"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
)

// student is the screen on which homework is answered. It never asks whether an answer is right.
type student struct {
	shell   tab.Shell
	history *tab.History

	homework  *assignment.Assignment // nil until one is opened
	id        string                 // "" until the student has given it
	questions []assignment.Question  // of that ID
	page      int                    // a question, from 0; the page after the last is for handing in
	picture   picture

	notSaved string // the answers file, from when the student asks to save it until it is saved

	asksID  bool
	typedID string
	idFault string

	roomSeen float64 // the height of the screen in the last frame
}

// Kind describes the student's screen to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: assignment.Scene, Title: "Homework"},
		Help: tab.Help{
			Purpose: "Here you answer your homework. Searchlab keeps your answers on this device as you type.",
			Try: []string{
				"Type each answer, or build it with the buttons above its box.",
				"At the end, save your answers file, and hand it in on your course's site.",
			},
		},
		Keys: []tab.KeyHelp{
			{Keys: "Enter", Does: "finish an answer, and go on"},
			{Keys: "Page Up, Page Down", Does: "go back, go on"},
		},
		Files:     tab.Files{Owns: isHomeworkOrAnswers},
		NewScreen: newStudent,
	}
}

func isHomeworkOrAnswers(f textfile.File) bool {
	return assignment.Is(f) || assignment.HasAnswersHeader(f)
}

func newStudent(shell tab.Shell) tab.Scene {
	s := &student{shell: shell}
	s.history = tab.NewHistory(s, func() func() { return tab.Nothing })
	return s
}

func (s *student) History() *tab.History { return s.history }

// Open takes an assignment, or a file of answers to one that has been opened before.
func (s *student) Open(spec config.Spec) error {
	f := tab.FileOf(spec)
	switch {
	case f.Name == "" && f.Text == "":
		return nil
	case !assignment.Is(f) && assignment.HasAnswersHeader(f):
		return s.openAnswers(f)
	}

	homework, err := assignment.Parse(f)
	if err != nil {
		return err
	}
	s.begin(homework, s.shell.Settings().Homework[homework.ID()].Student)
	if spec.Step > 0 {
		s.turnTo(spec.Step - 1)
	}
	return nil
}

// Save holds the assignment and the page, and nothing of the student's own.
func (s *student) Save() config.Spec {
	if s.homework == nil {
		return config.Spec{}
	}
	spec := s.homework.Spec()
	spec.Step = s.page + 1
	return spec
}

// begin shows the homework of one ID. If that is no ID, it asks for one.
func (s *student) begin(homework *assignment.Assignment, id string) {
	isSameHomework := s.homework != nil && s.homework.ID() == homework.ID()
	isSameStudent := assignment.StudentKey(id) == assignment.StudentKey(s.id)

	s.homework = homework
	s.id = strings.TrimSpace(id)
	s.questions, _ = homework.Questions(id)
	s.asksID = s.questions == nil
	s.typedID = s.id
	s.idFault = ""
	if !isSameHomework || !isSameStudent {
		s.turnTo(0)
	}

	s.shell.Settings().KeepHomework(homework.ID(), host.Homework{File: homework.File(), Student: s.id})
	s.shell.Changed()
}

func (s *student) turnTo(page int) {
	s.page = min(max(page, 0), s.homework.Len())
	s.picture = picture{}
	if s.page < len(s.questions) {
		s.picture = newPicture(s.questions[s.page])
	}
	s.shell.UI().ScrollToTop(studentColumn)
}

func (s *student) isHandingIn() bool { return s.page == s.homework.Len() }

func (s *student) keyOf(q assignment.Question) host.AnswerKey {
	return host.AnswerKey{Assignment: s.homework.ID(), Student: assignment.StudentKey(s.id), Question: q.Number}
}

func (s *student) answerTo(q assignment.Question) string {
	return s.shell.Settings().Answer(s.keyOf(q))
}

func (s *student) putAnswer(q assignment.Question, typed string) {
	s.shell.Settings().PutAnswer(s.keyOf(q), typed)
	s.shell.Changed()
}

func (s *student) Update() {
	u := s.shell.UI()
	switch {
	case s.homework == nil || s.asksID:
	case u.Key("PageDown"):
		s.turnTo(s.page + 1)
	case u.Key("PageUp"):
		s.turnTo(s.page - 1)
	}
}
