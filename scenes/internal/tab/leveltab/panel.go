package leveltab

import (
	"cmp"
	"fmt"
	"strings"

	"searchlab/game/config"
	"searchlab/game/level"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

func (s *levelTab) Choices() []ui.Item       { return nil }
func (s *levelTab) Code() pseudocode.Listing { return pseudocode.Listing{} }

func (s *levelTab) Tools() (left, right []ui.Item) {
	return []ui.Item{{Label: "Levels", Do: func() { s.open("") }}},
		[]ui.Item{s.history.Buttons()[0], {Label: "Start again", Tip: "R", Do: func() { s.change(level.Attempt{}) }}}
}

func (s *levelTab) Actions() []ui.Item {
	unknown := !s.hasPar()
	items := []ui.Item{{Label: "Hint", Disabled: unknown || !s.Builds() && s.match.Turns[s.standing()].Won(), Do: s.askHint},
		{Label: "Show the best", On: s.best != nil, Disabled: unknown, Do: s.showBest}}
	switch i := s.place(); {
	case s.text != "":
		return append(items, ui.Item{Label: "Save…", Do: s.AskSave})
	case i < 0:
		return append(items, ui.Item{Label: "Copy result", Disabled: s.earned() == 0, Do: func() { s.shell.Copy(s.result(), "your result") }})
	case i+1 < len(s.shelf):
		return append(items, ui.Item{Label: "Next", On: s.earned() > 0, Tip: "Enter", Do: s.next})
	}
	return items
}

// hasPar reports whether there is a best attempt to aim at.
func (v *visit) hasPar() bool { return v.par != nil && v.par.Found && !v.Idle(*v.par) }

// failed reports whether the attempt on show has ended without clearing the board. Its count is then no score.
func (v *visit) failed() bool {
	end := v.match.Last()
	return !end.Won() && (v.Builds() || end.Caught)
}

// yourScore is what stands beside par.
func (v *visit) yourScore() string {
	score, cleared := v.shown().Score(), v.shown().Cleared()
	switch {
	case cleared:
		return v.Units(score)
	case v.failed():
		return "no score"
	}
	return "not finished"
}

func (s *levelTab) next() {
	if i := s.place() + 1; i < len(s.shelf) {
		s.open(s.shelf[i].Name)
	}
}

// result gives nothing of the solution away.
func (v *visit) result() string {
	score := v.shown().Score()
	return fmt.Sprintf("Searchlab %s, %s: %s%s %s, par %d", v.Name, v.Kind.Name, strings.Repeat("★", v.earned()), strings.Repeat("☆", 3-v.earned()), v.Units(score), v.par.Score)
}

func (v *visit) parName() string {
	if v.par.Proven {
		return "The best"
	}
	return "The best known"
}

// lesson names the one behind the level.
func (v *visit) lesson() string {
	search := v.Spec.Algo
	if len(v.match.Last().Ghosts) > 0 {
		search = v.ghostSearch(0).Name
	}
	return cmp.Or(map[string]string{"dfs": "blind", "bfs": "breadth", "ucs": "costs", "greedy": "greedy", "astar": "astar", "ids": "deepening"}[search], "agents")
}

func (s *levelTab) Panel(c *ui.Column) {
	if s.visit == nil {
		return
	}
	c.Prose(canvas.Font(canvas.HeadingText, c.Text).In(canvas.Bold), s.Title)
	c.Take(6)
	c.Prose(canvas.Font(15, c.Text), s.Kind.Task(s.Level))
	if s.match.Agent.Name != play.Reflex {
		c.Remark("It finds its way by " + s.match.Algorithm.Long + ".")
	}
	if s.Builds() {
		c.Section("Walls left")
		row := c.Take(38)
		for i := range s.Walls {
			if box := row.CutLeft(min(40, c.Rest.W/float64(s.Walls))).Inset(3, 2); i < s.Walls-len(s.attempt.Walls) {
				drawWall(c.Canvas, box)
			} else {
				c.Outline(box, 7, 1.5, c.Line)
			}
		}
	}
	s.score(c)
	s.marks(c)
	c.Take(10)
	if best := s.shell.Settings().Stars[s.Name]; best > s.earned() {
		c.Remark("Your best here is " + words.Plural(best, "star") + ".")
	}
	c.Remark(s.About)
	c.Link(c.Take(26), "the lesson behind this level", func() {
		s.shell.Report(s.shell.Show(config.Spec{
			Scene:  "lessons",
			Source: config.Source{Problem: s.lesson()},
		}))
	})
}

// score shows the count so far, unless the attempt has failed.
func (v *visit) score(c *ui.Column) {
	c.Section(v.Kind.Counted)
	row := c.Take(58)
	if v.failed() {
		c.Write(row, canvas.Left, canvas.Font(canvas.TitleText, c.Dim).In(canvas.Bold), "No score yet")
		return
	}

	score := v.shown().Score()
	row.CutLeft(c.Write(row, canvas.Left, canvas.Font(46, c.Accent).In(canvas.Bold), words.Count(score)) + 12)
	if v.par != nil && v.par.Unhindered > 0 && len(v.tried.Walls) > 0 {
		c.Write(row, canvas.Left, canvas.Font(14, c.Dim), "against "+words.Count(v.par.Unhindered)+" with no walls")
	}
}

// noPuzzle reports whether the level has turned out to be no puzzle.
func (v *visit) noPuzzle() bool { return v.par != nil && v.Idle(*v.par) && v.earned() == 0 }

// marks lists what each number of stars takes.
func (v *visit) marks(c *ui.Column) {
	switch {
	case v.par == nil:
		c.Remark("Working out par…")
	case v.noPuzzle() && v.par.Proven:
		c.Remark("This level has no stars to win.")
	case v.Idle(*v.par):
		c.Remark("Any longer trip earns three stars.")
	case v.par.Found:
		for _, mark := range v.Marks(*v.par) {
			v.mark(c, mark)
		}
	case v.par.Proven:
		c.Remark("This level cannot be won.")
	default:
		c.Remark("No way to win was found in time. There may be one.")
	}
}

func (v *visit) mark(c *ui.Column, mark level.Mark) {
	text := v.Units(mark.Score)
	switch {
	case mark.Score == level.AnyScore:
		text = "every pellet"
	case mark.Stars == 3 && v.par.Proven:
		text += ": par, proven"
	case mark.Stars == 3:
		text += ": the best known"
	case v.Kind.HighWins:
		text += " or more"
	default:
		text += " or fewer"
	}

	row, size, ink := c.Take(34), 10.0, c.Dim
	won := mark.Stars <= v.landed
	if won {
		ink = c.Text
	}
	if left := 1 - (c.Now-v.landing).Seconds()/0.3; mark.Stars == v.landed && left > 0 && !c.Still {
		size += 22 * left * left
		c.Wake()
	}
	stars := row.CutLeft(66)
	for range mark.Stars {
		star(c.Canvas, stars.CutLeft(22).Centre(), size, won)
	}
	c.Write(row.Inset(6, 0), canvas.Left, canvas.Font(canvas.LeadText, ink), text)
}

func (s *levelTab) Caption() (c tab.Caption) {
	if s.visit == nil {
		return c
	}
	t := &s.shell.UI().Theme
	c.Sentence = cmp.Or(s.remark, s.explain(s.transport.At))
	switch {
	case len(s.match.Last().Ghosts) > 0:
		c.Legend = []canvas.Key{
			{Mark: canvas.Solid, Color: t.Pruned, Label: "a ghost's plan, if you wait"},
			{Mark: canvas.Outlined, Color: t.Pruned, Label: "its home"},
		}
	case s.Builds() && s.Spec.Agent == play.Reflex:
		c.Legend = []canvas.Key{{Mark: canvas.Dotted, Color: t.Pruned, Label: "the pellet it wants"}}
	case s.Builds():
		c.Legend = []canvas.Key{{Mark: canvas.Filled, Color: t.Tint(t.Explored, 0.3), Label: "where it looked"}}
	}
	c.Legend = append(c.Legend, canvas.Key{Mark: canvas.Solid, Color: t.Frontier, Label: "walked again"})
	c.Legend = append(c.Legend, mazeview.WaterKeys(t, s.Board)...)
	if s.noPuzzle() {
		c.Offer = ui.Item{Label: "Go to Free play", Do: func() { s.shell.Turn("arcade") }}
	}
	if len(s.attempt.Walls) > 0 {
		c.Hint = "Click a wall to take it away"
	} else if s.match.Last().Caught {
		c.Offer = ui.Item{Label: "Take it back", Do: s.history.Undo}
	}
	return c
}

func (v *visit) advice() string {
	if v.Kind.Advice == nil {
		return ""
	}
	return v.Kind.Advice(v.shown(), *cmp.Or(v.par, &level.Par{}))
}

func (v *visit) explain(turn int) string {
	score, cleared := v.shown().Score(), v.shown().Cleared()
	switch end, over := v.match.Last(), v.Builds() || turn >= v.match.Moves(); {
	case v.best != nil:
		return "Yours beside the best. Watch where they part."
	case v.trying != nil:
		return "The agent is thinking…"
	case v.noPuzzle():
		return v.Kind.WhyIdle(*v.par)
	case end.Caught && over:
		return "Caught. Undo a move or two, and try another way."
	case v.advice() != "":
		return v.advice()
	case !cleared || !over:
		return words.Plural(v.match.Turns[min(turn, v.match.Moves())].Pellets.Len(), "pellet") + " to go."
	case v.earned() == 3 && v.par.Proven:
		return words.Sentence(v.Units(score)) + ": that is par. Nothing can do better."
	case v.par == nil || v.earned() == 3:
		return words.Sentence(v.Units(score)) + "."
	}
	return fmt.Sprintf("%s. %s is %s.", words.Sentence(v.Units(score)), v.parName(), v.Units(v.par.Score))
}
