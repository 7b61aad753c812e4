package puzzletab

import (
	"fmt"

	"searchlab/game/domain"
	"searchlab/game/puzzle"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// usualScramble is the number of moves that mix a new puzzle.
const usualScramble = 14

func (s *puzzleTab) Tools() (left, right []ui.Item) {
	size := func(label string, side int) ui.Item {
		choose := func() { s.scramble(side, usualScramble) }
		return tab.Choice(ui.Item{Label: label, On: s.puzzle.Side == side, Do: choose})
	}
	left = []ui.Item{size("8 tiles", 3), size("15 tiles", 4)}
	right = []ui.Item{{Label: "Scramble", Menu: s.scrambleMenu}, {Label: "Type a position", Do: s.askPosition}}
	return left, append(right, s.history.Buttons()...)
}

func (s *puzzleTab) scrambleMenu() (items []ui.Item) {
	for _, moves := range []int{4, 8, usualScramble, 20, 30, 50, 200} {
		scramble := func() { s.scramble(s.puzzle.Side, moves) }
		items = append(items, ui.Item{Label: words.Plural(moves, "move"), Do: scramble})
	}
	return items
}

func (s *puzzleTab) askPosition() {
	text := s.puzzle.Name(s.position())
	s.Shell.UI().Ask("Type a position", "9 or 16 tiles, row by row, with 0 for the blank.", text, func(text string) error {
		p, err := puzzle.Parse(text)
		if err == nil {
			s.setPuzzle(p)
			s.history.Made = true
		}
		return err
	})
}

func (s *puzzleTab) Caption() tab.Caption {
	if s.Spec.Watch {
		return s.Narrate(tab.Caption{})
	}

	u, solution := s.Shell.UI(), &s.solution
	c := tab.Caption{
		Legend: []canvas.Key{{Mark: canvas.Outlined, Color: u.Goal, Label: "tile in its place"}},
		Hint:   "Click a tile, or use the arrow keys",
	}
	switch impossible := s.puzzle.Impossible(); {
	case impossible != "":
		c.Sentence = "This position cannot be solved: " + impossible + "."
	case s.puzzle.From == s.puzzle.To && s.moves > 0:
		c.Sentence = solvedIn(s.moves)
		c.Offer = ui.Item{Label: "Scramble again", Do: func() { s.scramble(s.puzzle.Side, usualScramble) }}
	case s.slow():
		c.Sentence = "Searching: " + words.Plural(int(solution.progress.explored.Load()), "node") + " explored so far."
		if percent := solution.progress.percent.Load(); percent < 100 {
			c.Sentence = fmt.Sprintf("Building the pattern tables: %d%%.", percent)
		}
		if s.hint.tile != 0 {
			c.Sentence = s.hint.sentence() + " " + c.Sentence
		}
		c.Offer = ui.Item{Label: "Quick solution", Tip: "Stop this search, and play a solution that may be longer.", Do: s.askQuickSolution}
	case s.hint.tile != 0 && s.replay.At == 0:
		c.Sentence = s.hint.sentence()
	case s.replay.AtEnd() && s.replay.At > 0 && s.HidesSearch():
		c.Sentence = solvedIn(s.replay.At)
	case s.replay.AtEnd():
		c.Sentence = solution.ending
	case solution.Complete():
		c.Sentence = searchview.SolutionCaption(solution.path, s.replay.At)
	default:
		c.Sentence = fmt.Sprintf("Slide the tiles into order, or press play to see a solution. You have made %s.",
			words.Plural(s.moves, "move"))
	}

	if solution.quick {
		c.Sentence += " This is a quick solution, so a shorter one may exist."
		c.Offer = ui.Item{Label: "Search again", Do: func() {
			s.startOver()
			s.replay.Playing = true
		}}
	}
	return c
}

func (s *puzzleTab) chooseHeuristic(name string) {
	s.Spec.Heuristic = name
	s.startOver()
}

func (s *puzzleTab) Choices() []ui.Item {
	return []ui.Item{
		s.SearchMenu(s.problem(), s.defaults.algorithm),
		tab.Menu("h: ", domain.PuzzleHeuristics(s.puzzle.Side), s.defaults.heuristic.Name, s.chooseHeuristic),
		s.Options(tab.AsTree(s.Shell, s)),
	}
}

func (s *puzzleTab) Panel(c *ui.Column) {
	if s.Spec.Watch {
		s.Searcher.Panel(c)
		return
	}
	s.effortPanel(c, s.defaults.heuristic, s.chooseHeuristic)
}

func (s *puzzleTab) Actions() []ui.Item {
	hint := ui.Item{
		Label:    "Hint",
		Tip:      "Show the first move of a shortest solution (H).",
		Disabled: s.puzzle.Impossible() != "" || s.position() == s.puzzle.To,
		Do:       s.askHint,
	}
	if s.slow() {
		hint = ui.Item{Label: "Stop", Do: s.stop}
	}
	return []ui.Item{
		hint,
		tab.Toggle("Watch it search", "Step through the search itself, not the moves that it finds.", &s.Spec.Watch, func() {
			s.Spec.Race = nil
			s.startOver()
		}),
		s.RaceButton("bfs", "astar"),
	}
}
