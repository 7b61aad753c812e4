// Package treetab is a written game tree: to edit, to step through, or to work by hand.
package treetab

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
)

const (
	lectureTree  = "[[4,8,5],[9,3,7],[2,4,6]]"
	chanceTree   = "A=max(B=min(6,11),C=chance(1/4:16,3/4:min(4,9)),D=min(min(5,12),8))"
	maxTreeShown = 1000
)

type treeTab struct {
	shell     tab.Shell
	spec      config.Spec
	root      *gametree.Node
	history   *tab.History
	story     match.TreeStory
	transport transport.Transport
	camera    canvas.Camera

	locked   bool
	quiz     bool
	working  match.Working // never changed, so that Undo can keep it
	mistake  int           // its node, or -1
	asked    int           // the node whose value is being typed
	feedback string
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:  words.Info{Name: "gametree", Title: "Game tree"},
		Group: "Games",
		Keys:  tab.ZoomKeys(),
		New:   newTab,
		Files: tab.Files{Fits: fits, Check: checkFile},
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &treeTab{shell: shell}
	s.transport = transport.New(transport.Recorded(func() int { return len(s.story.Events) }), "step", 0)
	s.history = tab.NewHistory(s, func() func() {
		root, minFirst, story, quiz, working := s.root, s.spec.MinFirst, s.story, s.quiz, s.working
		return func() {
			s.root, s.spec.MinFirst, s.story, s.quiz, s.working = root, minFirst, story, quiz, working
			s.search()
		}
	})
	s.history.Settings = &s.spec
	return s
}

func (s *treeTab) History() *tab.History { return s.history }

func parseShownTree(text string) (*gametree.Node, error) {
	root, err := gametree.Parse(text)
	if err == nil && root.Size() > maxTreeShown {
		err = fmt.Errorf("the window draws trees of up to %s nodes; the move command takes larger ones", words.Count(maxTreeShown))
	}
	return root, err
}

func (s *treeTab) Open(spec config.Spec) error {
	root, err := parseShownTree(cmp.Or(spec.Text, lectureTree))
	if err != nil {
		return err
	}
	story, _, err := match.SearchTree(root, spec)
	if err != nil {
		return err
	}
	working, err := match.ReadWorking(spec.Working, story)
	if err != nil {
		return err
	}

	if s.root != nil {
		s.history.Replace()
	}
	s.spec, s.root = spec.WithoutProgress(), root
	s.story, s.working = story, working
	s.setQuiz(spec.Quiz)
	s.transport.PauseAt(spec.Step)
	return nil
}

func (s *treeTab) Save() config.Spec {
	spec := s.spec
	spec.Text, spec.Step = s.root.String(), s.transport.At
	spec.Quiz, spec.Working = s.quiz, s.working.Saved(s.story)
	return spec
}

func (s *treeTab) Copy() string { return s.explicit().String() }

func (s *treeTab) AskSave() {
	s.shell.AskSave(cmp.Or(s.spec.Problem, "game"), []tab.Format{tab.TextFormat("Game tree", ".tree", "It holds the whole tree.", s.explicit().File())}, 0)
}

// explicit returns the tree with who moves first written into it.
func (s *treeTab) explicit() *gametree.Node {
	root := *s.root
	if s.spec.MinFirst && root.Kind == gametree.InTurn && root.Children != nil {
		root.Kind = gametree.Min
	}
	return &root
}

// set replaces the whole tree. A quiz goes on, with no answers.
func (s *treeTab) set(root *gametree.Node) {
	s.history.Replace()
	s.root = root
	s.working = match.NewWorking()
	s.search()
}

// search searches again. If the last search was at its end, so is this one.
func (s *treeTab) search() {
	finished := s.story.Tree != nil && s.transport.AtEnd()
	story, _, _ := match.SearchTree(s.root, s.spec)
	if s.story.Tree != nil {
		s.working = s.working.Renumbered(s.story, story)
	}
	s.story, s.mistake, s.feedback = story, -1, ""
	s.transport.PauseAt(0)
	if finished && !s.quiz {
		s.transport.Seek(s.transport.Length())
	}
}

func (s *treeTab) Update() {
	s.history.Keys(s.shell.UI())
	s.transport.Update(s.shell.UI())

}

func (s *treeTab) Controls() *transport.Transport { return &s.transport }

func (s *treeTab) Tools() (left, right []ui.Item) {
	trees := ui.Item{Label: "Tree", Menu: func() []ui.Item {
		lecture, _ := gametree.Parse(lectureTree)
		dice, _ := gametree.Parse(chanceTree)
		items := []ui.Item{{Label: "The lecture's", Tip: lectureTree, Do: func() { s.set(lecture) }},
			{Label: "With chance", Tip: chanceTree, Do: func() { s.set(dice) }}}
		for _, shape := range [][2]int{{3, 2}, {2, 3}, {2, 4}, {3, 3}} {
			items = append(items, ui.Item{Label: fmt.Sprintf("Random: %d branches, %d deep", shape[0], shape[1]), Do: func() {
				s.spec.Seed++
				s.set(gametree.Random(shape[0], shape[1], rand.New(rand.NewPCG(s.spec.Seed, 0x7ee))))
				s.shell.Say(fmt.Sprint("Seed ", s.spec.Seed))
			}})
		}
		return append(items, ui.Item{Label: "Type your own…", Do: func() { s.askTree() }})
	}}
	return s.shell.Siblings(), append(s.history.Buttons(), trees)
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
		if s.locked || s.shell.Presenting() {
			break
		} else if u.Hover(box) {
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

func (s *treeTab) Caption() tab.Caption {
	c := tab.Caption{
		Legend:   gameview.WrittenTreeKeys(&s.shell.UI().Theme, s.story),
		Hint:     "Click or right-click a node to change it",
		Sentence: s.story.Explain(s.transport.At),
	}
	if s.quiz {
		c.Offer = ui.Item{Label: "Back to the quiz", Do: func() { s.transport.PauseAt(0) }}
	}
	if w := s.working; s.answering() {
		c.Hint = ""
		c.Sentence = cmp.Or(s.feedback,
			"Click each inner node to give its value. Click the dot on a branch to cut it. The search goes from left to right.")
		c.Offer = ui.Item{Label: "Check", Do: func() {
			s.mistake, s.feedback = w.Mark(s.story)
			if s.mistake < 0 {
				s.feedback = "Right: every value and every cut."
			}
		}}
	}
	return c
}

func (s *treeTab) Choices() []ui.Item {
	search := tab.Menu("Search: ", match.TreeAlgorithms(), cmp.Or(s.spec.Algo, "alphabeta"), func(name string) { s.spec.Algo = name; s.search() })
	search.On = true
	return []ui.Item{search, tab.OptionsMenu(func() []ui.Item {
		fixed := s.root.Kind == gametree.Max || s.root.Kind == gametree.Min
		return []ui.Item{tab.CourseMenu(&s.spec, func(name config.ConventionName) bool { return name == config.Cut }, s.search),
			{Label: "MIN moves first", Tip: "Where the tree does not say who moves.", On: s.spec.MinFirst, Disabled: fixed, Do: func() {
				s.history.Record()
				s.spec.MinFirst = !s.spec.MinFirst
				s.search()
			}}}
	})}
}

func (s *treeTab) Code() pseudocode.Listing {
	scheme, _ := config.ParseCourse(s.spec.Course) // checked when the tab opened
	return pseudocode.OfStory(s.story, s.transport.At, scheme.StrictCut, false)
}

func (s *treeTab) Guide(g tab.Guide) { s.locked = g.Locked }

func (s *treeTab) Panel(c *ui.Column) {
	if s.answering() {
		s.quizPanel(c)
		return
	}
	pseudocode.Calls(c, s.story, s.transport.At)
	examined := 0
	if at := s.transport.At; at > 0 {
		examined = s.story.Events[at-1].Examined
	}
	if c.Room() > 24 {
		c.Remark(fmt.Sprintf("%s of %s examined", words.Count(examined), words.Plural(len(s.story.Nodes), "node")))
	}
	if s.story.Prunes && c.Room() > 66 {
		c.Remark("α is the most that MAX is already sure of, and β the least that MIN is. A node marked ≤ or ≥ is only bounded.")
	}
}

func (s *treeTab) Actions() []ui.Item {
	quiz := ui.Item{Label: "Quiz me", Tip: "Give the values and mark the cuts yourself.", Do: func() { s.setQuiz(true) }}
	if s.quiz {
		quiz = ui.Item{Label: "End quiz", On: true, Do: func() { s.setQuiz(false) }}
	}
	return []ui.Item{quiz}
}

func (s *treeTab) Film(t canvas.Theme) canvas.Film { return gameview.WrittenTreeFilm(t, s.story) }
