package searchpanel

import (
	"searchlab/ai/search"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// Marked returns the node to single out on the stage:
// the one under the pointer, or the successor that a line is about.
func (s *Searcher) Marked() search.NodeID {
	if s.Lit.Node == search.None && s.Transport.Beats != nil {
		return s.Traces[0].Beat().Child
	}
	return s.Lit.Node
}

// Picking reports whether a click on a node or a state picks it.
func (s *Searcher) Picking() bool { return s.Quizzing() || s.ByHand() || s.guide.Answer != nil }

// Locked reports whether a click must not begin an edit.
func (s *Searcher) Locked() bool { return s.Picking() || s.guide.Locked }

// Pick takes a click on a node, or on a state: as a lesson's answer, a quiz's, or a move by hand.
func (s *Searcher) Pick(h searchview.Highlight) {
	if !s.Picking() || len(s.Traces) != 1 || h == searchview.NoHighlight() {
		return
	}

	isNode := h.Node != search.None
	switch {
	case s.guide.Answer != nil && isNode:
		s.guide.Answer(s.Traces[0].Label(h.Node))
	case s.guide.Answer != nil:
		s.guide.Answer(h.State)
	case s.Quizzing() && isNode:
		s.answerNode(h.Node)
	case s.Quizzing():
		s.answerState(h.State)
	case isNode:
		s.explore(h.Node)
	default:
		s.exploreState(h.State)
	}
}

// point lights a node everywhere while the pointer is on it here.
func (s *Searcher) point(c *ui.Column, r canvas.Rect, t *searchview.Trace, id search.NodeID) {
	if c.Hover(r) {
		s.Pointing.Node = id
		c.Tip(r, t.Plan(id))
	}
}

// updateLit lights what was pointed at in the last frame, if it is still on show.
func (s *Searcher) updateLit() {
	if s.Lit != s.Pointing {
		s.Shell.UI().Wake()
	}
	s.Lit, s.Pointing = s.Pointing, searchview.NoHighlight()

	if len(s.Traces) == 1 {
		if f := s.Traces[0].At(s.Transport.At); s.Lit.Node < f.Root || s.Lit.Node >= f.End {
			s.Lit.Node = search.None
		}
	}
}
