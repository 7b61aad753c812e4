package graphtab

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/ui"
)

// Past these sizes, a dropped file is not tried as a heuristic.
const (
	mostArcsForEstimates = 20_000
	mostEstimatesBytes   = 1 << 20
)

// TakeEstimates uses a file of heuristic values for the graph on show.
func (s *graphTab) TakeEstimates(f textfile.File) (taken bool, fault error) {
	e := &s.editor
	if e.Rules != nil || len(e.Graph.Arcs) > mostArcsForEstimates {
		return false, nil
	}
	if f.Text == "" || len(f.Text) > mostEstimatesBytes {
		return false, nil
	}

	p, err := s.Shell.Problem(config.Spec{
		Source: config.Source{Problem: "graph.dot", Text: e.Graph.DOT(), Estimates: f.Text},
		Search: config.Search{Heuristic: filepath.Base(f.Name)},
	})
	if err != nil {
		return false, err
	}

	s.Spec.Heuristic = ""
	e.change(func(g *graph.Graph) { *g = *p.Graph })
	if p.Graph.Notes == nil {
		s.Shell.Say("Read as the heuristic of this graph.")
	}
	return true, nil
}

// heuristicItems offers to add a heuristic to the graph, and to remove the one in use.
func (s *graphTab) heuristicItems() []ui.Item {
	e := &s.editor
	if e.Rules != nil || len(e.Graph.States) == 0 {
		return nil
	}

	items := []ui.Item{{Label: "Add another…", Tip: "It starts at 0. Click a state to give its value.", Do: func() {
		suggestion := fmt.Sprint("h", len(e.Graph.Heuristics)+2)
		s.Shell.UI().Ask("Another heuristic", "What is its name?", suggestion, s.addHeuristic)
	}}}
	if i := heuristicIndex(e.Graph, e.heuristic); i >= 0 {
		items = append(items, ui.Item{Label: "Remove " + e.heuristic, Do: func() {
			e.change(func(g *graph.Graph) { g.Heuristics = slices.Delete(g.Heuristics, i, i+1) })
		}})
	}
	return items
}

func (s *graphTab) addHeuristic(name string) error {
	e := &s.editor
	name = strings.ToLower(strings.TrimSpace(name))
	err := e.Graph.CheckHeuristicName(name)
	if err == nil {
		s.Spec.Heuristic = name
		e.change(func(g *graph.Graph) { g.SetH(name, 0, 0) })
	}
	return err
}

// heuristicIndex returns the place of one of a graph's named heuristics, or -1.
func heuristicIndex(g *graph.Graph, name string) int {
	return slices.IndexFunc(g.Heuristics, func(h graph.Heuristic) bool { return h.Name == name })
}
