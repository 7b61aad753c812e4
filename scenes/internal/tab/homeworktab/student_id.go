package homeworktab

import (
	"searchlab/game/assignment"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

func (s *student) changeID() ui.Item {
	return ui.Item{Label: "Change my ID", Tip: "The answers for each ID are kept.", Do: func() {
		s.asksID = true
		s.typedID = s.id
		s.idFault = ""
		s.shell.UI().ScrollToTop(studentColumn)
		s.shell.UI().Mend(s.idField())
	}}
}

func (s *student) removeWork() ui.Item {
	return ui.Item{
		Label: "Remove my work",
		Tip:   "On a shared computer, do this after you hand in your answers.",
		Do:    s.askToRemoveWork,
	}
}

func (s *student) askToRemoveWork() {
	u := s.shell.UI()
	body := func(c *ui.Column) {
		c.Prose(plainStyle(u), "This removes the ID "+s.id+" from this device, with its answers to every homework. "+
			"You cannot undo this, so save your answers first.")
	}
	remove := func() {
		u.Close()
		s.forgetStudent()
		s.shell.Say("Your ID and your answers have been removed.")
	}

	u.OpenDialog("Remove your work?", 440, body, func() []ui.Item {
		return []ui.Item{{Label: "Remove", Do: remove}, {Label: "Keep it", On: true, Do: u.Close}}
	})
}

// forgetStudent leaves the homework itself for the next student.
func (s *student) forgetStudent() {
	settings := s.shell.Settings()
	student := assignment.StudentKey(s.id)
	settings.RemoveAnswersOf(student)
	for id, kept := range settings.Homework {
		if assignment.StudentKey(kept.Student) == student {
			settings.KeepHomework(id, host.Homework{File: kept.File})
		}
	}
	s.begin(s.homework, "")
}

func (s *student) idField() ui.Field {
	change := func(typed string) {
		s.typedID = typed
		s.idFault = ""
	}
	return ui.Field{Name: "Your ID", Value: s.typedID, Change: change, Enter: func(string) { s.acceptID() }}
}

func (s *student) acceptID() {
	if err := assignment.CheckStudent(s.typedID); err != nil {
		s.idFault = sentenceOf(err)
		s.shell.UI().Mend(s.idField())
		return
	}
	s.begin(s.homework, s.typedID)
}

func (s *student) drawIDPage(r canvas.Rect) {
	const tallest = 290
	u := s.shell.UI()
	r.H = min(r.H, tallest)

	buttons := []ui.Item{{Label: "Start", On: true, Do: s.acceptID}}
	warning := "Check it carefully, because another ID gets other questions."
	if s.id != "" {
		buttons = []ui.Item{
			{Label: "Cancel", Do: func() { s.asksID = false }},
			{Label: "Use this ID", On: true, Do: s.acceptID},
		}
		warning = "Another ID gets other questions. Your answers for " + s.id + " come back if you give that ID again."
	}

	gamekit.Footer(u, &r, buttons...)
	gamekit.Form(u, studentColumn, r, func(c *ui.Column) {
		c.Prose(canvas.Font(canvas.HeadingText, u.Text).In(canvas.Bold), s.homework.Title())
		c.Prose(plainStyle(u), "This homework has "+words.Plural(s.homework.Len(), "question")+". "+
			"Type the ID that your teacher asked for, such as your student number.")
		s.drawField(c, s.idField(), func() { c.Prose(faultStyle(u), s.idFault) })
		c.Remark(warning)
	})
}

// drawField keeps a field, and what is under it, in view when a phone's keyboard takes some of the screen.
func (s *student) drawField(c *ui.Column, f ui.Field, drawUnder func()) {
	top := c.Rest.Y
	wasEditing := c.Editing(f.Name)
	hasTyped := len(c.In.Keys) > 0 || c.In.Retyped != nil
	c.Input(f)
	drawUnder()

	if wasEditing && (hasTyped || c.Screen.H != s.roomSeen) {
		c.Reveal(top)
	}
}
