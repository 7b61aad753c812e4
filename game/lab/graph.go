package lab

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"searchlab/game/graph"
)

// GraphHeuristics lists the heuristics of a graph.
func GraphHeuristics() []Info {
	return []Info{
		{"given", "Given", "The h written on each state."},
		{"zero", "Zero", "No guidance: A* becomes uniform-cost search."},
	}
}

func placeInGraph(g *graph.Graph, spec Spec) (err error) {
	if spec.From != "" {
		if g.Start, err = g.Find(spec.From); err != nil {
			return fmt.Errorf("--from: %w", err)
		}
	}
	if spec.To != "" {
		goal, err := g.Find(spec.To)
		if err != nil {
			return fmt.Errorf("--to: %w", err)
		}
		g.SetGoals(goal)
	}
	return nil
}

// A graphAudit is what is known of one graph's heuristic. Graphs never change, so it can be kept.
type graphAudit struct {
	graph     *graph.Graph
	heuristic string
	soundness
}

func (l *Lab) graphSpace(p Problem, spec Spec) (anySpace, error) {
	g := p.Graph
	info, err := Find(GraphHeuristics(), "heuristic for a graph", cmp.Or(spec.Heuristic, "given"))
	sp := &space[int]{heuristic: info, sound: soundness{true, true, true}}
	switch {
	case err != nil:
		return nil, err
	case p.Sketched():
		sp.problem, sp.h, sp.label = p.rule.Problem, p.rule.h, strconv.Itoa
		sp.place = func(s int) int { return s - p.rule.first }
		_, sp.tree = p.rule.Problem.(graph.UniformTree)
	case g.Start < 0:
		return nil, errors.New("the graph has no start: name a node S, give it role=start, or give --from NAME")
	case len(g.Goals()) == 0:
		return nil, errors.New("the graph has no goal: name a node G, give it role=goal, or give --to NAME")
	default:
		problem := graph.NewProblem(g)
		sp.sound = soundness{}
		sp.problem, sp.h, sp.unit = problem, problem.Estimate, graph.Unit
		sp.label, sp.place = func(s int) string { return g.States[s].Name }, func(s int) int { return s }
		sp.budget = max(10_000_000, 4*len(g.Arcs))
	}
	if info.Name == "zero" {
		sp.h = func(int) float64 { return 0 }
	}
	if p.Sketched() {
		return sp, nil
	}
	// A graph is small enough to find out what its heuristic is worth.
	known := l.lastAudit.Load()
	if known == nil || known.graph != g || known.heuristic != info.Name {
		a := sp.audit(sp.budget, func(int) bool { return true })
		known = &graphAudit{g, info.Name, soundness{a.equalCosts, a.Admissible(), a.Admissible() && a.Consistent()}}
		l.lastAudit.Store(known)
	}
	sp.sound = known.soundness
	return sp, nil
}
