package boardtab

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/connect4"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// worth words a score for the side that is to move.
func (s *scoresTab) worth(b connect4.Board, score match.Score) (short, detail string, color canvas.Color) {
	u, value := s.shell.UI(), forMover(score.Value, connect4.Game{}.Player(b))
	plies := b.PliesLeft(value)
	switch {
	case !score.Known:
		return "?", "unproven", u.Dim
	case score.Bound && value < 0:
		return "loses", "proven", u.Pruned
	case score.Bound:
		return "holds", "proven", u.Goal
	case value >= 1:
		return "wins", "in " + words.Count((plies+1)/2), u.Goal
	case value <= -1:
		return "loses", "in " + words.Count(plies/2), u.Pruned
	case score.Proven:
		return "draws", "proven", u.Text
	}
	return strings.Replace(fmt.Sprintf("%+.2f", value+0), "-", "−", 1), "estimate", u.Text
}

func (s *scoresTab) scores(rack boards.Rack, strip canvas.Rect, n int) {
	u, b := s.shell.UI(), s.after(n)
	v, ok := s.verdicts[s.question(n)]
	if s.reviewed() {
		v = verdict{scores: s.review.Scores}
	} else if !ok {
		return
	}
	marked := v.action
	if n < s.transport.At {
		marked = s.moves[n]
	}
	for _, score := range v.scores {
		width := strip.W / connect4.Columns
		box := canvas.Rc(strip.X+width*float64(score.Column), strip.Y, width, strip.H).Inset(2, 0)
		short, detail, color := s.worth(b, score)
		u.Fill(box, 8, u.Panel)
		if score.Column == marked {
			u.Outline(box, 8, 2, u.Accent)
		}
		box = box.Inset(3, 3)
		u.Squeeze(box.CutTop(box.H*0.56), canvas.Centre, canvas.Font(canvas.LeadText, color).In(canvas.Bold), short)
		u.Squeeze(box, canvas.Centre, canvas.Font(canvas.SmallText, u.Dim), detail)
	}
	rest := v.line[min(s.transport.At-n, len(v.line)):]
	if marked == v.action && (s.spec.Hints || s.spec.You == config.NeitherSide || !s.transport.AtEnd()) {
		boards.Expected(u.Canvas, rack, s.after(s.transport.At), rest[:min(len(rest), 8)])
	}
}

func (s *scoresTab) Caption() tab.Caption {
	u, at, n := s.shell.UI(), s.transport.At, s.subject()
	c := tab.Caption{
		Legend:   []canvas.Key{{Mark: canvas.Outlined, Color: u.Accent, Label: "column chosen"}},
		Hint:     "Rewind to see what any move was worth",
		Sentence: "Click a column, or press 1 to 7, to drop a disc. Four in a row wins.",
	}
	if v, ok := s.verdicts[s.question(max(n, 0))]; ok && n >= 0 {
		c.Sentence, c.Hint = s.explain(n, v), "Under each column is its worth to "+s.game.Players[n%2]
	} else if s.thinking != nil {
		c.Sentence = "Thinking."
	}
	lost := s.over() && s.now().Utility() != 0 && s.human(len(s.moves))
	switch {
	case s.reviewing != nil:
		c.Sentence = "Going back through the game for the move that lost it."
	case lost && at == len(s.moves):
		c.Offer = ui.Item{Label: "Why did I lose?", Do: s.beginReview}
	case s.over() && at == len(s.moves):
		c.Offer = ui.Item{Label: "Play again", Do: s.newGame}
	case s.reviewed():
		c.Sentence = fmt.Sprintf("After this move, in column %d, the loss is proven. The search could not settle whether the game was lost before it.", s.moves[at-1]+1)
		if s.review.Blamed {
			c.Sentence = fmt.Sprintf("This move lost the game. After column %d the loss is proven, and column %d is proven to hold at least a draw.", s.moves[at-1]+1, s.review.Better+1)
		}
		c.Offer = ui.Item{Label: "Try another move", Do: func() {
			s.history.Record()
			s.moves, s.fresh = s.moves[:at-1], true
			s.moved()
		}}
	}
	return c
}

func (s *scoresTab) explain(n int, v verdict) string {
	b, name := s.after(n), s.game.Players[n%2]
	say := func(column int) string {
		score := v.score(column)
		short, detail, _ := s.worth(b, score)
		switch {
		case !score.Known:
			return fmt.Sprintf("column %d, which is not settled within %d moves", column+1, v.depth)
		case short == "wins" && detail == "in 1":
			return fmt.Sprintf("column %d, which wins", column+1)
		case !score.Proven:
			return fmt.Sprintf("column %d, estimated at %s", column+1, short)
		}
		return fmt.Sprintf("column %d, which %s with best play", column+1, strings.TrimSuffix(short+" "+detail, " proven"))
	}
	switch {
	case n == s.transport.At:
		return fmt.Sprintf("The best move for %s is %s.", name, say(v.action))

	case s.moves[n] != v.action:
		return fmt.Sprintf("%s chose %s. The search prefers %s.", name, say(s.moves[n]), say(v.action))
	}
	return fmt.Sprintf("%s chose %s. The search looked %s ahead.", name, say(v.action), words.Plural(v.depth, "move"))
}

func (s *scoresTab) Choices() []ui.Item {
	current := ""
	if i := slices.IndexFunc(levels(), func(l level) bool { return l.depth == s.spec.Depth && l.seconds == s.spec.Seconds }); i >= 0 {
		current = levels()[i].Name
	}
	level := tab.Menu("Level: ", levels(), current, func(name string) {
		l, _ := words.Find(levels(), "", name)
		s.spec.Depth, s.spec.Seconds = l.depth, l.seconds
	})
	level.On = true
	var evaluations []ui.Item
	for player, name := range s.game.Players {
		if !s.human(player) {
			evaluations = append(evaluations, tab.Menu(name+" evaluates by ", match.Evaluations(), sideOf(s.spec, player).Heuristic, func(chosen string) {
				both := []string{sideOf(s.spec, 0).Heuristic, sideOf(s.spec, 1).Heuristic}
				both[player] = chosen
				s.spec.Heuristic = strings.Join(both, ",")
			}))
		}
	}
	if evaluations == nil {
		return []ui.Item{level, s.sideMenu()}
	}
	return []ui.Item{level, s.sideMenu(), tab.OptionsMenu(func() []ui.Item { return evaluations })}
}

// Code has no line lit, since a step here is a whole search.
func (s *scoresTab) Code() pseudocode.Listing {
	scheme, _ := config.ParseCourse(s.spec.Course)
	return pseudocode.Of(pseudocode.Game{Prunes: s.spec.Algo != "minimax", Strict: scheme.StrictCut, Limited: true, Movers: [3]bool{true, true}}.Text(), "")
}

func (s *scoresTab) Panel(c *ui.Column) {
	if v, ok := s.verdicts[s.question(max(s.subject(), 0))]; ok && !s.reviewed() && s.subject() >= 0 {
		c.Section("This search")
		result := "estimate"
		if v.score(v.action).Proven {
			result = "proven"
		}
		c.Tiles(
			ui.Tile{Value: words.Count(v.depth), Caption: "moves deep"},
			ui.Tile{Value: words.Count(v.nodes), Caption: "positions", Tip: "Examined to choose the move: few, if it is forced. Scoring the other columns takes more."},
			ui.Tile{Value: result, Caption: "result"})
		if len(v.line) > 1 {
			c.Remark("It expects the columns " + strings.Join(strings.Split(boards.Text(v.line), ""), ", ") + ".")
		}
	}
	s.tallyPanel(c)
}
