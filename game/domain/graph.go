package domain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
)

// GraphHeuristics lists the heuristics of a graph.
func GraphHeuristics() []words.Info {
	return []words.Info{
		{Name: "given", Title: "Given", About: "The h written on each state."},
		{Name: "zero", Title: "Zero", About: "No guidance: A* becomes uniform-cost search."},
	}
}

type graphKind struct{ *graph.Graph }

func (graphKind) lacks(need algo.Need) error { return plain(need) }
func (k graphKind) defaults() defaults       { return defaults{reference: "ucs", edges: 2 * len(k.Arcs)} }

// heuristics has the default first: the states' own h, unless they have none and there is another.
func (k graphKind) heuristics() []words.Info {
	list, place := GraphHeuristics(), 1
	if !slices.ContainsFunc(k.States, func(s graph.State) bool { return s.H != 0 }) {
		place = 0
	}
	for i, h := range k.Heuristics {
		list = slices.Insert(list, place+i, words.Info{Name: h.Name, Title: h.Name, About: "Another h for each state."})
	}
	return list
}

func (k graphKind) place(spec config.Spec) (err error) {
	g := k.Graph
	if spec.From != "" {
		if g.Start, err = g.Find(spec.From); err != nil {
			return fmt.Errorf("--from: %w", err)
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
			return fmt.Errorf("--to: %w", err)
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

func (k graphKind) pose(l Engine, spec config.Spec, m algo.Method) (run.AnySpace, error) {
	g := k.Graph
	if _, err := words.Find(k.heuristics(), "", spec.Heuristic); err != nil && spec.Estimates != "" {
		spec.Heuristic = "" // it is the name of their file
	}
	info, err := words.Find(k.heuristics(), "heuristic for this graph", cmp.Or(spec.Heuristic, k.heuristics()[0].Name))
	switch {
	case err != nil:
		return nil, err
	case g.Start < 0:
		return nil, errors.New("the graph has no start: name a node S, give it role=start, or give --from NAME")
	case len(g.Goals()) == 0:
		return nil, errors.New("the graph has no goal: name a node G, give it role=goal, or give --to NAME")
	}
	problem := graph.NewProblem(g)
	if m.Course.Alphabetical {
		problem.SortSuccessors()
	}
	sp := &run.Space[int]{Problem: problem, H: problem.Estimate, Heuristic: info, Unit: graph.Unit, Budget: max(10_000_000, 4*len(g.Arcs)),
		Label:  func(s int) string { return g.States[s].Name },
		Place:  func(s int) int { return s },
		Action: func(s, edge, _ int) string { return problem.Action(s, edge) }}
	if info.Name == "zero" {
		sp.H = zero[int]
	} else if info.Name != "given" {
		sp.H = func(s int) float64 { return math.Round(g.H(info.Name, s) * graph.Unit) }
	}
	// A graph is small enough to find out what its heuristic is worth.
	known := l.Cache.lastAudit.Load()
	if known == nil || known.graph != g || known.heuristic != info.Name {
		known = &graphAudit{g, info.Name, run.SoundnessOf(sp.Audit(context.Background(), run.Problem{}, sp.Budget, nil))}
		l.Cache.lastAudit.Store(known)
	}
	sp.Sound = known.sound
	return sp, nil
}

func zero[S comparable](S) float64 { return 0 }
