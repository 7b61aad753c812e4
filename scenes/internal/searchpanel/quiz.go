package searchpanel

import (
	"fmt"

	"searchlab/ai/search"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A quiz asks, at each step, which node comes next. The Spec says whether it is on, and holds its score.
type quiz struct {
	feedback   string // on the last answer
	feedbackAt int    // and the step that it holds for
	order      string // as last typed for marking
}

func (q *quiz) say(step int, feedback string) { q.feedback, q.feedbackAt = feedback, step }

// Quizzing reports whether a quiz is on.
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

	checkTrace := func() {
		s.showPlainSearch()
		s.askTrace()
	}
	return ui.Item{Label: "Quiz me", Disabled: len(s.Traces) == 0, Menu: func() []ui.Item {
		return []ui.Item{
			{Label: "Which node is next?", Tip: "Click the node that you think is next. If you are wrong, you are told why.", Do: s.beginQuiz},
			{Label: "Check my trace…", Tip: "Type the order that you worked out by hand.", Do: checkTrace},
		}
	}}
}

// showPlainSearch goes back to one algorithm, stepped by node, since that is what a quiz asks about.
func (s *Searcher) showPlainSearch() {
	if s.Racing() || s.ByHand() || s.Spec.ByLine {
		s.Spec.Race = nil
		s.Spec.You, s.Spec.Picks = "", nil
		s.Spec.ByLine = false
		s.rerun()
	}
}

func (s *Searcher) beginQuiz() {
	s.showPlainSearch()
	s.Spec.Quiz, s.Spec.Score = true, nil
	s.quiz.feedback = ""
	s.Transport.PauseAt(1)
}

// answerState takes a click on a state, which in a tree search may stand for several nodes.
func (s *Searcher) answerState(state string) {
	t, step := s.Traces[0], s.Transport.At
	if t.Problem.Drawn() != nil && len(waitingAt(t, t.At(step), state)) > 1 {
		s.quiz.say(step, "More than one node on the frontier ends in that state. Click the one you mean in the tree.")
		return
	}

	s.answer(func() string {
		if t.Label(t.At(step+1).Current) == state {
			return ""
		}
		return t.WhyNot(step, state)
	})
}

// waitingAt returns the nodes on the frontier that end in a state, the oldest first.
func waitingAt(t *searchview.Trace, f search.Frame, state string) (ids []search.NodeID) {
	for id := f.Root; id < f.End; id++ {
		if f.Fate(id) == search.Waiting && t.Label(id) == state {
			ids = append(ids, id)
		}
	}
	return ids
}

func (s *Searcher) answerNode(id search.NodeID) {
	s.answer(func() string { return s.Traces[0].WhyNotNode(s.Transport.At, id) })
}

// answer scores an answer, which is right if whyNot gives no reason.
// The next step exists when that is called.
func (s *Searcher) answer(whyNot func() string) {
	t, step := s.Traces[0], s.Transport.At
	s.Transport.PauseAt(step)
	if t.Steps() == step {
		t.Step()
	}
	if t.Steps() == step { // the search is over
		return
	}

	right, wrong := s.quizScore()
	if reason := whyNot(); reason != "" {
		s.Spec.Score = []int{right, wrong + 1}
		s.quiz.say(step, "No. "+reason)
		return
	}
	s.Spec.Score = []int{right + 1, wrong}
	s.quiz.say(step+1, "Right. "+t.Explain(step+1))
	s.Transport.Seek(step + 1)
}

func (s *Searcher) quizCaption(c tab.Caption) tab.Caption {
	right, wrong := s.quizScore()
	c.Hint = fmt.Sprintf("%d right, %d wrong", right, wrong)
	c.HintExplains = false
	switch {
	case s.quiz.feedback != "" && s.quiz.feedbackAt == s.Transport.At:
		c.Sentence = s.quiz.feedback
	case !s.Transport.AtEnd():
		c.Sentence = "Which node does " + s.Traces[0].Algorithm.Long + " explore next? Click it."
	}
	if s.Transport.AtEnd() {
		c.Offer = s.QuizButton()
	}
	return c
}
