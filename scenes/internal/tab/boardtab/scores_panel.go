package boardtab

import (
	"fmt"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/boardkit"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (s *scoresTab) Caption() tab.Caption {
	c := tab.Caption{
		Legend:   []canvas.Key{{Mark: canvas.Outlined, Color: s.shell.UI().Accent, Label: "column chosen"}},
		Hint:     "Rewind to see what any move was worth",
		Sentence: "Click a column, or press 1 to 7, to drop a disc. Four in a row wins.",
	}
	n := s.subject()
	if v, known := s.verdict(n); known {
		c.Sentence = s.explain(n, v)
		c.Hint = "Under each column is its worth to " + s.Game.Players[n%2]
	} else if s.thinking != nil {
		c.Sentence = "The computer is thinking."
	}

	if s.reviewed() {
		c.Hint = "Under each column is its worth to " + s.Game.Players[(s.review.Move-1)%2]
	}
	s.offerNext(&c, s.transport.AtEnd(), s.reviewed())
	return c
}

// explain sets the move that follows n others beside the search's verdict.
func (s *scoresTab) explain(n int, v match.Verdict) string {
	board, name := s.board(n), s.Game.Players[n%2]
	best := v.Describe(board, v.Column)
	switch {
	case n == s.transport.At:
		return fmt.Sprintf("The best move for %s is %s.", name, best)
	case s.Moves[n] != v.Column:
		return fmt.Sprintf("%s chose %s. The search prefers %s.", name, v.Describe(board, s.Moves[n]), best)
	}
	return fmt.Sprintf("%s chose %s. The search looked %s ahead.", name, best, words.Plural(v.Depth, "move"))
}

func (s *scoresTab) Choices() []ui.Item {
	level := boardkit.LevelMenu(&s.Match, tab.Nothing)
	level.On = true
	items := []ui.Item{level, s.sideMenu()}

	var evaluations []ui.Item
	for player := range s.Game.Players {
		if !s.Human(player) {
			evaluations = append(evaluations, s.evaluationMenu(player))
		}
	}
	if evaluations != nil {
		items = append(items, tab.OptionsMenu(func() []ui.Item { return evaluations }))
	}
	return items
}

func (s *scoresTab) evaluationMenu(player int) ui.Item {
	inUse := func(player int) string { return match.SideOf(s.Spec, player).Heuristic }
	label := s.Game.Players[player] + " evaluates by "
	return tab.Menu(label, match.Evaluations(), inUse(player), func(chosen string) {
		both := []string{inUse(0), inUse(1)}
		both[player] = chosen
		s.Spec.Heuristic = strings.Join(both, ",")
	})
}

// Code lights the lines of the search whose values are on show. A step here is a whole search.
func (s *scoresTab) Code() pseudocode.Listing {
	conventions, _ := config.ParseCourse(s.Spec.Course) // It was checked when the tab opened.
	code := pseudocode.Game{
		Prunes:  s.Spec.Algo != "minimax",
		Strict:  conventions.StrictCut,
		Limited: true,
		Movers:  [3]bool{true, true},
	}

	n := s.subject()
	v, known := s.verdict(n)
	if !known {
		return pseudocode.Of(code.Text(), "start")
	}
	return code.WholeSearch(adversarial.Player(n%2), v.Score(v.Column).Proven)
}

func (s *scoresTab) Panel(c *ui.Column) {
	if v, known := s.verdict(s.subject()); known && !s.reviewed() {
		searchFigures(c, v)
		if s.Spec.Varied && !s.Human(s.subject()) {
			c.Remark("The computer adds a small random number to each estimate, so that games differ.")
		}
	}
	s.tallyPanel(c)
}

func searchFigures(c *ui.Column, v match.Verdict) {
	result := "estimate"
	if v.Score(v.Column).Proven {
		result = "proven"
	}

	c.Section("This search")
	c.Tiles(
		ui.Tile{Value: words.Count(v.Depth), Caption: "moves deep"},
		ui.Tile{Value: words.Count(v.Nodes), Caption: "positions", Tip: "The search examined this many positions to choose its move. A forced move needs only a few."},
		ui.Tile{Value: result, Caption: "result"})
	if len(v.Line) > 1 {
		columns := strings.Split(boards.Text(v.Line), "")
		c.Remark("The search expects the next discs in columns " + strings.Join(columns, ", ") + ".")
	}
}

func (s *scoresTab) Actions() []ui.Item {
	return []ui.Item{tab.Toggle("Hints", "Show what each column is worth to you (H).", &s.Spec.Hints, tab.Nothing)}
}
