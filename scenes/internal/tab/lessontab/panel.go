package lessontab

import (
	"context"
	"fmt"
	"strings"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (s *lessonTab) Panel(c *ui.Column) {
	sheet, body := s.worked.Sheet, canvas.Font(15, c.Text)
	heading := fmt.Sprintf("Page %d of %d", s.page+1, len(s.lesson.Pages))
	if s.passed(s.lesson, s.current()) {
		heading += ", done"
	}
	c.Section(heading)
	c.Prose(canvas.Font(19, c.Text).In(canvas.Bold), s.current().Title)
	if sheet == nil {
		return
	} else if err := s.worked.err; err != nil {
		c.Prose(canvas.Font(14, c.Pruned), textfile.File{Name: s.spec.Problem}.Errorf(sheet.Line, 0, "%w", err).Error())
		return
	}
	for paragraph := range strings.SplitSeq(sheet.Text, "\n") {
		c.Prose(body, paragraph)
	}
	c.Prose(canvas.Font(15, c.Accent), sheet.Ask)
	if !sheet.Task() && !s.answered && s.Tab.Save().Text != s.original.Text {
		c.Remark("You have changed the scene. The question is about it as it was: Reset puts it back.")
	}
	if sheet.Ask != "" {
		s.question(c, sheet)
	}
	reply := c.Rest.Y
	if s.answered && sheet.Ask != "" {
		c.Prose(canvas.Font(15, c.Goal), "Right. "+sheet.Then)
	} else {
		c.Prose(canvas.Font(15, c.Pruned), s.feedback)
	}
	if s.fresh {
		s.fresh = false
		c.Reveal(reply)
	}
	// The tab's own panel would give most answers away.
	if s.answered || sheet.Task() {
		c.Fill(c.Take(13).Inset(0, 6), 0, c.Line)
		s.Tab.Panel(c)
	}
}

func (s *lessonTab) question(c *ui.Column, sheet *lesson.Sheet) {
	answer := func(text string) { s.typed = text; s.mark(sheet.Mark(text)) }
	switch {
	case sheet.Task():
		c.Chips(ui.Item{Label: "Check", On: !s.answered, Disabled: s.judging != nil, Do: func() {
			if typist, ok := s.Tab.(tab.Typist); ok && typist.Fault() != "" {
				s.mark(false, "Not yet: "+typist.Fault()+".")
				return
			}
			engine, original, spec := s.shell.Lab(), s.original, s.Tab.Save()
			s.judging = host.Begin(func(ctx context.Context) string {
				_, reason := sheet.Judge(ctx, engine, original, spec)
				return reason
			})
		}})
	case len(sheet.Choices) > 0:
		var chips []ui.Item
		for _, choice := range sheet.Choices {
			chips = append(chips, ui.Item{Label: choice.Label, On: choice.Label == s.typed, Do: func() { answer(choice.Label) }})
		}
		c.Chips(chips...)
	default:
		row := c.Take(ui.ChipHeight)
		c.Take(8)
		c.Row(row.CutRight(72), canvas.Right, ui.Item{Label: "Check", Do: func() { answer(s.typed) }})
		c.TextField(row, ui.Field{Name: "a number", Value: s.typed, Change: func(text string) { s.typed = text }, Enter: answer})
	}
}
