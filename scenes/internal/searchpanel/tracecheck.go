package searchpanel

import (
	"fmt"
	"strings"

	"searchlab/game/mark"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A traceCheck is the dialog that marks an order that was worked out by hand.
type traceCheck struct {
	searcher *Searcher
	marked   *searchview.Trace // the search that the result is about; nil until the order is marked
	result   mark.Check
	err      error
}

// askTrace opens that dialog.
func (s *Searcher) askTrace() {
	if len(s.Traces) == 0 {
		return
	}
	u, check := s.Shell.UI(), &traceCheck{searcher: s}
	u.OpenAside("Check my trace", check.draw, func() []ui.Item {
		return []ui.Item{u.Dismiss("Close"), {Label: "Check", On: true, Do: check.markOrder}}
	})
	u.Edit(check.field())
}

// markOrder marks what is typed, and shows the moment before its first mistake.
func (tc *traceCheck) markOrder() {
	s := tc.searcher
	if len(s.Traces) != 1 {
		return
	}

	tc.marked = s.Traces[0]
	tc.result, tc.err = s.Shell.Lab().Check(tc.marked.Problem, s.Spec, s.quiz.order)
	switch {
	case tc.err != nil:
	case tc.result.Correct:
		s.Transport.PauseAt(transport.ToTheEnd)
	default:
		s.Transport.PauseAt(tc.result.FirstWrong - 1)
	}
}

func (tc *traceCheck) field() ui.Field {
	s := tc.searcher
	return ui.Field{
		Name:  "the order",
		Value: s.quiz.order,
		Change: func(text string) {
			s.quiz.order = text
			*tc = traceCheck{searcher: s}
		},
		Enter: func(string) {
			tc.markOrder()
			s.Shell.UI().Mend(tc.field())
		},
	}
}

func (tc *traceCheck) draw(c *ui.Column) {
	s := tc.searcher
	if len(s.Traces) != 1 {
		return
	}
	t := s.Traces[0]
	if tc.marked != nil && tc.marked != t { // a setting has changed
		tc.markOrder()
	}

	c.Remark(fmt.Sprintf("List the states in the order that %s explores them, the goal last, each written like %s. %s",
		t.Algorithm.Long, t.Title(0), t.TieRule()))
	c.Chips(s.repeatsMenu(), s.courseMenu())
	c.Input(tc.field())

	wrong := canvas.Font(canvas.LeadText, c.Pruned)
	switch result := tc.result; {
	case tc.err != nil:
		c.Prose(wrong, words.Sentence(tc.err.Error())+".")
	case result.Correct:
		c.Prose(canvas.Font(canvas.LeadText, c.Goal), result.Reason)
	case result.FirstWrong > 0:
		c.Prose(wrong.In(canvas.Bold), fmt.Sprintf("Step %d is wrong.", result.FirstWrong))
		c.Prose(canvas.Font(canvas.LeadText, c.Text), result.Reason)
		if len(result.Frontier) > 0 {
			c.Remark("The frontier at that step, with the next node first: " + strings.Join(result.Frontier, ", "))
		}
		s.advise(c, result.RightSettings)
	}
}

// advise offers the settings under which a trace is right.
func (s *Searcher) advise(c *ui.Column, right *mark.Settings) {
	if right == nil {
		return
	}
	label := "Use these settings"
	if len(right.Changes) == 1 {
		label = "Use this setting"
	}
	c.Prose(canvas.Font(canvas.LeadText, c.Goal), "Your order is right under other settings. "+strings.Join(right.Says, " "))
	c.Chips(ui.Item{Label: label, Do: func() {
		s.Spec = right.Apply(s.Spec)
		s.rerun()
	}})
}
