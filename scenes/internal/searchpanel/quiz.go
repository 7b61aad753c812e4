package searchpanel

import (
	"fmt"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/mark"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A quiz asks, at each step, which node comes next. The Spec says whether it is on, and holds its score.
type quiz struct {
	feedback   string // on the last answer
	feedbackAt int    // and the step that it holds for
	order      string // as last typed for marking
}

func (s *Searcher) Quizzing() bool { return s.Spec.Quiz && len(s.Traces) == 1 }

func (s *Searcher) quizScore() (right, wrong int) {
	var score [2]int
	copy(score[:], s.Spec.Score)
	return score[0], score[1]
}

// QuizButton begins or ends a quiz.
func (s *Searcher) QuizButton() ui.Item {
	if s.Quizzing() {
		return ui.Item{Label: "End quiz", On: true, Do: func() { s.Spec.Quiz, s.Spec.Score = false, nil }}
	}
	alone := func() {
		if s.Racing() || s.ByHand() || s.Spec.ByLine {
			s.Spec.Race, s.Spec.You, s.Spec.Picks, s.Spec.ByLine = nil, "", nil, false
			s.rerun()
		}
	}
	return ui.Item{Label: "Quiz me", Disabled: len(s.Traces) == 0, Menu: func() []ui.Item {
		return []ui.Item{
			{Label: "Which node is next?", Tip: "Click each node in its turn. A wrong answer gets the reason.", Do: func() {
				alone()
				s.Spec.Quiz, s.Spec.Score = true, nil
				s.Quiz.feedback = ""
				s.Transport.PauseAt(1)
			}},
			{Label: "Check my trace…", Tip: "Type the order that you worked out by hand.", Do: func() { alone(); s.askTrace() }},
		}
	}}
}

// AnswerState takes a click on a state, which in a tree search may stand for several nodes.
func (q *quiz) AnswerState(s *Searcher, state string) {
	t, step := s.Traces[0], s.Transport.At
	f, waiting := t.At(step), 0
	for id := f.Root; id < f.End && t.Problem.Drawn() != nil; id++ {
		if f.Fate(id) == search.Waiting && t.Label(id) == state {
			waiting++
		}
	}
	if waiting > 1 {
		q.feedback, q.feedbackAt = "More than one node on the frontier ends in that state. Click the one you mean in the tree.", step
		return
	}
	q.answer(s, func() string {
		if t.Label(t.At(step+1).Current) == state {
			return ""
		}
		return t.WhyNot(step, state)
	})
}

func (q *quiz) AnswerNode(s *Searcher, id search.NodeID) {
	q.answer(s, func() string { return s.Traces[0].WhyNotNode(s.Transport.At, id) })
}

func (q *quiz) answer(s *Searcher, whyNot func() string) {
	t, step := s.Traces[0], s.Transport.At
	s.Transport.PauseAt(step)
	if t.Steps() == step {
		t.Step()
	}
	if t.Steps() == step {
		return
	}

	right, wrong := s.quizScore()
	if reason := whyNot(); reason != "" {
		s.Spec.Score = []int{right, wrong + 1}
		q.feedback, q.feedbackAt = "No. "+reason, step
		return
	}
	s.Spec.Score = []int{right + 1, wrong}
	q.feedback, q.feedbackAt = "Right. "+t.Explain(step+1), step+1
	s.Transport.Seek(step + 1)
}

func (q *quiz) Caption(s *Searcher, c tab.Caption) tab.Caption {
	right, wrong := s.quizScore()
	c.Hint = fmt.Sprintf("%d right, %d wrong", right, wrong)
	c.HintExplains = false
	switch {
	case q.feedback != "" && q.feedbackAt == s.Transport.At:
		c.Sentence = q.feedback
	case !s.Transport.AtEnd():
		c.Sentence = "Which node does " + s.Traces[0].Algorithm.Long + " explore next? Click it."
	}
	if s.Transport.AtEnd() {
		c.Offer = s.QuizButton()
	}
	return c
}

// askTrace marks a typed order, and shows the moment before its first mistake.
func (s *Searcher) askTrace() {
	if len(s.Traces) == 0 {
		return
	}
	u := s.Shell.UI()
	var marked *searchview.Trace // the search that check is about
	var check mark.Check
	var err error
	markOrder := func() {
		if len(s.Traces) != 1 {
			return
		}
		marked = s.Traces[0]
		if check, err = s.Shell.Lab().Check(marked.Problem, s.Spec, s.Quiz.order); err == nil && !check.Correct {
			s.Transport.PauseAt(check.FirstWrong - 1)
		} else if err == nil {
			s.Transport.PauseAt(transport.ToTheEnd)
		}
	}
	var field func() ui.Field
	field = func() ui.Field {
		return ui.Field{
			Name:   "the order",
			Value:  s.Quiz.order,
			Change: func(text string) { s.Quiz.order, marked, check, err = text, nil, mark.Check{}, nil },
			Enter:  func(string) { markOrder(); u.Mend(field()) },
		}
	}
	u.OpenAside("Check my trace", func(c *ui.Column) {
		if len(s.Traces) != 1 {
			return
		}
		t := s.Traces[0]
		if marked != nil && marked != t {
			markOrder()
		}
		c.Remark(fmt.Sprintf("List the states in the order that %s explores them, the goal last, each written like %s. %s",
			t.Algorithm.Long, t.Title(0), t.TieRule()))
		c.Chips(s.repeatsMenu(), s.courseMenu())
		c.Input(field())
		switch {
		case err != nil:
			c.Prose(canvas.Font(canvas.LeadText, c.Pruned), words.Sentence(err.Error())+".")
		case check.Correct:
			c.Prose(canvas.Font(canvas.LeadText, c.Goal), check.Reason)
		case check.FirstWrong > 0:
			c.Prose(canvas.Font(canvas.LeadText, c.Pruned).In(canvas.Bold), fmt.Sprintf("Step %d is wrong.", check.FirstWrong))
			c.Prose(canvas.Font(canvas.LeadText, c.Text), check.Reason)
			if len(check.Frontier) > 0 {
				c.Remark("The frontier then, next first: " + strings.Join(check.Frontier, ", "))
			}
			s.advise(c, check.RightSettings)
		}
	}, func() []ui.Item { return []ui.Item{u.Dismiss("Close"), {Label: "Check", On: true, Do: markOrder}} })
	u.Edit(field())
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
