package treetab

import (
	"cmp"
	"errors"
	"strings"

	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
)

// answering reports whether the quiz is on show. The transport shows the answer, from its first step.
func (s *treeTab) answering() bool { return s.quiz && s.transport.At == 0 }

// setQuiz begins or ends one. The answers stay for as long as the tree does.
func (s *treeTab) setQuiz(on bool) {
	s.quiz = on
	s.clearFeedback()
	s.transport.PauseAt(0)
}

func (s *treeTab) clearFeedback() {
	s.mistake = -1
	s.feedback = ""
}

// mark finds the first mistake in the answers.
func (s *treeTab) mark() {
	s.mistake, s.feedback = s.working.Mark(s.story)
	if s.mistake < 0 {
		s.feedback = "Right: every value and every cut."
	}
}

// answer changes a copy of the working, as one step of undo.
func (s *treeTab) answer(change func(*match.Working)) {
	s.history.Record()
	s.clearFeedback()
	s.working = s.working.Renumbered(s.story, s.story)
	change(&s.working)
}

func (s *treeTab) toggleCut(id int) { s.answer(func(w *match.Working) { w.Cuts[id] = !w.Cuts[id] }) }

// drawQuiz lets the user give each inner node a value, and cut branches.
func (s *treeTab) drawQuiz(r canvas.Rect) {
	u := s.shell.UI()
	boxes := gameview.WorkedTree(u.Canvas, r, s.story, s.camera, s.working)
	for id, box := range boxes {
		if id > 0 {
			s.cutHandle(boxes, id)
		}

		if id == s.asked && u.Covered() {
			u.Outline(box.Inset(-9, -7), 10, 3, u.Accent)
		} else if id == s.mistake {
			u.Outline(box.Inset(-9, -7), 10, 3, u.Pruned)
		}

		isLeaf := len(s.story.Nodes[id].Children) == 0
		if isLeaf && id > 0 && u.Click(box) {
			u.Later(func() { s.toggleCut(id) })
		} else if !isLeaf && u.Activated("node", box, canvas.RowCorner) {
			u.Later(func() { s.askValue(id) })
		}
	}
}

// cutHandle is the dot on the branch to a node. A click on it cuts the branch, or mends it.
func (s *treeTab) cutHandle(boxes []canvas.Rect, id int) {
	u := s.shell.UI()
	from, to := gameview.BranchEnds(boxes, s.story, id)
	handle := from.Lerp(to, 0.55).Around(22, 22)
	radius := 4.0
	if u.Hover(handle) {
		radius = 8
	}

	if !s.working.Cuts[id] {
		u.Disc(handle.Centre(), radius, u.Dim)
	}
	if u.Activated("branch", handle, handle.W/2) {
		u.Later(func() { s.toggleCut(id) })
	}
}

func (s *treeTab) askValue(id int) {
	question, take := "What does this node pass up to its parent?", s.takeValue
	if s.working.Windows != nil && s.story.HasWindow(id) {
		question, take = "Give its value, then α and β as the search leaves it, as in 3, -inf, 3.", s.takeValueAndWindow
	}
	s.asked = id
	s.shell.UI().Ask("Its value", question, "", func(text string) error { return take(id, text) })
}

func (s *treeTab) takeValue(id int, text string) error {
	value, bound, err := match.ParseValue(text)
	if err != nil {
		return err
	}
	s.answer(func(w *match.Working) { w.Values[id], w.Bounds[id] = value, bound })
	return nil
}

func (s *treeTab) takeValueAndWindow(id int, text string) error {
	parts := strings.Split(text, ",")
	if len(parts) != 3 {
		return errors.New("give three numbers, with commas between them")
	}
	value, bound, valueErr := match.ParseValue(parts[0])
	alpha, _, alphaErr := match.ParseValue(parts[1])
	beta, _, betaErr := match.ParseValue(parts[2])
	if err := cmp.Or(valueErr, alphaErr, betaErr); err != nil {
		return err
	}

	s.answer(func(w *match.Working) {
		w.Values[id], w.Bounds[id] = value, bound
		w.Windows[id] = [2]float64{alpha, beta}
	})
	return nil
}

func (s *treeTab) quizPanel(c *ui.Column) {
	if !s.story.Prunes {
		return
	}
	asked := s.working.Windows != nil
	c.Section("The quiz")
	c.Chips(ui.Item{Label: "Ask for α and β too", On: asked, Do: func() {
		s.answer(func(w *match.Working) {
			w.Windows = nil
			if !asked {
				w.Windows = map[int][2]float64{}
			}
		})
	}})
}
