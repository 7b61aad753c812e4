package graphtab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// A typedGraph is a graph as lines of text. It is kept, so that a slip is easy to mend.
type typedGraph struct {
	arcs, estimates string
	ways            string
	answers         textfile.Answers // for one try at drawing them
	// of is the graph that the lines were last drawn as, or were written from. It has what lines cannot say.
	of     *graph.Graph
	edited bool // that graph has been changed on the canvas, or may have been
}

const (
	typedName     = "typed.arcs"
	mostTypedArcs = 200 // that are written out for typing over
)

// over puts the graph into a Spec.
func (t *typedGraph) over(spec config.Spec) config.Spec {
	spec = tab.WithProblem(spec, typedName, t.arcs+"\n")
	spec.Ways = cmp.Or(t.ways, "one")
	spec.Estimates = strings.TrimSpace(t.estimates)
	spec.Heuristic = ""
	spec.Answers = t.answers
	return spec
}

// retype writes a graph as lines.
func retype(g *graph.Graph) typedGraph {
	t := typedGraph{of: g, edited: true}
	if !slices.ContainsFunc(g.Arcs, func(a graph.Arc) bool { return !a.Both }) {
		t.ways = "two"
	}

	for _, a := range g.Arcs {
		from, to := asField(g.States[a.From].Name), asField(g.States[a.To].Name)
		t.arcs += fmt.Sprintf("%s, %s, %g\n", from, to, a.Cost)
		if a.Both && t.ways == "" {
			t.arcs += fmt.Sprintf("%s, %s, %g\n", to, from, a.Cost)
		}
	}

	if slices.ContainsFunc(g.States, func(s graph.State) bool { return s.H != 0 }) {
		for i, state := range g.States {
			if hasArc(g, i) {
				t.estimates += fmt.Sprintf("%s, %g\n", asField(state.Name), state.H)
			}
		}
	}
	return t
}

// asField puts a name in quotes, if it would otherwise be read as several fields or as a comment.
func asField(name string) string {
	if !strings.ContainsAny(name, `,;"#`) {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

func hasArc(g *graph.Graph, state int) bool {
	return slices.ContainsFunc(g.Arcs, func(a graph.Arc) bool { return a.From == state || a.To == state })
}

// keepDrawing gives a graph that has been typed again what its lines cannot say: the places of its states,
// its start and goals, its other heuristics, and any state that has no arc yet.
// It does nothing unless most of the old states are still there, since otherwise this is a new graph.
func keepDrawing(g, old *graph.Graph) {
	number := func(state graph.State) int { return stateIndex(g, state.Name) }
	isNew := func(state graph.State) bool { return stateIndex(old, state.Name) < 0 }
	remaining := slices.DeleteFunc(slices.Clone(old.States), func(s graph.State) bool { return number(s) < 0 })
	if 2*len(remaining) <= len(old.States) {
		return
	}

	keepsPlaces := !slices.ContainsFunc(g.States, isNew)
	var goals []int
	for i, state := range old.States {
		if number(state) < 0 && !hasArc(old, i) {
			g.States = append(g.States, state)
		}
		n := number(state)
		if n < 0 {
			continue
		}

		if keepsPlaces {
			g.States[n].X, g.States[n].Y = state.X, state.Y
		}
		if i == old.Start {
			g.Start = n
		}
		if state.Goal {
			goals = append(goals, n)
		}
		for _, h := range old.Heuristics {
			if i < len(h.H) {
				g.SetH(h.Name, n, h.H[i])
			}
		}
	}
	if goals != nil {
		g.SetGoals(goals...)
	}
}

// drawTyped replaces the graph with the one that has been typed.
func (s *graphTab) drawTyped() error {
	t := &s.typed
	spec := t.over(tab.Keep(s))
	p, err := s.Shell.Lab().Open(spec)
	if err != nil {
		return err
	}
	if p.Graph == nil { // The reader has taken the lines for a maze or a puzzle.
		return errors.New("these lines are not arcs. Write two states and a cost on each line")
	}

	if t.edited {
		keepDrawing(p.Graph, t.of)
		spec = tab.WithProblem(spec, typedName, p.Graph.DOT())
	}
	if err := s.Open(spec); err != nil {
		return err
	}

	t.of = s.editor.Drawn()
	s.editor.Title = "Typed"
	s.History().Made = true
	return nil
}

// drawAnswered draws the typed graph once a question about it has its answer.
func (s *graphTab) drawAnswered(answered config.Spec, done func()) {
	s.typed.answers = answered.Answers
	err := s.drawTyped()
	s.typed.answers = textfile.Answers{}
	if err != nil {
		s.Shell.Say(words.Sentence(err.Error()) + ".")
		return
	}
	s.Shell.UI().Close()
	done()
}

func (s *graphTab) askArcs() { s.AskToType(tab.Nothing) }

// AskToType opens the dialog for typing a graph. It starts from the typed graph on show, if there is one.
func (s *graphTab) AskToType(done func()) {
	u, t := s.Shell.UI(), &s.typed
	if g := s.editor.Drawn(); s.editor.Name == typedName && g != t.of && len(g.Arcs) < mostTypedArcs {
		*t = retype(g)
	}
	t.edited = t.edited && t.of == s.editor.Drawn()

	complaint := ""
	draw := func() {
		switch err := s.drawTyped(); {
		case s.Shell.Asks(err, config.Spec{}, func(answered config.Spec) { s.drawAnswered(answered, done) }):
		case err != nil:
			complaint = complaintAbout(err)
		default:
			u.Close()
			done()
		}
	}
	buttons := func() []ui.Item {
		isBlank := strings.TrimSpace(t.arcs) == ""
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Draw it", On: true, Disabled: isBlank, Do: draw}}
	}

	u.OpenAside("Type a graph", func(c *ui.Column) { t.form(c, complaint) }, buttons)
	u.Mend(t.arcsField())
}

func (t *typedGraph) arcsField() ui.Field {
	return ui.Field{Name: "S A 2", Value: t.arcs, Rows: 12, Change: func(text string) { t.arcs = text }}
}

func (t *typedGraph) form(c *ui.Column, complaint string) {
	ways := []tab.Labelled[string]{{Label: "One-way"}, {Label: "Two-way", Value: "two"}}
	c.Remark("Write one arc and its cost on each line, as in S A 2. S is the start, and G is the goal.")
	c.Input(t.arcsField())
	c.Chips(tab.Options(&t.ways, tab.Nothing, ways...)...)

	c.Remark("You can also write one state and its h on each line.")
	c.Input(ui.Field{Name: "A 4", Value: t.estimates, Rows: 8, Change: func(text string) { t.estimates = text }})
	c.Prose(canvas.Font(canvas.BodyText, c.Pruned), complaint)
}

// complaintAbout words an error for the dialog, where the lines are in a field and not in a file.
func complaintAbout(err error) string {
	fault, hasPlace := errors.AsType[*textfile.Fault](err)
	if !hasPlace {
		return words.Sentence(err.Error()) + "."
	}

	place := "In the values of h"
	if fault.Name == typedName {
		place = "In the arcs"
	}
	if fault.Line > 0 {
		place += fmt.Sprint(", line ", fault.Line)
	}
	return fmt.Sprintf("%s: %v.", place, fault.Cause)
}
