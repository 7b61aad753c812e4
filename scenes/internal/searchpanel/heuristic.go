package searchpanel

import (
	"cmp"
	"slices"

	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// Informed reports whether a search on show reads h. While there is none, the next one may.
func (s *Searcher) Informed() bool {
	return len(s.Traces) == 0 || s.anyTrace(func(t *searchview.Trace) bool { return t.Strategy.Informed })
}

// HeuristicMenu chooses from a list, with more items after it. There is none if no search on show reads h.
func (s *Searcher) HeuristicMenu(list []words.Info, more ...ui.Item) []ui.Item {
	if !s.Informed() {
		return nil
	}
	current := words.Info{Name: s.Spec.Heuristic, Title: cmp.Or(s.Spec.Heuristic, "default")}
	if len(s.Traces) > 0 {
		current = s.Traces[0].Heuristic
	}

	choose := func(name string) {
		s.Spec.Heuristic = name
		s.Typing = TypedHeuristic{}
		s.rerun()
	}
	items := func() []ui.Item {
		marked := current.Name
		if s.Typing.Open {
			marked = ""
		}
		audit := s.Auditor.toggle(&s.Spec.Audit)
		return slices.Concat(tab.Choices(list, marked, choose), more, []ui.Item{audit})
	}
	return []ui.Item{{
		Label: "h: " + current.Title,
		Name:  "h",
		Tip:   "The heuristic: an estimate of the cost still to pay. " + current.About,
		Menu:  items,
	}}
}

// A TypedHeuristic is an expression on its way to being valid.
type TypedHeuristic struct {
	Open          bool
	Text, Problem string
}

// HeuristicField takes a typed heuristic. Each time that it is valid, it is used and audited.
func (s *Searcher) HeuristicField() ui.Field {
	return ui.Field{
		Name:   "such as 2*manhattan",
		Value:  s.Typing.Text,
		Change: s.typeHeuristic,
		Enter: func(string) {
			if s.Typing.Problem != "" {
				s.Shell.UI().Mend(s.HeuristicField())
			}
		},
	}
}

func (s *Searcher) typeHeuristic(text string) {
	s.Typing.Text, s.Typing.Problem = text, ""
	if err := s.Shell.Lab().CheckHeuristic(text); err != nil {
		s.Typing.Problem = words.Sentence(err.Error()) + "."
		return
	}
	s.Spec.Heuristic, s.Spec.Audit = text, true
	s.rerun()
}
