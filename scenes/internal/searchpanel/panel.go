package searchpanel

import (
	"cmp"
	"fmt"
	"math"

	"searchlab/ai/search"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// Code is the pseudocode of the one search on show.
func (s *Searcher) Code() pseudocode.Listing {
	if len(s.Traces) != 1 || s.showsUsersSearch() || s.guide.HideSearch || s.Solving() || s.ByHand() && s.you.rivals != nil && s.Transport.AtEnd() {
		return pseudocode.Listing{}
	}
	t, moment := s.Traces[0], s.Traces[0].Beat().Moment
	if s.asksWhichIsNext() || s.ByHand() && !s.Transport.AtEnd() {
		moment = "remove"
	}
	l := pseudocode.Of(pseudocode.Search(t.Method), moment)
	if !s.Picking() {
		label := "step by line"
		if s.Spec.ByLine {
			label = "step by node"
		}
		l.Link = ui.Item{Label: label, Do: func() {
			at := s.Transport.At
			s.Spec.ByLine = !s.Spec.ByLine
			s.rerun()
			s.Transport.PauseAt(at)
		}}
	}
	return l
}

// Wide reports whether the panel needs more room, as it does for lines of the user's source.
func (s *Searcher) Wide() bool { return s.showsUsersSearch() }

// showsUsersSearch reports whether the one search on show is the user's own, which is only replayed.
func (s *Searcher) showsUsersSearch() bool {
	return len(s.Traces) == 1 && s.Traces[0].Algorithm.Outside != nil
}

func (s *Searcher) asksWhichIsNext() bool { return s.Quizzing() || s.guide.Answer != nil }

// Panel shows the frontier, the explored list and the counts of one search, or the table of a race.
func (s *Searcher) Panel(c *ui.Column) {
	if s.Typing.Open && s.Informed() {
		c.Section("Your heuristic")
		c.Input(s.HeuristicField())
		c.Prose(canvas.Font(canvas.LabelText, c.Pruned), s.Typing.Problem)
	}
	s.Auditor.panel(c)
	switch {
	case len(s.Traces) == 0 || s.guide.HideSearch || s.Solving():
	case s.Racing():
		s.raceTable(c)
		if c.Room() > 120 {
			s.plot(c)
		}
	case s.showsUsersSearch():
		if t := s.Traces[0].Replay; t != nil {
			pseudocode.Source(c, t.Source, t.At(max(s.Transport.At, 1)))
		}
	case s.ByHand() && s.you.rivals != nil && s.Transport.AtEnd():
		s.you.table(c, s.Traces[0])
	default:
		t := s.Traces[0]
		f := t.At(s.Transport.At)
		if f.Status == search.Running || c.Room() > 210 { // at the end, the order matters more
			s.frontier(c, t, f, c.Room()-min(max(c.Room()-150, 0), 130))
		}
		if c.Room() > 55 {
			s.explored(c, t, f)
		}
		s.counts(c, t, f)
	}
}

func costOf(r *run.Run, f search.Frame) string {
	if f.Status != search.Solved {
		return "–"
	}
	return words.Number(r.Cost())
}

func (s *Searcher) counts(c *ui.Column, t *searchview.Trace, f search.Frame) {
	lines := []string{fmt.Sprintf("%s explored · %s generated · peak %s", words.Count(f.Explored), words.Count(f.Generated), words.Count(f.PeakFrontier))}
	if bound := t.BoundAt(f); bound != "" {
		lines = append(lines, "Round "+words.Count(f.Round+1)+": "+bound)
	} else if optimal := t.Algorithm.Optimal; optimal != "" {
		lines = append(lines, cmp.Or(map[string]string{"yes": "Always optimal.", "no": "Not optimal."}[optimal], "Optimal "+optimal+"."))
	}
	for _, line := range lines {
		if c.Room() < 20 {
			return
		}
		r := c.Take(20)
		c.Squeeze(r, canvas.Left, canvas.Font(canvas.LabelText, c.Dim), line)
		c.Tip(r, fmt.Sprintf("Explored nodes were taken from the frontier and goal-tested. %s were expanded: asked for their successors. "+
			"The peak is the most that have waited at once.", words.Count(f.Expanded)))
	}
}

// explored lists the latest nodes in order, as many as fit.
func (s *Searcher) explored(c *ui.Column, t *searchview.Trace, f search.Frame) {
	c.Section("Explored, in order")
	height := t.ChipSize(c.Canvas, 0).Y + 5
	needed := math.Ceil(float64(t.Steps()) * (t.ChipSize(c.Canvas, 0).X + 12) / c.Rest.W)
	area := c.Take(height*max(min(math.Floor((c.Room()-46)/height), needed, 3), 1)+4).Inset(0, 2)
	var places []canvas.Rect
	// flow lays out the steps from one on, and reports whether they fit.
	flow := func(from int) bool {
		at := canvas.Pt(area.X+18*float64(min(from-1, 1)), area.Y)
		places = places[:0]
		for step := from; step <= f.Explored; step++ {
			size := t.ChipSize(c.Canvas, t.Run.At(step).Current)
			if at.X+size.X > area.Right() {
				at = canvas.Pt(area.X, at.Y+height)
			}
			places, at.X = append(places, canvas.Rc(at.X, at.Y, size.X, size.Y)), at.X+size.X+5
		}
		return at.Y < area.Bottom()-1
	}
	first := max(f.Explored-30, 1)
	for !flow(first) {
		first++
	}
	if first > 1 {
		c.Write(canvas.Rc(area.X, area.Y, 16, height-5), canvas.Left, canvas.Font(canvas.BodyText, c.Dim), "…")
	}
	for i, r := range places {
		id := t.Run.At(first + i).Current
		t.Chip(c.Canvas, r, f, id, s.lit(t, id))
		s.point(c, r, t, id)
	}
}

func (s *Searcher) lit(t *searchview.Trace, id search.NodeID) bool {
	return id == s.Lit.Node || s.Lit.State != "" && t.Label(id) == s.Lit.State
}

// point lights a node everywhere while the pointer is on it here.
func (s *Searcher) point(c *ui.Column, r canvas.Rect, t *searchview.Trace, id search.NodeID) {
	if c.Hover(r) {
		s.Pointing.Node = id
		c.Tip(r, t.Plan(id))
	}
}

func (s *Searcher) raceTable(c *ui.Column) {
	var rows [][]string
	for _, t := range s.Traces {
		f := t.At(s.Transport.At)
		rows = append(rows, []string{t.Algorithm.Title, costOf(t.Run, f), words.Count(f.Explored), words.Count(f.PeakFrontier)})
	}
	c.Section("Standings")
	c.Table([]string{"search", "cost", "explored", "peak"}, rows, -1)
}

func (s *Searcher) plot(c *ui.Column) {
	c.Section("Frontier size by step")
	searchview.Plot(c.Canvas, c.Take(84), s.Traces, s.Transport.At)
}

func (s *Searcher) showTheory() {
	u := s.Shell.UI()
	u.OpenAside("Time and space", func(c *ui.Column) {
		for _, t := range s.Traces {
			if a := t.Algorithm; a.Complete != "" {
				c.Section(a.Title + " in general")
				c.Tip(c.Pair("Complete", a.Complete), "Does it always find a path if there is one?")
				c.Tip(c.Pair("Optimal", a.Optimal), "Is its path always the cheapest?")
				c.Pair("Time", a.Time)
				c.Tip(c.Pair("Space", a.Space), "An explored set adds every state seen.")
			}
		}
		c.Take(8)
		c.Remark("b is the branching factor, s the depth of the shallowest goal, m the greatest depth, C* the best cost and ε the least step cost.")
		if len(s.Traces) > 0 {
			s.plot(c)
		}
	}, func() []ui.Item { return []ui.Item{u.Dismiss("Close")} })
}
