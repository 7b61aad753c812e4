package lessontab

import (
	"context"
	"slices"
	"strings"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/ui"
)

// question draws the page's question, if it has one and its facts have been worked out.
func (s *lessonTab) question(c *ui.Column, size float64) {
	sheet, color := s.worked.Sheet, c.Accent
	if sheet == nil || s.worked.err != nil || sheet.Ask == "" {
		return
	}
	if s.answered {
		color = c.Goal
	}

	replyTop := c.Rest.Y
	c.Card(color, func() {
		line := c.Take(24)
		c.Write(line, canvas.Left, canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold), "YOUR TURN")
		if s.answered && sheet.Marked() && s.spec.Problem != practice {
			c.Link(line, "clear my answer", s.tryAgain)
		}
		c.Reading(canvas.Font(size, c.Text), sheet.Ask, nil)
		if !sheet.Task() && !s.answered && s.Tab.Save().Text != s.original.Text {
			c.Remark("You have changed the scene. The question is about it as it was: Reset puts it back.")
		}
		if !s.answered && sheet.Marked() {
			s.inputs(c, sheet)
		}

		replyTop = c.Rest.Y
		s.showWorking(c, size-1, "Searchlab is checking your work.")
		s.reply(c, size-1)
	})

	if s.fresh {
		s.fresh = false
		c.Reveal(replyTop)
	}
}

// reply gives the answer and what follows from it, or else what was wrong with the last try.
func (s *lessonTab) reply(c *ui.Column, size float64) {
	sheet := s.worked.Sheet
	if !s.answered {
		c.Reading(canvas.Font(size, c.Pruned), s.feedback, nil)
		return
	}
	verdict := ""
	switch answer := sheet.Answer(); {
	case answer != "" && s.right:
		verdict = "Right: " + answer + "."
	case answer != "":
		verdict = "The answer: " + answer + "."
	case sheet.Task() && s.right:
		verdict = strings.TrimSpace("Right. " + s.feedback)
	case sheet.Task():
		verdict = "One way: " + sheet.Hint
	}
	c.Reading(canvas.Font(size, c.Goal).In(canvas.Bold), verdict, nil)
	c.Reading(canvas.Font(size, c.Text), sheet.Then, nil)
}

func (s *lessonTab) answer(text string) {
	s.typed = text
	s.mark(s.worked.Mark(text))
}

// answerState takes a click on the scene.
func (s *lessonTab) answerState(state string) {
	if i := slices.IndexFunc(s.worked.Choices, func(c lesson.Choice) bool { return c.State == state }); i >= 0 {
		s.answer(s.worked.Choices[i].Label)
	} else {
		s.mark(false, "The next node is not "+state+". Only a node that is waiting on the frontier can be next, and those are outlined.")
	}
}

// inputs draws whatever takes the answer to a sheet's question.
func (s *lessonTab) inputs(c *ui.Column, sheet *lesson.Sheet) {
	switch {
	case sheet.Task():
		c.Chips(ui.Item{Label: "Check", On: true, Disabled: s.judging != nil, Do: s.judge})
	case len(sheet.Choices) > 0:
		s.drawChoices(c, sheet)
	case len(sheet.Ticks) > 0:
		s.drawTicks(c, sheet)
	default:
		row := c.Take(ui.ChipHeight)
		c.Take(canvas.Gap)
		drawCheck(c, &row, func() { s.answerTyped(s.typed) })
		c.TextField(row, s.field())
	}
}

// drawCheck cuts its button from the right of a row.
func drawCheck(c *ui.Column, row *canvas.Rect, check func()) {
	const width = 72
	c.Row(row.CutRight(width), canvas.Right, ui.Item{Label: "Check", Do: check})
}

func (s *lessonTab) drawChoices(c *ui.Column, sheet *lesson.Sheet) {
	var chips []ui.Item
	for _, choice := range sheet.Choices {
		chips = append(chips, ui.Item{Label: choice.Label, Do: func() { s.answer(choice.Label) }})
	}
	c.Chips(chips...)
}

func (s *lessonTab) drawTicks(c *ui.Column, sheet *lesson.Sheet) {
	var chips []ui.Item
	for i, tick := range sheet.Ticks {
		chips = append(chips, ui.Item{Label: tick.Label, On: s.ticked[i], Do: func() {
			s.ticked[i] = !s.ticked[i]
			s.feedback = ""
		}})
	}
	c.Chips(chips...)

	why, states := sheet.MarkTicks(s.ticked)
	row := c.Take(ui.ChipHeight + canvas.Gap)
	drawCheck(c, &row, func() { s.mark(why == "", "Not yet. "+why) })
	c.Formula(row, canvas.Left, canvas.Font(canvas.LeadText, c.Text), "States: "+states)
}

func (s *lessonTab) field() ui.Field {
	field := ui.Field{
		Name:   s.worked.Prompt,
		Value:  s.typed,
		Change: func(text string) { s.typed = text },
		Enter:  s.answerTyped,
	}
	if s.shell.Presenting() {
		field.Yields = []string{"PageDown", "PageUp"}
	}
	return field
}

// answerTyped leaves a wrong answer selected in its field, so that the next one replaces it.
func (s *lessonTab) answerTyped(text string) {
	s.answer(text)
	if !s.answered && !s.shell.Presenting() { // a slide needs the keys for its clicker
		s.shell.UI().Edit(s.field())
	}
}

func (s *lessonTab) tryAgain() {
	s.answered, s.right = false, false
	s.typed, s.feedback = "", ""
	s.ticked = map[int]bool{}
}

// judge begins to test the scene against the page's task. takeResults collects the verdict.
func (s *lessonTab) judge() {
	if fault := s.Tab.Status().Fault; fault != "" {
		s.mark(false, "Not yet: "+fault+".")
		return
	}

	engine, sheet := s.shell.Lab(), s.worked.Sheet
	original, spec := s.original, s.Tab.Save()
	s.workBegan = s.shell.UI().Now
	s.judging = host.Begin(func(ctx context.Context) judgement {
		right, reason := sheet.Judge(ctx, engine, original, spec)
		return judgement{right, reason}
	})
}
