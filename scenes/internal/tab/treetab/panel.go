package treetab

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
)

func (s *treeTab) Tools() (left, right []ui.Item) {
	return s.shell.Siblings(), append(s.history.Buttons(), ui.Item{Label: "Tree", Menu: s.treeMenu})
}

func (s *treeTab) treeMenu() []ui.Item {
	sample := func(label, text string) ui.Item {
		root, _ := gametree.Parse(text) // It is one of our own.
		return ui.Item{Label: label, Tip: text, Do: func() { s.setTree(root) }}
	}
	random := func(branches, depth int) ui.Item {
		return ui.Item{Label: fmt.Sprintf("Random: %d branches, %d deep", branches, depth), Do: func() {
			s.spec.Seed++
			s.setTree(gametree.Random(branches, depth, rand.New(rand.NewPCG(s.spec.Seed, 0x7ee))))
			s.shell.Say(fmt.Sprint("Seed ", s.spec.Seed))
		}}
	}

	return []ui.Item{
		sample("The lecture's", lectureTree),
		sample("With chance", chanceTree),
		random(3, 2),
		random(2, 3),
		random(2, 4),
		random(3, 3),
		{Label: "Type your own…", Do: s.askTree},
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
	if s.answering() {
		c.Hint = ""
		c.Sentence = cmp.Or(s.feedback,
			"Click each inner node to give its value. Click the dot on a branch to cut it. The search goes from left to right.")
		c.Offer = ui.Item{Label: "Check", Do: s.mark}
	}
	return c
}

func (s *treeTab) Choices() []ui.Item {
	search := tab.Menu("Search: ", match.TreeAlgorithms(), cmp.Or(s.spec.Algo, "alphabeta"), func(name string) {
		s.spec.Algo = name
		s.search()
	})
	search.On = true
	return []ui.Item{search, tab.OptionsMenu(s.options)}
}

func (s *treeTab) options() []ui.Item {
	applies := func(name config.ConventionName) bool { return name == config.Cut }
	minFirst := ui.Item{
		Label:    "MIN moves first",
		Tip:      "This applies where the tree does not say who moves.",
		On:       s.spec.MinFirst,
		Disabled: s.root.Kind == gametree.Max || s.root.Kind == gametree.Min,
		Do: func() {
			s.history.Record()
			s.spec.MinFirst = !s.spec.MinFirst
			s.search()
		},
	}
	return []ui.Item{tab.CourseMenu(&s.spec, applies, s.search), minFirst}
}

func (s *treeTab) Code() pseudocode.Listing {
	scheme, _ := config.ParseCourse(s.spec.Course) // checked when the tab opened
	return pseudocode.OfStory(s.story, s.transport.At, scheme.StrictCut, false)
}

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
		c.Remark("α is MAX's best value so far, and β is MIN's. ≤ marks an upper bound, and ≥ a lower bound.")
	}
}

func (s *treeTab) Actions() []ui.Item {
	quiz := ui.Item{Label: "Quiz me", Tip: "Give the values and mark the cuts yourself.", Do: func() { s.setQuiz(true) }}
	if s.quiz {
		quiz = ui.Item{Label: "End quiz", On: true, Do: func() { s.setQuiz(false) }}
	}
	return []ui.Item{quiz}
}
