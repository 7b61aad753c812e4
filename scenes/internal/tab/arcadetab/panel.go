package arcadetab

import (
	"fmt"
	"slices"

	"searchlab/scenes/internal/pseudocode"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

func (s *arcadeTab) Panel(c *ui.Column) {
	if len(s.matches) == 0 {
		return
	}
	m := s.matches[len(s.matches)-1]
	switch t := m.Thought; {
	case len(s.matches) == 1 && m.Algorithm.Outside != nil && t != nil:
		if turn := m.Turns[min(s.Controls().At, m.Moves())]; turn.Thought != nil && m.Err == nil {
			t = turn.Thought
		}
		pseudocode.Source(c, m.Algorithm.Outside.Source, t.Call)
	case s.tour() != nil:
		s.thinkingPanel(c, t)
	case t != nil && t.Formulation != "" && m.Status == agent.Thinking:
		c.Section("Thinking")
		c.Tiles(
			ui.Tile{Value: words.Count(t.Cost), Caption: "best so far"},
			ui.Tile{Value: words.Count(t.LowerBound), Caption: "lower bound", Tip: "No tour can cost less."},
			ui.Tile{Value: words.Count(t.Counts.Expanded), Caption: "expanded"})
		c.Bar("Budget", fmt.Sprintf("%.0f%%", 100*t.Progress), t.Progress, c.Agent)
	case s.person():
		s.personPanel(c)
	case len(s.matches) == 1:
		s.runPanel(c, m)
	}
	if s.tour() == nil && (c.Room() > 155 || len(s.matches) > 1) {
		s.scoreboard(c)
	}
}

const scoring = "A move costs 1, or more in water. A pellet gives 10, a scared ghost 200 and a clear board 500. Being caught costs 500."

func (s *arcadeTab) runPanel(c *ui.Column, m *mazeview.Match) {
	t := s.turnOf(m)
	expanded, thinking := t.Expanded, t.Thinking
	if t == m.Last() {
		expanded, thinking = m.Expanded(), m.Thinking()
	}
	c.Section("This run")
	c.Tiles(
		ui.Tile{Value: words.Count(t.Score), Caption: "score", Tip: scoring},
		ui.Tile{Value: words.Count(t.Moves), Caption: "moves"},
		ui.Tile{Value: words.Count(t.Pellets.Len()), Caption: "pellets left"},
		ui.Tile{Value: words.Count(t.Plans), Caption: "plans"},
		ui.Tile{
			Value:   words.Count(expanded),
			Caption: "expanded",
			Tip:     "Nodes whose successors were asked for, over all its searches.",
		},
		ui.Tile{Value: words.Duration(thinking), Caption: "thinking"})
	if s.repairs() {
		repairPanel(c, m.ThoughtAt(s.transport.At))
	}
}

// thinkingPanel shows plan-once's search, and when that is paused its frontier.
func (s *arcadeTab) thinkingPanel(c *ui.Column, t *play.Thought) {
	c.Section("Thinking")
	now := t.Run.Now()
	left := t.Pellets
	if now.Current != search.None {
		left = len(t.Run.Pellets(now.Current))
	}
	c.Tiles(
		ui.Tile{Value: words.Count(now.Expanded), Caption: "expanded"},
		ui.Tile{Value: words.Count(now.Frontier), Caption: "frontier"},
		ui.Tile{Value: words.Count(left), Caption: "pellets left", Tip: "In the state that it has just explored."})
	c.Bar("Budget", words.Count(now.Generated)+" of "+words.Count(t.MaxNodes), float64(now.Generated)/float64(t.MaxNodes), c.Agent)
	if s.transport.Moving() {
		c.Remark("Stop it to step through the search and look at its frontier.")
		return
	}

	c.Section("Frontier: click a state to see it")
	next := s.frontier.next(t.Run, now)
	var rows [][]string
	for _, id := range next {
		n := t.Run.Node(id)
		rows = append(rows, []string{t.Run.Label(id), words.Count(len(t.Run.Pellets(id))), words.Number(n.G), words.Number(n.H)})
	}
	ringed := -1
	if s.inspected != nil {
		ringed = slices.Index(next, s.inspectedNode)
	}
	if _, i := c.Table([]string{"cell", "pellets", "g", "h"}, rows, ringed); i == ringed && i >= 0 {
		s.inspected = nil
	} else if i >= 0 {
		s.inspected = append([]grid.Cell{}, t.Run.Pellets(next[i])...)
		s.inspectedNode, s.inspectedAt = next[i], grid.Cell(t.Run.Place(next[i]))
	}
}

// scoreboard compares the agents' games on this board. The bars are their costs.
func (s *arcadeTab) scoreboard(c *ui.Column) {
	c.Section("On this board")
	type row struct {
		name, standing string
		cost           int
		color          canvas.Color
	}
	var rows []row
	longest := 1
	for _, kind := range s.Shell.Lab().Agents {
		r := row{name: kind.Describe().Title, standing: "not run yet"}
		if i := slices.IndexFunc(s.matches, func(m *mazeview.Match) bool { return m.Agent.Name == kind.Name }); i >= 0 {
			m := s.matches[i]
			r.name, r.cost = m.Name(), s.turnOf(m).Cost
			r.standing, r.color = m.Standing(&c.Theme, s.transport.At)
			if m.Mixed {
				r.standing = "changed on the way"
			}
		} else if m := s.results[kind.Name]; m != nil {
			r.name, r.cost = m.Name(), m.Last().Cost
			r.standing, r.color = m.Standing(&c.Theme, m.Moves())
		} else if len(rows) >= 3 {
			continue
		}
		rows, longest = append(rows, r), max(longest, r.cost)
	}
	longest = max(longest, s.matches[0].Turns[0].Pellets.Len())
	for _, r := range rows {
		c.Bar(r.name, r.standing, float64(r.cost)/float64(longest), r.color)
	}
}

// A frontierCache keeps the head of a frontier, which takes a scan of the tree to find.
type frontierCache struct {
	run  *run.Run
	step int
	ids  []search.NodeID
}

func (f *frontierCache) next(run *run.Run, frame search.Frame) []search.NodeID {
	if f.run != run || f.step != frame.Explored {
		*f = frontierCache{run, frame.Explored, frame.Next(6)}
	}
	return f.ids
}
