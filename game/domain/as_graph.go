package domain

import (
	"cmp"
	"slices"

	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
)

// AsGraph returns a maze or a puzzle as a problem that is drawn as a tree of pictures,
// and as a graph if it is small.
func (e Engine) AsGraph(p run.Problem) (run.Problem, error) {
	if p.Drawn() != nil {
		return p, nil
	}

	rules := run.Ruleset{Of: &p, Heuristics: e.heuristicsOf(p)}
	settings := config.Search{Algo: informedSearch, Heuristic: rules.Heuristics[0].Name}
	sp, _, err := e.space(p, config.Spec{Search: settings})
	if err != nil {
		return p, err
	}

	sp.ShowOn(&graph.Graph{}) // This gives the states the names that the sketch is to have.
	rules.Sketch, rules.Pictures = sp.Sketch()
	return run.Problem{Info: p.Info, Rules: &rules, ReadAs: p.ReadAs}, nil
}

// heuristicsOf lists those of a maze or a puzzle that need no preparation, the default first.
func (e Engine) heuristicsOf(p run.Problem) (list []words.Info) {
	if p.Puzzle != nil {
		list = tablelessHeuristics()
		slices.Reverse(list)
		return list
	}

	eating := !slices.Contains(p.Maze.Items, grid.Goal)
	for _, h := range e.Heuristics {
		if h.Name == defaultMetric(p.Maze) {
			list = slices.Insert(list, 0, h.Describe())
		} else if eating || h.Name != pelletsName {
			list = append(list, h.Describe())
		}
	}
	if eating && !p.Maze.Diagonal {
		list = slices.Insert(list, 0, SpanningTree())
	}
	return list
}

// A picturedKind is a maze or a puzzle that is shown as a graph.
type picturedKind struct {
	kind
	problem run.Problem
}

func (k picturedKind) refuses(a algo.Algorithm) error { return cmp.Or(needsMaze(a), k.kind.refuses(a)) }

func (k picturedKind) pose(e Engine, spec config.Spec, m algo.Method) (run.AnySpace, error) {
	spec.Heuristic = cmp.Or(spec.Heuristic, HeuristicsOf(k.problem)[0].Name)
	sp, err := k.kind.pose(e, spec, m)
	if err == nil {
		sp.ShowOn(k.problem.Rules.Sketch)
	}
	return sp, err
}
