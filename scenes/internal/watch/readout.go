package watch

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// Readout draws the counts and the frontier of one search, or the table of a race.
func (s *Searcher) Readout(c *ui.Column, plan func(t *searchview.Trace, id search.NodeID) string) {
	s.Pointed = search.None
	switch {
	case len(s.Traces) == 0:
		return
	case s.Racing():
		s.raceTable(c)
	default:
		s.counts(c, s.Traces[0])
		if plan != nil {
			s.frontierTable(c, s.Traces[0], plan)
		}
	}
	if s.Racing() || s.Traces[0].Problem.Maze == nil {
		c.Section("Frontier size by step")
		searchview.Plot(c.Canvas, c.Take(84), s.Traces, s.Transport.At)
	}
	if t := s.Traces[0]; !s.Racing() && t.Algorithm.Complete != "" {
		c.Section(t.Algorithm.Title + " in general")
		const letters = "b is the branching factor, s the depth of the shallowest goal, m the greatest depth, " +
			"C* the best cost and ε the least step cost."
		c.Tip(c.Pair("Complete", t.Algorithm.Complete), "Does it always find a path if there is one?")
		c.Tip(c.Pair("Optimal", t.Algorithm.Optimal), "Is its path always the cheapest?")
		c.Tip(c.Pair("Time", t.Algorithm.Time), letters)
		c.Tip(c.Pair("Space", t.Algorithm.Space), letters+" An explored set adds every state seen.")
	}
	c.Take(10)
}

func costAt(t *searchview.Trace, f search.Frame) string {
	if f.Status != search.Solved {
		return "–"
	}
	return lab.Number(t.Cost())
}

func (s *Searcher) counts(c *ui.Column, t *searchview.Trace) {
	f := t.At(s.Transport.At)
	c.Take(6)
	c.Tiles(
		ui.Tile{Value: lab.Count(f.Explored), Caption: "explored", Tip: fmt.Sprintf(
			"Nodes taken from the frontier and goal-tested. %s were expanded, which generated %s.",
			lab.Count(f.Expanded), lab.Count(f.Generated))},
		ui.Tile{Value: lab.Count(f.Frontier), Caption: "frontier", Tip: "Nodes waiting to be explored."},
		ui.Tile{Value: costAt(t, f), Caption: "path cost"})
	c.Squeeze(c.Take(18), canvas.Left, canvas.Font(13, c.Dim), lab.Count(f.Expanded)+" expanded, "+lab.Count(f.Generated)+" generated")
	if bound := t.BoundAt(f); bound != "" {
		c.Pair("Round "+lab.Count(f.Round+1), bound)
	}
}

func (s *Searcher) frontierTable(c *ui.Column, t *searchview.Trace, plan func(*searchview.Trace, search.NodeID) string) {
	f, room := t.At(s.Transport.At), 5
	title, ringed := t.FrontierName()+", next first", 0
	ids := t.Next(f, room)
	if s.Quizzing() && f.Frontier > room*2 {
		return // only the head could be listed, which is half the answer
	} else if s.Quizzing() {
		title, ringed, ids = "Frontier: which is next?", -1, slices.Clone(t.Next(f, room*2))
		slices.SortFunc(ids, func(a, b search.NodeID) int { return strings.Compare(plan(t, a), plan(t, b)) })
	}
	header := []string{"plan", "g", "h", "g + h"}
	if t.Problem.Maze != nil {
		header[0] = "cell"
	}
	if t.Algorithm.Order == lab.ByH {
		header = header[:3]
	} else if !t.Strategy.Informed {
		header = []string{header[0], "g", "depth"}
	}
	var rows [][]string
	for _, id := range ids {
		n := t.Node(id)
		row := []string{plan(t, id), lab.Number(n.G), lab.Number(n.H), lab.Number(n.G + n.H)}
		if !t.Strategy.Informed {
			row[2] = lab.Count(int(n.Depth))
		}
		rows = append(rows, row[:len(header)])
	}
	c.Section(title)
	hovered, chosen := c.Table(header, rows, ringed)
	if hovered >= 0 {
		s.Pointed = ids[hovered]
	}
	if chosen >= 0 && s.Quizzing() {
		c.Later(func() { s.Quiz.AnswerNode(s, ids[chosen]) })
	}
	// The table keeps its height, so that what is below it holds still.
	rest := c.Take(29*float64(max(room-len(ids), 0)) + 16)
	if more := f.Frontier - len(ids); more > 0 {
		c.Write(rest.Inset(10, 0), canvas.Left, canvas.Font(12, c.Dim), "and "+lab.Count(more)+" more")
	}
}

func (s *Searcher) raceTable(c *ui.Column) {
	var rows [][]string
	for _, t := range s.Traces {
		f := t.At(s.Transport.At)
		rows = append(rows, []string{t.Algorithm.Title, costAt(t, f), lab.Count(f.Explored), lab.Count(f.PeakFrontier)})
	}
	c.Section("Standings")
	c.Table([]string{"search", "cost", "explored", "peak"}, rows, -1)
}
