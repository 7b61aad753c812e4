package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// chooser draws the chips of some algorithms. In a race each one joins or leaves.
func (s *searcher) chooser(c *ui.Column, algorithms []lab.Algorithm, current string) {
	if !s.racing() {
		c.Section("Search")
		c.Chips(choices(algorithms, current, func(name string) { s.spec.Algo = name; s.restart() })...)
		return
	}
	c.Section("Race: pick two to four")
	chips := choices(algorithms, "", func(name string) {
		race := s.contestants()
		switch i := slices.Index(race, name); {
		case i < 0:
			s.spec.Race = append(slices.Clone(race[max(len(race)-3, 0):]), name)
		case len(race) > 2:
			s.spec.Race = slices.Concat(race[:i], race[i+1:])
		default:
			s.app.say("A race needs two. Add another search first.")
			return
		}
		s.restart()
	})
	for i := range chips {
		chips[i].On = slices.Contains(s.contestants(), algorithms[i].Name)
	}
	c.Chips(chips...)
}

func (s *searcher) algorithm() string {
	if len(s.traces) > 0 {
		return s.traces[0].Algorithm.Name
	}
	return cmp.Or(s.spec.Algo, "astar")
}

func (s *searcher) informed() bool {
	return len(s.traces) == 0 || slices.ContainsFunc(s.traces, func(t *searchview.Trace) bool { return t.Strategy.Informed })
}

// heuristicMenu chooses from a list, with more items after it.
func (s *searcher) heuristicMenu(list []lab.Info, more ...ui.Item) ui.Item {
	current := lab.Info{Name: s.spec.Heuristic, Title: cmp.Or(s.spec.Heuristic, "default")}
	if len(s.traces) > 0 {
		current = s.traces[0].Heuristic
	}
	return ui.Item{
		Label: "h: " + current.Title,
		Tip:   "The heuristic: an estimate of the cost still to pay. " + current.About,
		Menu: func() []ui.Item {
			chosen := current.Name
			if s.typing.open {
				chosen = ""
			}
			return append(choices(list, chosen, func(name string) {
				s.spec.Heuristic, s.typing = name, typedHeuristic{}
				s.rerun()
			}), more...)
		},
	}
}

// methodChips chooses the check for repeats, the course, and whatever else the algorithm takes.
func (s *searcher) methodChips(conventions lab.Course) []ui.Item {
	check := lab.RepeatChecks()[0]
	if named, err := lab.Find(lab.RepeatChecks(), "", s.spec.Repeats); err == nil {
		check = named
	}
	repeats := ui.Dropdown("", choices(lab.RepeatChecks(), check.Name, func(name string) { s.spec.Repeats = name; s.restart() }))
	if len(s.traces) == 1 && s.traces[0].RepeatCheck() != check {
		repeats.Label = s.traces[0].RepeatCheck().Title
		repeats.Tip = "A deepening search keeps no explored set, so it checks only its current path."
	}
	conventions |= lab.LastFirst | lab.CloseOnJoin | lab.OldestFirst | lab.NoReopen | lab.TestOnGeneration
	chips := []ui.Item{repeats, courseMenu(&s.spec, conventions, s.rerun)}

	numbers := func(prefix string, setting *int, zero string, values ...int) ui.Item {
		list := []labelled[int]{{zero, 0}}
		for _, n := range values {
			list = append(list, labelled[int]{fmt.Sprint(n), n})
		}
		chip := ui.Dropdown(prefix, options(setting, s.restart, list...))
		if *setting != 0 {
			chip.Label = fmt.Sprint(prefix, *setting)
		}
		return chip
	}
	if slices.Contains(s.contestants(), "dfs") || s.spec.Depth > 0 {
		chips = append(chips, numbers("Depth limit: ", &s.spec.Depth, "none", 1, 2, 3, 4, 5, 6, 8, 12, 20, 50))
	}
	if slices.Contains(s.contestants(), lab.Hybrid) {
		chips = append(chips, numbers("Turns at size ", &s.spec.Hybrid, fmt.Sprint(lab.DefaultHybrid), 2, 3, 6, 8, 16, 64))
	}
	return chips
}

// A typedHeuristic is an expression on its way to being valid.
type typedHeuristic struct {
	open          bool
	text, problem string
}

func (s *searcher) heuristicField() ui.Field {
	return ui.Field{Name: "such as 2*manhattan", Value: s.typing.text, Change: func(text string) {
		s.typing.text, s.typing.problem = text, ""
		if err := s.app.lab.CheckHeuristic(text); err != nil {
			s.typing.problem = lab.Sentence(err.Error()) + "."
			return
		}
		s.spec.Heuristic, s.auditor.on = text, true
		s.rerun()
	}}
}

// report draws the counts and the frontier of one search, or the table of a race.
func (s *searcher) report(c *ui.Column, plan func(t *searchview.Trace, id search.NodeID) string) {
	s.pointed = search.None
	switch {
	case len(s.traces) == 0:
		return
	case s.racing():
		s.raceTable(c)
	default:
		s.counts(c, s.traces[0])
		if plan != nil {
			s.frontierTable(c, s.traces[0], plan)
		}
	}
	if s.racing() || s.traces[0].Problem.Maze == nil {
		c.Section("Frontier size by step")
		searchview.Plot(c.Canvas, c.Take(84), s.traces, s.transport.at)
	}
	if t := s.traces[0]; !s.racing() && t.Algorithm.Complete != "" {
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

func (s *searcher) counts(c *ui.Column, t *searchview.Trace) {
	f := t.At(s.transport.at)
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

func (s *searcher) frontierTable(c *ui.Column, t *searchview.Trace, plan func(*searchview.Trace, search.NodeID) string) {
	f, room := t.At(s.transport.at), 5
	title, ringed := t.FrontierName()+", next first", 0
	ids := t.Next(f, room)
	if s.quizzing() && f.Frontier > room*2 {
		return // only the head could be listed, which is half the answer
	} else if s.quizzing() {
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
		s.pointed = ids[hovered]
	}
	if chosen >= 0 && s.quizzing() {
		c.Later(func() { s.quiz.answerNode(s, ids[chosen]) })
	}
	// The table keeps its height, so that what is below it holds still.
	rest := c.Take(29*float64(max(room-len(ids), 0)) + 16)
	if more := f.Frontier - len(ids); more > 0 {
		c.Write(rest.Inset(10, 0), canvas.Left, canvas.Font(12, c.Dim), "and "+lab.Count(more)+" more")
	}
}

func (s *searcher) raceTable(c *ui.Column) {
	var rows [][]string
	for _, t := range s.traces {
		f := t.At(s.transport.at)
		rows = append(rows, []string{t.Algorithm.Title, costAt(t, f), lab.Count(f.Explored), lab.Count(f.PeakFrontier)})
	}
	c.Section("Standings")
	c.Table([]string{"search", "cost", "explored", "peak"}, rows, -1)
}

// withoutName drops the problem's name from the front of an error, where the window already shows it.
func withoutName(err error, p lab.Problem) string {
	return strings.TrimPrefix(err.Error(), p.Name+": ")
}
