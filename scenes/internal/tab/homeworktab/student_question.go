package homeworktab

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/assignment"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

func (s *student) drawQuestion(r canvas.Rect) {
	const columnWidth = 400
	u := s.shell.UI()
	q := s.questions[s.page]
	footer := r
	r.CutBottom(gamekit.ButtonHeight + canvas.Gap)

	drawPicture := func(area canvas.Rect) {
		if tapped := s.picture.draw(u, area, assignment.EntriesOf(s.answerTo(q))); tapped != "" {
			u.Later(func() { s.choose(q, tapped) })
		}
	}
	isBeside := gamekit.HasTwoColumns(r)
	if isBeside {
		drawPicture(r.CutLeft(r.W - min(columnWidth, r.W*0.45) - canvas.Gap))
		r.CutLeft(canvas.Gap)
	}

	gamekit.Form(u, studentColumn, r, func(c *ui.Column) {
		drawWording(c, q)
		if !isBeside {
			drawPicture(s.picture.placeIn(c))
		}
		c.Section("Your answer")
		c.Prose(plainStyle(u), q.HowToAnswer())
		c.Chips(s.choices(q)...)
		s.drawAnswer(c, q)
	})
	gamekit.Footer(u, &footer, s.pager()...) // last, so that Tab comes to the answer first
}

func (s *student) drawAnswer(c *ui.Column, q assignment.Question) {
	const lettersInRow, mostRows = 28, 8
	typed := s.answerTo(q)
	goOn := func(typed string) {
		if q.CheckForm(typed) == nil {
			s.turnTo(s.page + 1)
		}
	}

	field := ui.Field{
		Name:   fmt.Sprintf("Type answer %d here", q.Number),
		Value:  typed,
		Change: func(typed string) { s.putAnswer(q, typed) },
		Enter:  goOn,
		Rows:   min(max(len(typed)/lettersInRow+1, 2), mostRows), // a click selects all of a field of one row
		Wraps:  true,
		Yields: []string{"Enter"},
	}
	s.drawField(c, field, func() {
		const roomForFault = 44
		top := c.Rest.Y
		c.Prose(faultStyle(c.UI), sentenceOf(q.CheckForm(typed)))
		c.Take(max(top+roomForFault-c.Rest.Y, 0))
	})
}

// choices returns the buttons that write an answer with no keyboard.
func (s *student) choices(q assignment.Question) (items []ui.Item) {
	typed := s.answerTo(q)
	add := func(name string, isOn bool) {
		items = append(items, ui.Item{Label: name, On: isOn, Do: func() { s.choose(q, name) }})
	}

	switch q.Skill.Form() {
	case assignment.YesOrNo:
		for _, word := range []string{"Yes", "No"} {
			add(word, strings.EqualFold(strings.TrimSpace(typed), word))
		}
	case assignment.LeafSet:
		for _, name := range append(q.LeafNames(), assignment.NoLeaves) {
			add(name, includes(assignment.EntriesOf(typed), name))
		}
	case assignment.StateList:
		for _, name := range stateNames(q) {
			add(name, false)
		}
		erase := func() { s.putAnswer(q, withoutLast(typed)) }
		items = append(items, ui.Item{Label: "Erase last", Disabled: typed == "", Do: erase})
	}
	return items
}

// choose changes an answer for a tap on a state, a leaf or a word.
func (s *student) choose(q assignment.Question, name string) {
	switch q.Skill.Form() {
	case assignment.YesOrNo:
		s.putAnswer(q, strings.ToLower(name))
	case assignment.LeafSet:
		s.putAnswer(q, withLeafToggled(s.answerTo(q), name))
	case assignment.StateList:
		s.putAnswer(q, withState(s.answerTo(q), name))
	}
}

// stateNames has the start first and then the alphabet, so that its order is no hint.
func stateNames(q assignment.Question) []string {
	var others []string
	for i, state := range q.Graph.States {
		if i != q.Graph.Start {
			others = append(others, state.Name)
		}
	}
	slices.Sort(others)
	return append([]string{q.Graph.States[q.Graph.Start].Name}, others...)
}
