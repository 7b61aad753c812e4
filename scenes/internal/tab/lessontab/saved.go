package lessontab

import (
	"maps"
	"reflect"
	"slices"

	"searchlab/game/config"
	"searchlab/scenes/internal/tab"
)

// Save holds the page, the reply to its question, and its scene if that has moved on.
// The autosave keeps all of that.
func (s *lessonTab) Save() config.Spec {
	if s.atContents() {
		return config.Spec{}
	}
	spec := s.spec
	spec.Step = s.lesson.LinkNumber(s.page)
	if !reflect.DeepEqual(s.Tab.Save(), s.original) {
		spec.Changes = []config.Change{{Spec: tab.AsItStands(s.Tab)}}
	}
	if !s.asksQuestion() {
		return spec
	}

	spec.Reply = &config.Reply{
		Typed:    s.typed,
		Feedback: s.feedback,
		Tried:    s.tried,
		Answered: s.answered,
		Right:    s.right,
	}
	for _, i := range slices.Sorted(maps.Keys(s.ticked)) {
		if s.ticked[i] {
			spec.Reply.Ticked = append(spec.Reply.Ticked, i)
		}
	}
	return spec
}

// restore brings back what Save holds beyond the page.
// It gives no credit, since the reply may be someone else's.
func (s *lessonTab) restore(spec config.Spec) error {
	if spec.Step != s.lesson.LinkNumber(s.page) { // it is about some other page
		return nil
	}
	if r := spec.Reply; r != nil {
		s.typed, s.feedback = r.Typed, r.Feedback
		s.tried = r.Tried
		s.answered, s.right = r.Answered, r.Right
		for _, i := range r.Ticked {
			s.ticked[i] = true
		}
	}
	if len(spec.Changes) == 0 {
		return nil
	}
	return s.Tab.History().Reopen(false, func() error { return s.Tab.Open(spec.Changes[0].Spec) })
}

// WithScript makes what Save holds fit for a link or a demo. It adds the pages of the user's deck, which
// no one else has. It leaves out all that was done on a page with a question, since the reply, an edit
// to the scene and a later step can each give the answer away.
func (s *lessonTab) WithScript(spec config.Spec) config.Spec {
	if s.isOwnDeck(spec) {
		spec.Text = s.deckFile(spec.Problem).Text
		spec.Problem = "deck.lesson"
	}
	if s.asksQuestion() {
		spec.Reply = nil
		spec.Changes = nil
	}
	return spec
}

// Withheld says what WithScript leaves out.
func (s *lessonTab) Withheld() string {
	if !s.asksQuestion() {
		return ""
	}
	return "It opens this page with its question unanswered. It holds nothing that you did on the page."
}

func (s *lessonTab) asksQuestion() bool { return !s.atContents() && s.current().Ask != "" }
