package homeworktab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/assignment"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// This file saves a student's answers, and opens them again.

const noAnswer = "No answer yet"

func (s *student) trimmedAnswer(q assignment.Question) string {
	return strings.Join(strings.Fields(s.answerTo(q)), " ")
}

func (s *student) answers() assignment.Answers {
	answers := assignment.Answers{Assignment: s.homework.ID(), Student: s.id}
	for _, q := range s.questions {
		answers.Typed = append(answers.Typed, s.answerTo(q))
	}
	return answers
}

// gaps says which answers are blank or cannot be read. It returns "" if there are none.
func (s *student) gaps() string {
	var blank, unreadable []int
	for _, q := range s.questions {
		if s.trimmedAnswer(q) == "" {
			blank = append(blank, q.Number)
		} else if q.CheckForm(s.answerTo(q)) != nil {
			unreadable = append(unreadable, q.Number)
		}
	}

	var sentences []string
	if blank != nil {
		sentences = append(sentences, "You have not answered "+nameQuestions(blank)+".")
	}
	if unreadable != nil {
		sentences = append(sentences, "Searchlab cannot read your answer to "+nameQuestions(unreadable)+".")
	}
	return strings.Join(sentences, " ")
}

// nameQuestions returns a phrase such as "questions 1, 2 and 5".
func nameQuestions(numbers []int) string {
	var texts []string
	for _, number := range numbers {
		texts = append(texts, fmt.Sprint(number))
	}

	if len(texts) == 1 {
		return "question " + texts[0]
	}
	return "questions " + words.List(texts)
}

// AskSave offers the answers file.
func (s *student) AskSave() {
	if s.homework == nil || s.asksID {
		s.shell.Say("There are no answers to save yet.")
		return
	}
	answers := s.answers()
	note := strings.TrimSpace(s.gaps() + " Hand in this file on your course's site.")
	format := tab.TextFormat("Answers", ".txt", note, answers.File())

	s.notSaved = answers.File()
	s.shell.UI().ScrollToTop(studentColumn) // where the page says so
	format.Saved = func() { s.notSaved = "" }
	s.shell.AskSave(answers.FileName(), []tab.Format{format}, 0)
}

func (s *student) drawHandIn(r canvas.Rect) {
	u := s.shell.UI()
	gamekit.Footer(u, &r,
		ui.Item{Label: "Back", Do: func() { s.turnTo(s.page - 1) }},
		ui.Item{Label: "Save answers", On: true, Do: s.AskSave},
	)

	gamekit.Form(u, studentColumn, r, func(c *ui.Column) {
		if s.notSaved == s.answers().File() {
			c.Prose(faultStyle(u), "The file is not saved yet.")
		}
		c.Prose(leadStyle(u), "Save your answers, and hand in the file on your course's site.")
		if gaps := s.gaps(); gaps != "" {
			c.Prose(faultStyle(u), gaps)
		} else {
			c.Prose(plainStyle(u), "You have answered every question.")
		}
		c.Remark("Searchlab sends nothing to your teacher. If you change an answer, save the file again.")

		copyText := func() { s.shell.Copy(s.answers().File(), "your answers") }
		c.Chips(ui.Item{Label: "Copy as text", Do: copyText}, s.changeID(), s.removeWork())
		c.Section("Your answers")
		for page, q := range s.questions {
			s.drawSummary(c, q, func() { s.turnTo(page) })
		}
	})
}

// drawSummary draws a button that leads to a question, beside its answer.
func (s *student) drawSummary(c *ui.Column, q assignment.Question, turn func()) {
	const buttonWidth = 104
	row := c.Take(c.Target(ui.ChipHeight))
	c.Take(canvas.TightGap)
	c.Button(row.CutLeft(buttonWidth), ui.Item{Label: fmt.Sprint("Question ", q.Number), Do: turn})
	row.CutLeft(canvas.WideGap)

	text := s.trimmedAnswer(q)
	style := plainStyle(c.UI).In(canvas.Mono)
	switch {
	case text == "":
		text, style = noAnswer, faultStyle(c.UI)
	case q.CheckForm(text) != nil:
		text, style = "It cannot be read", faultStyle(c.UI)
	}
	c.Squeeze(row, canvas.Left, style, text)
}

// openAnswers fills in the answers of a file. It asks before it replaces one that the student has typed.
func (s *student) openAnswers(f textfile.File) error {
	answers, err := assignment.ParseAnswers(f)
	if err != nil {
		return err
	}
	if s.areFromMyStudent(answers) { // they must not enter the autosave
		const reason = "these are a student's answers to homework that you set: drop their file on Mark a class"
		return &tab.Handover{Scene: tab.MarksScene, Reason: reason}
	}

	kept := s.shell.Settings().Homework[assignment.StudentKey(answers.Assignment)]
	homework, err := assignment.Parse(textfile.File{Text: kept.File})
	switch {
	case err != nil:
		return errors.New("these answers belong to homework that is not on this device: " +
			"open the homework's link or file first, and then open the answers again")
	case len(answers.Typed) > homework.Len():
		return f.Errorf(0, 0, "the homework has no question %d", len(answers.Typed))
	}

	s.begin(homework, answers.Student)
	s.turnTo(homework.Len())
	var differing []int
	for i, typed := range answers.Typed {
		switch q := s.questions[i]; {
		case typed == "" || typed == s.trimmedAnswer(q):
		case s.trimmedAnswer(q) == "":
			s.putAnswer(q, typed)
		default:
			differing = append(differing, q.Number)
		}
	}

	if differing != nil {
		s.askWhichToKeep(differing, answers)
	}
	return nil
}

// areFromMyStudent reports whether the user has set the homework, and is not trying it under the answers' ID.
func (s *student) areFromMyStudent(answers assignment.Answers) bool {
	settings := s.shell.Settings()
	id := assignment.StudentKey(answers.Assignment)
	if assignment.StudentKey(settings.Homework[id].Student) == assignment.StudentKey(answers.Student) {
		return false
	}

	return slices.ContainsFunc(settings.Assignments, func(file string) bool {
		homework, err := assignment.Parse(textfile.File{Text: file})
		return err == nil && homework.ID() == id
	})
}

func (s *student) askWhichToKeep(differing []int, inFile assignment.Answers) {
	u := s.shell.UI()
	body := func(c *ui.Column) {
		c.Prose(plainStyle(u), "The file and this device have different answers to "+nameQuestions(differing)+".")
		for _, number := range differing {
			c.Section(fmt.Sprint("Question ", number))
			c.Remark("In the file: " + inFile.Typed[number-1])
			c.Remark("On this device: " + s.trimmedAnswer(s.questions[number-1]))
		}
	}
	useFile := func() {
		for _, number := range differing {
			s.putAnswer(s.questions[number-1], inFile.Typed[number-1])
		}
		u.Close()
	}

	u.OpenDialog("Which answers do you want?", 460, body, func() []ui.Item {
		return []ui.Item{{Label: "The file's", Do: useFile}, {Label: "This device's", On: true, Do: u.Close}}
	})
}
