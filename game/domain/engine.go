// Package domain poses each kind of problem for searching:
// mazes, graphs, puzzles, and those given by [Rules].
//
// To pose a problem is to give it the textbook's form: a start, a goal test, successors and a heuristic.
// The result is a [run.Space]. For a maze, follow mazeKind.pose to trips.bySteps.
package domain

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/run"
	"searchlab/game/words"
)

// An Engine searches problems with what a Lab lists.
type Engine struct {
	Algorithms []algo.Algorithm
	Heuristics []Heuristic
	Cache      *Cache
}

// A Cache holds what is slow to work out. Its zero value is ready, and several goroutines may share it.
type Cache struct {
	tables    patternTables
	lastAudit atomic.Pointer[graphAudit]
}

func (l Engine) method(p run.Problem, spec config.Spec) (algo.Method, error) {
	return algo.Resolve(l.Algorithms, spec, cmp.Or(kindOf(p).defaults().algorithm, "astar"))
}

// space poses a problem with the heuristic that a Spec names, and returns the Spec's way of searching it.
func (l Engine) space(p run.Problem, spec config.Spec) (sp run.AnySpace, m algo.Method, err error) {
	if m, err = l.method(p, spec); err != nil {
		return nil, m, err
	}

	// A heuristic that runs outside suits any problem, and takes the place of a zero one.
	h, _ := words.Find(l.Heuristics, "", spec.Heuristic)
	if h.Outside != nil {
		spec.Heuristic = "zero"
	}
	if err = Unsuited(p, m.Algorithm); err == nil {
		sp, err = kindOf(p).pose(l, spec, m)
	}
	if err == nil && h.Outside != nil {
		sp.EstimateBy(p, h.Describe(), h.Outside)
	}
	if err != nil {
		return nil, m, fmt.Errorf("%s: %w", p.Name, err)
	}
	return sp, m, nil
}

// Search begins a search of a problem. The run has taken no step yet.
func (l Engine) Search(p run.Problem, spec config.Spec, history search.History) (*run.Run, error) {
	sp, m, err := l.space(p, spec)
	if err != nil {
		return nil, err
	}
	r := sp.Open(p, m, history)
	return r, r.Err
}

// Reference begins a search, on a modest budget, whose path is sure to be the
// cheapest. It returns nil if the problem cannot be searched.
func (l Engine) Reference(p run.Problem) *run.Run {
	const budget = 3_000_000
	spec := config.Spec{Search: config.Search{Algo: kindOf(p).defaults().reference, MaxNodes: budget}}
	if l.Preparation(p, spec) != nil {
		spec.Heuristic = "conflict"
	}
	r, _ := l.Search(p, spec, search.NoHistory)
	return r
}

// Audit tests the heuristic of a Spec. If ctx ends first, the audit is not Complete.
// progress, which may be nil, is told how many states are done.
func (l Engine) Audit(
	ctx context.Context, p run.Problem, spec config.Spec, progress func(states int),
) (run.Audit, error) {
	spec.Algo = "astar"
	sp, _, err := l.space(p, spec)
	if err != nil {
		return run.Audit{}, err
	}

	const usualEdges, mostEdges = 4_000_000, 20_000_000
	budget := min(spec.MaxNodes, mostEdges)
	if budget == 0 {
		budget = max(kindOf(p).defaults().edges, usualEdges)
	}
	a := sp.Audit(ctx, p, budget, progress)
	return a, a.Err
}

// CheckSettings reports what is wrong with a Spec's way of searching, whatever the problem.
func (l Engine) CheckSettings(spec config.Spec) error {
	_, err := algo.Resolve(l.Algorithms, spec, "astar")
	for _, racer := range spec.Race {
		spec.Algo = racer
		_, raceErr := algo.Resolve(l.Algorithms, spec, "astar")
		err = cmp.Or(err, raceErr)
	}
	return err
}

// RaceBudget returns the nodes for each search of a race, which share the memory of one.
// It is 0 for a maze so large that they need their own budgets to cross it.
func RaceBudget(p run.Problem) int {
	const largeMaze = 300_000 // cells
	if p.Maze != nil && len(p.Maze.Terrain) >= largeMaze {
		return 0
	}
	return search.DefaultMaxNodes / 4
}
