package searchpanel

import (
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// Code is the pseudocode of the one search on show.
func (s *Searcher) Code() pseudocode.Listing {
	hasNone := len(s.Traces) != 1 || s.showsUsersSearch() || s.Solving()
	if hasNone || s.guide.HideSearch || s.showsRivals() {
		return pseudocode.Listing{}
	}

	t := s.Traces[0]
	moment := t.Beat().Moment
	aboutToPick := s.asksWhichIsNext() || (s.ByHand() && !s.Transport.AtEnd())
	if aboutToPick {
		moment = "remove"
	}
	listing := pseudocode.Of(pseudocode.Search(t.Method), moment)

	if !s.Picking() {
		listing.Link = ui.Item{Label: "step by line", Do: s.toggleByLine}
		if s.Spec.ByLine {
			listing.Link.Label = "step by node"
		}
	}
	return listing
}

func (s *Searcher) toggleByLine() {
	at := s.Transport.At
	s.Spec.ByLine = !s.Spec.ByLine
	s.rerun()
	s.Transport.PauseAt(at)
}

// showsUsersSearch reports whether the one search on show is the user's own, which is only replayed.
func (s *Searcher) showsUsersSearch() bool {
	return len(s.Traces) == 1 && s.Traces[0].Algorithm.Outside != nil
}

func (s *Searcher) asksWhichIsNext() bool { return s.Quizzing() || s.guide.Answer != nil }

// The height that must be left in the panel for each part that can be left out.
const (
	roomForPlot          = 120
	roomForFinalFrontier = 210 // at the end, the order of exploring matters more
	roomForExplored      = 55
)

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
		if c.Room() > roomForPlot {
			s.plot(c)
		}
	case s.showsUsersSearch():
		if t := s.Traces[0].Replay; t != nil {
			pseudocode.Source(c, t.Source, t.At(max(s.Transport.At, 1)))
		}
	case s.showsRivals():
		s.rivalsTable(c)
	default:
		s.searchPanel(c, s.Traces[0])
	}
}

// searchPanel shows as much of one search as there is room for.
func (s *Searcher) searchPanel(c *ui.Column, t *searchview.Trace) {
	const frontierFirst, mostForTheRest = 150, 130
	f := t.At(s.Transport.At)
	if f.Status == search.Running || c.Room() > roomForFinalFrontier {
		forTheRest := canvas.Clamp(c.Room()-frontierFirst, 0, mostForTheRest)
		s.frontier(c, t, f, c.Room()-forTheRest)
	}
	if c.Room() > roomForExplored {
		s.explored(c, t, f)
	}
	s.counts(c, t, f)
}

// costOf writes the cost of a run's path, or a dash if it has none by a frame.
func costOf(r *run.Run, f search.Frame) string {
	if f.Status != search.Solved {
		return "–"
	}
	return words.Number(r.Cost())
}

// counts writes how much work has been done, and then the round or the search's promise, if they fit.
func (s *Searcher) counts(c *ui.Column, t *searchview.Trace, f search.Frame) {
	const lineHeight = 20
	work := words.Count(f.Explored) + " explored"
	repeatsWork := t.Strategy.Deepen != search.Never // a lesson needs the next word only to count that
	if repeatsWork || !s.inLesson {
		work += " · " + words.Count(f.Generated) + " generated"
	}

	lines := []string{work + " · largest frontier " + words.Count(f.PeakFrontier)}
	if bound := t.BoundAt(f); bound != "" {
		lines = append(lines, "Round "+words.Count(f.Round+1)+": "+bound)
	} else if t.Algorithm.Optimal != "" { // an algorithm need not state its theory
		lines = append(lines, promiseOf(t.Algorithm))
	}
	tip := fmt.Sprintf("To explore a node is to take it from the frontier, and test whether it is a goal. "+
		"The search has expanded %s, which means that it made their children. So it has made, or generated, %s.",
		words.Plural(f.Expanded, "node"), words.Plural(f.Generated, "node"))

	for _, line := range lines {
		if c.Room() < lineHeight {
			return
		}
		r := c.Take(lineHeight)
		c.Squeeze(r, canvas.Left, canvas.Font(canvas.LabelText, c.Dim), line)
		c.Tip(r, tip)
	}
}

// promiseOf says when an algorithm's path is sure to be the cheapest.
func promiseOf(a algo.Algorithm) string {
	switch a.Promise {
	case algo.AlwaysOptimal:
		return "This search is always optimal."
	case algo.NeverOptimal:
		return "This search is not optimal."
	}
	return "This search is optimal " + a.Optimal + "."
}

func (s *Searcher) plot(c *ui.Column) {
	const height = 84
	c.Section("Frontier size by step")
	searchview.Plot(c.Canvas, c.Take(height), s.Traces, s.Transport.At)
}

// showTheory opens what the textbook promises of each search on show.
func (s *Searcher) showTheory() {
	u := s.Shell.UI()
	u.OpenAside("Time and space", func(c *ui.Column) {
		for _, t := range s.Traces {
			if a := t.Algorithm; a.Complete != "" {
				c.Section(a.Title + " in general")
				c.Tip(c.Pair("Complete", a.Complete), "Does it always find a path if there is one?")
				c.Tip(c.Pair("Optimal", a.Optimal), "Is its path always the cheapest?")
				c.Pair("Time", a.Time)
				c.Tip(c.Pair("Space", a.Space), "An explored set also needs memory for every state that was reached.")
			}
		}

		c.Take(canvas.Gap)
		c.Remark("b is the branching factor, s the depth of the shallowest goal, m the greatest depth, C* the best cost and ε the least step cost.")
		if len(s.Traces) > 0 {
			s.plot(c)
		}
	}, func() []ui.Item { return []ui.Item{u.Dismiss("Close")} })
}
