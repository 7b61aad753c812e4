package graphtab

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// A typedGraph is a graph as lines of text. It is kept, so that a slip is easy to mend.
type typedGraph struct {
	arcs, estimates string
	ways            string
}

func (s *graphTab) askArcs() {
	u, t, problem := s.Shell.UI(), &s.typed, ""
	arcs := func() ui.Field {
		return ui.Field{Name: "S A 2", Value: t.arcs, Rows: 9, Change: func(text string) { t.arcs = text }}
	}
	apply := func() {
		spec := tab.WithProblem(tab.Keep(s), "typed.arcs", t.arcs+"\n")
		spec.Ways, spec.Estimates, spec.Heuristic = cmp.Or(t.ways, "one"), strings.TrimSpace(t.estimates), ""
		if err := s.Open(spec); err != nil {
			problem = lab.Sentence(regexp.MustCompile(`^(?:typed\.)?(arcs|h):(\d)`).ReplaceAllString(err.Error(), "in the $1, line $2")) + "."
			return
		}
		s.editor.Title, s.History().Made = "Typed", true
		u.Close()
	}
	u.OpenAside("Type a graph", func(c *ui.Column) {
		c.Remark("An arc on each line: from, to and its cost. S is the start, and G the goal.")
		c.Input(arcs())
		c.Chips(tab.Options(&t.ways, tab.Nothing, tab.Labelled[string]{Label: "One-way"}, tab.Labelled[string]{Label: "Two-way", Value: "two"})...)
		c.Remark("If you like, a state and its h on each line.")
		c.Input(ui.Field{Name: "A 4", Value: t.estimates, Rows: 5, Change: func(text string) { t.estimates = text }})
		c.Prose(canvas.Font(14, c.Pruned), problem)
	}, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Draw it", On: true, Disabled: strings.TrimSpace(t.arcs) == "", Do: apply}}
	})
	u.Mend(arcs())
}

// Take uses a file of heuristic values for the graph on show.
func (s *graphTab) Take(f textfile.File) bool {
	e := &s.editor
	if e.Sketched() || len(e.Graph.Arcs) > 20_000 || len(f.Text) > 1<<20 || f.Text == "" {
		return false
	}
	p, err := s.Shell.Problem(lab.Spec{Problem: "graph.dot", Text: e.Graph.DOT(), Heuristic: filepath.Base(f.Name), Estimates: f.Text})
	if err != nil {
		return false
	}
	s.Spec.Heuristic = ""
	e.change(func(g *graph.Graph) { *g = *p.Graph })
	if p.Graph.Notes == nil {
		s.Shell.Say("Read as the heuristic of this graph.")
	}
	return true
}

// heuristicItems offers to add a heuristic to the graph, and to remove the one in use.
func (s *graphTab) heuristicItems() []ui.Item {
	e := &s.editor
	if e.Sketched() || len(e.Graph.States) == 0 {
		return nil
	}
	items := []ui.Item{{Label: "Add another…", Tip: "It starts at 0. Click a state to give its value.", Do: func() {
		s.Shell.UI().Ask("Another heuristic", "What is its name?", fmt.Sprint("h", len(e.Graph.Heuristics)+2), func(name string) error {
			name = strings.ToLower(strings.TrimSpace(name))
			err := e.Graph.CheckHeuristicName(name)
			if err == nil {
				s.Spec.Heuristic = name
				e.change(func(g *graph.Graph) { g.SetH(name, 0, 0) })
			}
			return err
		})
	}}}
	if i := slices.IndexFunc(e.Graph.Heuristics, func(h graph.Heuristic) bool { return h.Name == e.heuristic }); i >= 0 {
		items = append(items, ui.Item{Label: "Remove " + e.heuristic, Do: func() {
			e.change(func(g *graph.Graph) { g.Heuristics = slices.Delete(g.Heuristics, i, i+1) })
		}})
	}
	return items
}
