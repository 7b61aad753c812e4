// Package treetab is a written game tree: to edit, to step through, or to work by hand.
package treetab

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"searchlab/game/gametree"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/games"
	"searchlab/scenes/internal/player"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
)

const (
	lectureTree  = "[[4,8,5],[9,3,7],[2,4,6]]"
	maxTreeShown = 1000
)

type treeTab struct {
	shell     tab.Shell
	spec      lab.Spec
	root      *gametree.Node
	history   *tab.History
	story     games.TreeStory
	transport player.Transport
	camera    canvas.Camera

	quiz     bool
	working  games.Working // never changed, so that Undo can keep it
	mistake  int           // its node, or -1
	asked    int           // the node whose value is being typed
	feedback string
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{Info: lab.Info{Name: "gametree", Title: "Game tree"}, Group: "Games", New: newTab,
		Keys: tab.ZoomKeys()}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &treeTab{shell: shell}
	s.transport = player.New(player.Recorded(func() int { return len(s.story.Events) }), "step", 0)
	s.history = tab.NewHistory(s, func() func() {
		root, minFirst, story, quiz, working := s.root, s.spec.MinFirst, s.story, s.quiz, s.working
		return func() {
			s.root, s.spec.MinFirst, s.story, s.quiz, s.working = root, minFirst, story, quiz, working
			s.search()
		}
	})
	return s
}

func (s *treeTab) History() *tab.History { return s.history }

// answering reports whether the quiz is on show. The transport shows the answer, from its first step.
func (s *treeTab) answering() bool { return s.quiz && s.transport.At == 0 }

func parseShownTree(text string) (*gametree.Node, error) {
	root, err := gametree.Parse(text)
	if err == nil && root.Size() > maxTreeShown {
		err = fmt.Errorf("the window draws trees of up to %s nodes; the move command takes larger ones", lab.Count(maxTreeShown))
	}
	return root, err
}

func (s *treeTab) Open(spec lab.Spec) error {
	root, err := parseShownTree(cmp.Or(spec.Text, lectureTree))
	if err != nil {
		return err
	}
	if _, _, err := games.SearchTree(root, spec); err != nil {
		return err
	}
	if s.root != nil {
		s.history.Replace()
	}
	s.spec, s.root, s.quiz = spec, root, spec.Quiz
	s.spec.Quiz = false
	s.search()
	s.transport.PauseAt(spec.Step)
	return nil
}

func (s *treeTab) Save() lab.Spec {
	spec := s.spec
	spec.Text, spec.Step = s.root.String(), s.transport.At
	return spec
}

func (s *treeTab) set(root *gametree.Node) {
	s.history.Replace()
	s.root = root
	s.search()
}

// search searches again. If the last search was at its end, so is this one.
func (s *treeTab) search() {
	finished := s.story.Tree != nil && s.transport.AtEnd()
	story, _, _ := games.SearchTree(s.root, s.spec)
	if s.story.Tree != nil {
		s.working = s.working.Renumbered(s.story, story)
	}
	s.story, s.mistake, s.feedback = story, -1, ""
	s.transport.PauseAt(0)
	if finished && !s.quiz {
		s.transport.Seek(s.transport.Length())
	}
}

// setQuiz begins or ends one. The answers stay for as long as the tree does.
func (s *treeTab) setQuiz(on bool) {
	s.quiz, s.mistake, s.feedback = on, -1, ""
	s.transport.PauseAt(0)
}

// answer changes the working, as one step of undo.
func (s *treeTab) answer(change func(games.Working)) {
	s.history.Record()
	s.working, s.mistake, s.feedback = s.working.Renumbered(s.story, s.story), -1, ""
	change(s.working)
}

func (s *treeTab) Update() {
	s.history.Keys(s.shell.UI())
	s.transport.Update(s.shell.UI())

}

func (s *treeTab) Controls() *player.Transport { return &s.transport }

func (s *treeTab) Tools() (left, right []ui.Item) {
	trees := ui.Item{Label: "Tree", Menu: func() []ui.Item {
		lecture, _ := gametree.Parse(lectureTree)
		items := []ui.Item{{Label: "The lecture's", Tip: lectureTree, Do: func() { s.set(lecture) }}}
		for _, shape := range [][2]int{{3, 2}, {2, 3}, {2, 4}, {3, 3}} {
			items = append(items, ui.Item{Label: fmt.Sprintf("Random: %d branches, %d deep", shape[0], shape[1]), Do: func() {
				s.spec.Seed++
				s.set(gametree.Random(shape[0], shape[1], rand.New(rand.NewPCG(s.spec.Seed, 0x7ee))))
				s.shell.Say(fmt.Sprint("Seed ", s.spec.Seed))
			}})
		}
		return append(items, ui.Item{Label: "Type your own…", Do: func() { s.askSubtree("Type a tree", nil, s.root) }})
	}}
	return s.shell.Siblings(), append([]ui.Item{trees}, s.history.Buttons()...)
}

func (s *treeTab) askSubtree(title string, moves []int, old *gametree.Node) {
	s.shell.UI().Ask(title, "A number is a leaf, and a list such as [3,[5,1]] is a choice.", old.String(), func(text string) error {
		n, err := gametree.Parse(text)
		if err == nil {
			err = s.replace(moves, n)
		}
		return err
	})
}

func (s *treeTab) replace(moves []int, n *gametree.Node) error {
	root, err := parseShownTree(s.root.With(moves, n).String()) // which checks the limits
	if err != nil {
		return err
	}
	if len(moves) == 0 {
		s.history.Replace()
	} else {
		s.history.Record()
	}
	s.root, s.history.Made = root, true
	s.search()
	return nil
}

// nodeMenu offers the changes to one node.
func (s *treeTab) nodeMenu(id int) []ui.Item {
	n := s.story.Nodes[id].State.Node
	var moves []int
	for at := id; at > 0; at = s.story.Nodes[at].Parent {
		moves = slices.Insert(moves, 0, s.story.Nodes[at].Action)
	}
	grown, title := append(slices.Clone(n.Children), &gametree.Node{}), "Type this part…"
	if n.Children == nil {
		grown, title = []*gametree.Node{n, {}}, "Change the value…"
	}
	return []ui.Item{
		{Label: title, Do: func() { s.askSubtree(title[:len(title)-len("…")], moves, n) }},
		{Label: "Add a branch", Do: func() { s.shell.Report(s.replace(moves, &gametree.Node{Children: grown})) }},
		{Label: "Remove", Disabled: id == 0, Do: func() { s.shell.Report(s.replace(moves, nil)) }}}
}

func (s *treeTab) Stage(r canvas.Rect) {
	u := s.shell.UI()
	defer u.Clip(r)()
	u.Navigate(r, &s.camera, 6)
	if s.answering() {
		s.exercise(r)
		return
	}
	for id, box := range gameview.WrittenTree(u.Canvas, r, s.story, s.camera, s.transport.At) {
		if u.Hover(box) {
			u.Outline(box.Inset(-6, -4), 8, 1.5, u.Text)
		}
		chosen := u.Activated("node", box, 6)
		if chosen && len(s.story.Nodes[id].Children) == 0 {
			u.Later(s.nodeMenu(id)[0].Do)
		} else if chosen || u.Press(box, ui.Secondary) {
			u.Later(func() { u.OpenMenu(box, func() []ui.Item { return s.nodeMenu(id) }) })
		}
	}
}

// exercise lets the user give each inner node a value, and cut branches.
func (s *treeTab) exercise(r canvas.Rect) {
	u, w := s.shell.UI(), s.working
	boxes := gameview.WorkedTree(u.Canvas, r, s.story, s.camera, w)
	for id, box := range boxes {
		cut := func() { s.answer(func(w games.Working) { w.Cuts[id] = !w.Cuts[id] }) }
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
	s.asked = id
	s.shell.UI().Ask("Its value", "What does this node pass up to its parent?", "", func(text string) error {
		value, bound, err := games.ParseValue(text)
		if err == nil {
			s.answer(func(w games.Working) { w.Values[id], w.Bounds[id] = value, bound })
		}
		return err
	})
}

func (s *treeTab) Caption() tab.Caption {
	c := tab.Caption{
		Legend:   gameview.WrittenTreeKeys(&s.shell.UI().Theme),
		Hint:     "Click or right-click a node to change it",
		Sentence: s.story.Explain(s.transport.At),
	}
	if s.quiz {
		c.Offer = ui.Item{Label: "Back to the quiz", Do: func() { s.transport.PauseAt(0) }}
	}
	if w := s.working; s.answering() {
		c.Hint = ""
		c.Sentence = cmp.Or(s.feedback,
			"Click each triangle to give its value. Click the dot on a branch to cut it. The search goes from left to right.")
		c.Offer = ui.Item{Label: "Check", Do: func() {
			s.mistake, s.feedback = w.Mark(s.story)
			if s.mistake < 0 {
				s.feedback = "Right: every value and every cut."
			}
		}}
	}
	return c
}

func (s *treeTab) Panel(c *ui.Column) {
	c.Section("Search")
	tab.GameSearchChips(c, &s.spec, s.search)
	c.Section("First to move")
	minFirst := s.spec.MinFirst
	c.Chips(tab.Options(&minFirst, func() {
		s.history.Record()
		s.spec.MinFirst = minFirst
		s.search()
	}, tab.Labelled[bool]{Label: "MAX", Value: false}, tab.Labelled[bool]{Label: "MIN", Value: true})...)
	c.Section("Conventions")
	c.Chips(tab.CourseMenu(&s.spec, lab.StrictCut, s.search))
	if s.answering() {
		return
	}
	examined, value := 0, "–"
	if at := s.transport.At; at > 0 {
		examined = s.story.Events[at-1].Examined
		if root, _ := s.story.At(0, at); s.story.Label(root) != "" {
			value = s.story.Label(root)
		}
	}
	c.Section("So far")
	c.Tiles(
		ui.Tile{Value: lab.Count(examined), Caption: "examined"},
		ui.Tile{Value: lab.Count(len(s.story.Nodes)), Caption: "in the tree"},
		ui.Tile{Value: value, Caption: "root value"})
	if s.story.Prunes {
		c.Remark("α is the most that MAX is already sure of, and β the least that MIN is. A node marked ≤ or ≥ is only bounded.")
	}
}

func (s *treeTab) Actions() []ui.Item {
	quiz := ui.Item{Label: "Quiz me", Tip: "Give the values and mark the cuts yourself.", Do: func() { s.setQuiz(true) }}
	if s.quiz {
		quiz = ui.Item{Label: "End quiz", On: true, Do: func() { s.setQuiz(false) }}
	}
	return []ui.Item{quiz, s.shell.SavePicture()}
}

func (s *treeTab) Film(t canvas.Theme) canvas.Film { return gameview.WrittenTreeFilm(t, s.story) }
