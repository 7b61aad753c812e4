package domain

import (
	"cmp"
	"context"
	"math"
	"slices"

	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
)

// givenName is the heuristic that is written on a graph's states.
const givenName = "given"

// GraphHeuristics lists the heuristics of a graph.
func GraphHeuristics() []words.Info {
	return []words.Info{
		{Name: givenName, Title: "Given", About: "h is the number that is written on each state."},
		zeroInfo(),
	}
}

// A graphKind is a graph whose states and arcs are all listed.
type graphKind struct{ *graph.Graph }

func (graphKind) refuses(a algo.Algorithm) error { return needsMaze(a) }

func (k graphKind) defaults() defaults { return defaults{reference: "ucs", edges: 2 * len(k.Arcs)} }

// heuristics lists the default first. That is the states' own h, unless they have none and there is another.
func (k graphKind) heuristics() []words.Info {
	var named []words.Info
	for _, h := range k.Heuristics {
		named = append(named, words.Info{Name: h.Name, Title: h.Name, About: "This heuristic gives each state another h."})
	}

	if k.HasH() {
		const afterGiven = 1
		return slices.Insert(GraphHeuristics(), afterGiven, named...)
	}
	return append(named, GraphHeuristics()...)
}

// chosenHeuristic returns the one that a Spec names, or else the default.
func (k graphKind) chosenHeuristic(spec config.Spec) (words.Info, error) {
	all := k.heuristics()
	if _, isNamed := words.Lookup(all, spec.Heuristic); !isNamed && spec.Estimates != "" {
		spec.Heuristic = "" // It names the file that the estimates came from.
	}
	return words.Find(all, "heuristic for this graph", cmp.Or(spec.Heuristic, all[0].Name))
}

// WithOneHeuristic returns a copy of a graph whose only h is the one that a search with this Spec would use.
func WithOneHeuristic(g *graph.Graph, spec config.Spec) (*graph.Graph, error) {
	chosen, err := graphKind{g}.chosenHeuristic(spec)
	if err != nil {
		return nil, err
	}

	single := g.Clone()
	single.Heuristics = nil
	single.Map = g.Map && chosen.Name == givenName // only that h is a straight line
	for i := range single.States {
		single.States[i].H = g.H(chosen.Name, i)
	}
	return single, nil
}

func (k graphKind) place(spec config.Spec) (err error) {
	g := k.Graph
	if spec.From != "" {
		if g.Start, err = g.Find(spec.From); err != nil {
			return &EndError{Start, err}
		}
	}

	names := spec.Goals()
	if len(names) > 1 && g.Finder()(spec.To) >= 0 { // it is one name, with a line break in it
		names = []string{spec.To}
	}
	var goals []int
	for _, name := range names {
		goal, err := g.Find(name)
		if err != nil {
			return &EndError{Goal, err}
		}
		goals = append(goals, goal)
	}
	if goals != nil {
		g.SetGoals(goals...)
	}
	return nil
}

// A graphAudit is what is known of one graph's heuristic. Graphs never change, so it can be kept.
type graphAudit struct {
	graph     *graph.Graph
	heuristic string
	sound     run.Soundness
}

func (k graphKind) pose(e Engine, spec config.Spec, m algo.Method) (run.AnySpace, error) {
	g := k.Graph
	info, err := k.chosenHeuristic(spec)
	switch {
	case err != nil:
		return nil, err
	case g.Start < 0:
		return nil, ErrNoGraphStart
	case len(g.Goals()) == 0:
		return nil, ErrNoGraphGoal
	}

	problem := graph.NewProblem(g)
	if m.Course.Alphabetical {
		problem.SortSuccessors()
	}
	sp := &run.Space[int]{
		Problem:   problem,
		H:         problem.Estimate,
		Heuristic: info,
		Unit:      graph.Unit,
		Budget:    max(usualBudget, 4*len(g.Arcs)),
		Label:     func(s int) string { return g.States[s].Name },
		Place:     func(s int) int { return s },
		Action:    func(s, edge, _ int) string { return problem.Action(s, edge) },
	}
	if info.Name != givenName {
		sp.H = func(s int) float64 { return math.Round(g.H(info.Name, s) * graph.Unit) }
	}

	// A graph is small enough to test whether its heuristic is admissible and consistent.
	known := e.Cache.lastAudit.Load()
	if known == nil || known.graph != g || known.heuristic != info.Name {
		audit := sp.Audit(context.Background(), run.Problem{}, sp.Budget, nil)
		known = &graphAudit{graph: g, heuristic: info.Name, sound: audit.Soundness()}
		e.Cache.lastAudit.Store(known)
	}
	sp.Sound = known.sound
	return sp, nil
}
