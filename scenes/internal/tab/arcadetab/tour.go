package arcadetab

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/ui"
)

// tourSearch returns the search of (cell, pellets left) while it is at work outside a race, or nil.
func (s *arcadeTab) tourSearch() *play.Thought {
	m := s.onlyMatch()
	if m == nil || m.Thought == nil || m.Thought.Run == nil {
		return nil
	}
	return m.Thought
}

// An inspection is a state on that search's frontier, which the user has clicked to see on the board.
type inspection struct {
	node    search.NodeID
	at      grid.Cell
	pellets []grid.Cell
}

// tourPanel shows the search for a tour, and when that is paused its frontier.
func (s *arcadeTab) tourPanel(c *ui.Column, t *play.Thought) {
	now := t.Run.Now()
	left := t.Pellets
	if now.Current != search.None {
		left = len(t.Run.Pellets(now.Current))
	}

	c.Section("Thinking")
	c.Tiles(
		ui.Tile{Value: words.Count(now.Expanded), Caption: "expanded"},
		ui.Tile{Value: words.Count(now.Frontier), Caption: "frontier"},
		ui.Tile{Value: words.Count(left), Caption: "pellets left", Tip: "In the state that it has just explored."})
	used := words.Count(now.Generated) + " of " + words.Count(t.MaxNodes)
	c.Bar("Budget", used, float64(now.Generated)/float64(t.MaxNodes), c.Agent)

	if s.transport.Moving() {
		c.Remark("Stop it to step through the search and look at its frontier.")
	} else {
		s.frontierTable(c, t.Run, s.frontier.next(t.Run, now))
	}
}

// frontierTable lists some nodes. A click shows one on the board, and a second click puts it away.
func (s *arcadeTab) frontierTable(c *ui.Column, r *run.Run, nodes []search.NodeID) {
	var rows [][]string
	for _, id := range nodes {
		node := r.Node(id)
		pellets := words.Count(len(r.Pellets(id)))
		rows = append(rows, []string{r.Label(id), pellets, words.Number(node.G), words.Number(node.H)})
	}
	ringed := -1
	if s.inspected != nil {
		ringed = slices.Index(nodes, s.inspected.node)
	}

	c.Section("Frontier: click a state to see it")
	_, clicked := c.Table([]string{"cell", "pellets", "g", "h"}, rows, ringed)
	if clicked < 0 {
		return
	}
	if clicked == ringed {
		s.inspected = nil
		return
	}
	id := nodes[clicked]
	s.inspected = &inspection{node: id, at: grid.Cell(r.Place(id)), pellets: slices.Clone(r.Pellets(id))}
}

// A frontierCache keeps the head of a frontier, which takes a scan of the tree to find.
type frontierCache struct {
	run   *run.Run
	step  int
	nodes []search.NodeID
}

func (f *frontierCache) next(r *run.Run, frame search.Frame) []search.NodeID {
	const shown = 6
	if f.run != r || f.step != frame.Explored {
		*f = frontierCache{run: r, step: frame.Explored, nodes: frame.Next(shown)}
	}
	return f.nodes
}
