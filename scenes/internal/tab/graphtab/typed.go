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

const typedName = "typed.arcs"

// over puts the graph into a Spec. It also takes what an exam writes: S-A 2, and h(S) = 3, h(A) = 1 on one line.
func (t *typedGraph) over(spec lab.Spec) lab.Spec {
	arcs := regexp.MustCompile(`(?m)^ *(\w+) *(?:->|[-–→]) *(\w+)[:= ]+([\d.,]+) *$`).ReplaceAllString(t.arcs, "$1 $2 $3")
	estimates := regexp.MustCompile(`(\d)[,;] +(\pL)`).ReplaceAllString(t.estimates, "$1\n$2")
	estimates = regexp.MustCompile(`\bh\((.+?)\)`).ReplaceAllString(estimates, "$1")
	spec = tab.WithProblem(spec, typedName, arcs+"\n")
	spec.Ways, spec.Estimates, spec.Heuristic = cmp.Or(t.ways, "one"), strings.TrimSpace(estimates), ""
	return spec
}

// retype writes a graph that was typed before a quit.
func retype(g *graph.Graph) (t typedGraph) {
	if !slices.ContainsFunc(g.Arcs, func(a graph.Arc) bool { return !a.Both }) {
		t.ways = "two"
	}
	for _, a := range g.Arcs {
		t.arcs += fmt.Sprintf("%s, %s, %g\n", g.Title(a.From), g.Title(a.To), a.Cost)
		if a.Both && t.ways == "" {
			t.arcs += fmt.Sprintf("%s, %s, %g\n", g.Title(a.To), g.Title(a.From), a.Cost)
		}
	}
	for i, state := range g.States {
		t.estimates += fmt.Sprintf("%s %g\n", g.Title(i), state.H)
	}
	return t
}

func (s *graphTab) askArcs() {
	u, t, problem := s.Shell.UI(), &s.typed, ""
	if t.arcs == "" && s.editor.Name == typedName && len(s.editor.Graph.Arcs) < 200 {
		*t = retype(s.editor.Graph)
	}
	arcs := func() ui.Field {
		return ui.Field{Name: "S A 2", Value: t.arcs, Rows: 12, Change: func(text string) { t.arcs = text }}
	}
	apply := func() {
		if err := s.Open(t.over(tab.Keep(s))); err != nil {
			problem = lab.Sentence(regexp.MustCompile(`^(?:typed\.)?(arcs|h):(\d)`).ReplaceAllString(err.Error(), "in the $1, line $2")) + "."
			return
		}
		s.editor.Title, s.History().Made = "Typed", true
		u.Close()
	}
	u.OpenAside("Type a graph", func(c *ui.Column) {
		c.Remark("An arc and its cost on each line, as in S A 2. S is the start, and G the goal.")
		c.Input(arcs())
		c.Chips(tab.Options(&t.ways, tab.Nothing, tab.Labelled[string]{Label: "One-way"}, tab.Labelled[string]{Label: "Two-way", Value: "two"})...)
		c.Remark("If you like, a state and its h on each line.")
		c.Input(ui.Field{Name: "A 4", Value: t.estimates, Rows: 8, Change: func(text string) { t.estimates = text }})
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
