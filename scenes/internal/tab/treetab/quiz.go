package treetab

import (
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
	s.quiz, s.mistake, s.feedback = on, -1, ""
	s.transport.PauseAt(0)
}

// answer changes the working, as one step of undo.
func (s *treeTab) answer(change func(match.Working)) {
	s.history.Record()
	s.working, s.mistake, s.feedback = s.working.Renumbered(s.story, s.story), -1, ""
	change(s.working)
}

// exercise lets the user give each inner node a value, and cut branches.
func (s *treeTab) exercise(r canvas.Rect) {
	u, w := s.shell.UI(), s.working
	boxes := gameview.WorkedTree(u.Canvas, r, s.story, s.camera, w)
	for id, box := range boxes {
		cut := func() { s.answer(func(w match.Working) { w.Cuts[id] = !w.Cuts[id] }) }
		if id > 0 {
			from, to := gameview.BranchEnds(boxes, s.story, id)
			handle := from.Lerp(to, 0.55).Around(22, 22)
			radius := 4.0
			if u.Hover(handle) {
				radius = 8
			}
			if !w.Cuts[id] {
				u.Disc(handle.Centre(), radius, u.Dim)
			}
			if u.Activated("branch", handle, 11) {
				u.Later(cut)
			}
		}
		if id == s.asked && u.Covered() {
			u.Outline(box.Inset(-9, -7), 10, 3, u.Accent)
		} else if id == s.mistake {
			u.Outline(box.Inset(-9, -7), 10, 3, u.Pruned)
		}
		if len(s.story.Nodes[id].Children) == 0 && id > 0 && u.Click(box) {
			u.Later(cut)
		} else if len(s.story.Nodes[id].Children) > 0 && u.Activated("node", box, 6) {
			u.Later(func() { s.askValue(id) })
		}
	}
}

func (s *treeTab) askValue(id int) {
	question, wanted := "What does this node pass up to its parent?", 1
	if s.working.Windows != nil && s.story.HasWindow(id) {
		question, wanted = "Give its value, then α and β as the search leaves it, as in 3, -inf, 3.", 3
	}
	s.asked = id
	s.shell.UI().Ask("Its value", question, "", func(text string) error {
		parts := strings.Split(text, ",")
		if len(parts) != wanted && wanted > 1 {
			return errors.New("give three numbers, with commas between them")
		} else if wanted == 1 {
			parts = []string{text}
		}
		value, bound, err := match.ParseValue(parts[0])
		var window [2]float64
		for i := 1; i < wanted && err == nil; i++ {
			window[i-1], _, err = match.ParseValue(parts[i])
		}
		if err == nil {
			s.answer(func(w match.Working) {
				w.Values[id], w.Bounds[id] = value, bound
				if wanted > 1 {
					w.Windows[id] = window
				}
			})
		}
		return err
	})
}

func (s *treeTab) quizPanel(c *ui.Column) {
	if !s.story.Prunes {
		return
	}
	asked := s.working.Windows != nil
	c.Section("The quiz")
	c.Chips(ui.Item{Label: "Ask for α and β too", On: asked, Do: func() {
		s.answer(func(match.Working) {})
		s.working.Windows = nil
		if !asked {
			s.working.Windows = map[int][2]float64{}
		}
	}})
}
