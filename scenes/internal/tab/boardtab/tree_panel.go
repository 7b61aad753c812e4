package boardtab

import (
	"cmp"
	"fmt"

	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/boardkit"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
)

func (s *searchTab) Caption() tab.Caption {
	howTo := cmp.Or(s.Game.HowTo, "Click a "+s.Game.Noun+" to move.")
	switch {
	case s.hidesSearch && s.Over():
		return tab.Caption{Sentence: "The game is over."}
	case s.hidesSearch:
		return tab.Caption{Sentence: howTo}
	}

	c := tab.Caption{
		Legend:   gameview.GameKeys(&s.shell.UI().Theme),
		Hint:     "Click a small board to open it",
		Sentence: "The computer is thinking.",
	}
	if s.analysis.ready() {
		c.Sentence = s.analysis.story.Explain(s.transport.At)
	}
	if s.disagreesWithItsMove() {
		c.Sentence = "With these settings, the computer would pick another move. " + c.Sentence
	}

	isOfYourMove := s.analysis.moves == len(s.Moves) && s.Human(len(s.Moves))
	switch {
	case s.paused():
		c.Offer = ui.Item{Label: "Go on", Do: s.moved}
	case isOfYourMove && s.transport.At == 0:
		c.Sentence = fmt.Sprintf("%s Or press play to watch a search of this position. %s is MAX, and %s is MIN.",
			howTo, s.Game.Players[0], s.Game.Players[1])
	}
	s.offerNext(&c, true, s.review.Done())
	return c
}

// disagreesWithItsMove reports whether the search on show picks another move than the computer made.
func (s *searchTab) disagreesWithItsMove() bool {
	n := s.analysis.moves
	isOfItsMove := s.thinking == nil && n < len(s.Moves) && !s.Human(n)
	return isOfItsMove && s.Moves[n] != s.analysis.decision.Action
}

func (s *searchTab) Choices() []ui.Item {
	search := tab.Menu("", match.Algorithms(), cmp.Or(s.Spec.Algo, "alphabeta"), func(name string) {
		s.Spec.Algo = name
		s.moved()
	})
	search.On = true
	return []ui.Item{search, s.levelMenu(), tab.OptionsMenu(s.options)}
}

func (s *searchTab) options() []ui.Item {
	items := []ui.Item{s.courseMenu()}
	if s.Game.Ordering != "" {
		tip := s.Game.Ordering + ", so that alpha-beta prunes sooner."
		items = append(items, tab.Toggle("Ordering", tip, &s.Spec.Ordering, s.moved))
	}
	return items
}

func (s *searchTab) levelMenu() ui.Item {
	menu := boardkit.LevelMenu(&s.Match, s.moved)
	menu.Tip = "At its depth limit, the search only " + cmp.Or(s.Game.Evaluation, "guesses 0") + ", so it can be wrong."
	return menu
}

func (s *searchTab) courseMenu() ui.Item {
	applies := func(name config.ConventionName) bool {
		if name == config.Wins {
			return s.Game.Wins != ""
		}
		return name == config.Cut
	}
	menu := tab.CourseMenu(&s.Spec, applies, s.moved)
	if conventions, _ := config.ParseCourse(s.Spec.Course); !conventions.FlatWins {
		menu.Tip = cmp.Or(s.Game.Wins, menu.Tip)
	}
	return menu
}

func (s *searchTab) Code() pseudocode.Listing {
	if !s.analysis.ready() {
		return pseudocode.Listing{}
	}
	conventions, _ := config.ParseCourse(s.Spec.Course) // It was checked when the tab opened.
	limited := s.analysis.decision.Depth > 0
	return pseudocode.OfStory(s.analysis.story, s.transport.At, conventions.StrictCut, limited)
}

func (s *searchTab) Panel(c *ui.Column) {
	a := s.analysis
	if !a.ready() {
		return
	}

	pseudocode.Calls(c, a.story, s.transport.At)
	if c.Room() > 110 {
		share := float64(a.alphaBetaNodes) / float64(max(a.minimaxNodes, 1))
		c.Section("Positions examined")
		c.Bar("Minimax", words.Count(a.minimaxNodes), 1, c.Dim)
		c.Bar("Alpha-beta", words.Count(a.alphaBetaNodes), share, c.Agent)
	}
	s.tallyPanel(c)
}

func (s *searchTab) Actions() []ui.Item {
	return []ui.Item{
		tab.Toggle("Hints", "Show the result of each move, if both sides then play their best (H).", &s.Spec.Hints, tab.Nothing),
		{Label: "Quiz me", Tip: "Open the next two moves as a game tree. You give the values, and mark the pruned branches.", Disabled: s.Over(), Do: s.quiz},
	}
}
