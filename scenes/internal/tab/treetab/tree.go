// Package treetab is a written game tree: to edit, to step through, or to work by hand.
package treetab

import (
	"cmp"
	"fmt"

	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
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

// A treeTab holds a tree and the story of its search, which is made again after each edit.
type treeTab struct {
	shell     tab.Shell
	spec      config.Spec
	root      *gametree.Node
	history   *tab.History
	story     match.TreeStory
	transport transport.Transport
	camera    canvas.Camera

	locked   bool // a lesson forbids edits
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
		Help:  help(),
		Group: "Games",
		Keys:  tab.ZoomKeys(),
		New:   newTab,
		Files: tab.Files{Fits: fits, Check: checkFile},
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &treeTab{shell: shell}
	s.transport = transport.New(transport.Recorded(func() int { return len(s.story.Events) }), "step", 0)
	s.history = tab.NewHistory(s, s.snapshot)
	s.history.Settings = &s.spec
	return s
}

// snapshot returns a function that brings back the tree and its quiz as they are now.
func (s *treeTab) snapshot() (restore func()) {
	old := *s
	return func() {
		s.root = old.root
		s.spec.MinFirst = old.spec.MinFirst
		s.story = old.story
		s.quiz = old.quiz
		s.working = old.working
		s.search()
	}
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
	s.spec = spec.WithoutProgress()
	s.root = root
	s.story = story
	s.working = working
	s.camera = canvas.Camera{}
	s.setQuiz(spec.Quiz)
	s.transport.PauseAt(spec.Step)
	return nil
}

func (s *treeTab) Save() config.Spec {
	spec := s.spec
	spec.Text = s.root.String()
	spec.Step = s.transport.At
	spec.Quiz = s.quiz
	spec.Working = s.working.Saved(s.story)
	return spec
}

func (s *treeTab) Copy() string { return s.explicit().String() }

func (s *treeTab) AskSave() {
	format := tab.TextFormat("Game tree", ".tree", "It holds the whole tree.", s.explicit().File())
	s.shell.AskSave(cmp.Or(s.spec.Problem, "game"), []tab.Format{format}, 0)
}

// explicit returns the tree with who moves first written into it.
func (s *treeTab) explicit() *gametree.Node {
	root := *s.root
	if s.spec.MinFirst && root.Kind == gametree.InTurn && root.Children != nil {
		root.Kind = gametree.Min
	}
	return &root
}

// setTree replaces the whole tree. A quiz goes on, with no answers.
func (s *treeTab) setTree(root *gametree.Node) {
	s.history.Replace()
	s.root = root
	s.working = match.NewWorking()
	s.camera = canvas.Camera{}
	s.search()
}

// search searches again. If the last search was at its end, so is this one.
func (s *treeTab) search() {
	finished := s.story.Tree != nil && s.transport.AtEnd()
	story, _, _ := match.SearchTree(s.root, s.spec)
	if s.story.Tree != nil {
		s.working = s.working.Renumbered(s.story, story)
	}
	s.story = story
	s.clearFeedback()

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

func (s *treeTab) Stage(r canvas.Rect) {
	u := s.shell.UI()
	defer u.Clip(r)()
	u.Navigate(r, &s.camera, 6)
	if s.answering() {
		s.drawQuiz(r)
		return
	}

	boxes := gameview.WrittenTree(u.Canvas, r, s.story, s.camera, s.transport.At)
	if s.locked || s.shell.Presenting() {
		return
	}
	for id, box := range boxes {
		s.offerEdit(id, box)
	}
}

// offerEdit opens a node's menu on a click. A plain click on a leaf goes straight to its value.
func (s *treeTab) offerEdit(id int, box canvas.Rect) {
	u := s.shell.UI()
	if u.Hover(box) {
		u.Outline(box.Inset(-6, -4), 8, 1.5, u.Text)
	}

	clicked := u.Activated("node", box, canvas.RowCorner)
	if clicked && len(s.story.Nodes[id].Children) == 0 {
		u.Later(s.nodeMenu(id)[0].Do)
	} else if clicked || u.Press(box, ui.Secondary) {
		u.Later(func() { u.OpenMenu(box, func() []ui.Item { return s.nodeMenu(id) }) })
	}
}

func (s *treeTab) Guide(g tab.Guide) { s.locked = g.Locked }

func (s *treeTab) Film(t canvas.Theme) canvas.Film { return gameview.WrittenTreeFilm(t, s.story) }
