package arcadetab

import (
	"fmt"

	"searchlab/ai/agent"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// scoreboardRoom is the least height that is worth giving to the scoreboard.
const scoreboardRoom = 155

// Code returns the agent's pseudocode. A race has none.
func (s *arcadeTab) Code() pseudocode.Listing {
	m := s.onlyMatch()
	if m == nil {
		return pseudocode.Listing{}
	}
	return pseudocode.Of(m.Pseudocode(s.transport.At))
}

// Panel shows the agent's thinking while that lasts, and otherwise the game's numbers.
func (s *arcadeTab) Panel(c *ui.Column) {
	if len(s.matches) == 0 {
		return
	}

	racing := len(s.matches) > 1
	m := s.matches[len(s.matches)-1]
	t := m.Thought
	switch {
	case !racing && t != nil && m.Algorithm.Outside != nil:
		s.pythonPanel(c, m)
	case s.tourSearch() != nil:
		s.tourPanel(c, t)
	case t != nil && t.Formulation != "" && m.Status == agent.Thinking:
		bestPanel(c, t)
	case s.userIsAgent():
		s.personPanel(c)
	case !racing:
		s.runPanel(c, m)
	}

	if s.tourSearch() == nil && (racing || c.Room() > scoreboardRoom) {
		s.scoreboard(c)
	}
}

// pythonPanel shows the user's search, at the last call that it made for the plan on show.
func (s *arcadeTab) pythonPanel(c *ui.Column, m *mazeview.Match) {
	t := m.Thought
	if shown := s.turnOf(m).Thought; shown != nil && m.Err == nil {
		t = shown
	}
	pseudocode.Source(c, m.Algorithm.Outside.Source, t.Call)
}

// bestPanel shows how near the method Best is to proving its tour the cheapest.
func bestPanel(c *ui.Column, t *play.Thought) {
	c.Section("Thinking")
	c.Tiles(
		ui.Tile{Value: words.Count(t.Cost), Caption: "best so far"},
		ui.Tile{Value: words.Count(t.LowerBound), Caption: "lower bound", Tip: "No tour can cost less."},
		ui.Tile{Value: words.Count(t.Counts.Expanded), Caption: "expanded"})
	c.Bar("Budget", fmt.Sprintf("%.0f%%", 100*t.Progress), t.Progress, c.Agent)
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
			Tip:     "This counts the nodes that the agent expanded in all its searches.",
		},
		ui.Tile{Value: words.Duration(thinking), Caption: "thinking"})
	if m.Algorithm.Repairs {
		repairPanel(c, m.ThoughtAt(s.transport.At))
	}
}
