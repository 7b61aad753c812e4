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

// An Engine searches problems with the algorithms and heuristics that a Lab lists. Cache must not be nil.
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

// method resolves a Spec's way of searching, with the algorithm that suits the problem if it names none.
func (e Engine) method(p run.Problem, spec config.Spec) (algo.Method, error) {
	return algo.Resolve(e.Algorithms, spec, cmp.Or(kindOf(p).defaults().algorithm, algo.Default))
}

// space poses a problem with the heuristic that a Spec names, and returns the Spec's way of searching it.
func (e Engine) space(p run.Problem, spec config.Spec) (run.AnySpace, algo.Method, error) {
	method, err := e.method(p, spec)
	if err != nil {
		return nil, method, err
	}
	sp, err := e.pose(p, spec, method)
	if err != nil {
		return nil, method, fmt.Errorf("%s: %w", p.Name, err)
	}
	return sp, method, nil
}

// pose makes a problem ready for a way of searching, or says why that way does not suit it.
func (e Engine) pose(p run.Problem, spec config.Spec, method algo.Method) (run.AnySpace, error) {
	if err := Unsuited(p, method.Algorithm); err != nil {
		return nil, err
	}
	h, _ := words.Lookup(e.Heuristics, spec.Heuristic)
	if h.Outside == nil {
		return kindOf(p).pose(e, spec, method)
	}

	// A user's Python suits any problem. So the problem is posed with h = 0, and then given that h.
	spec.Heuristic = zeroName
	sp, err := kindOf(p).pose(e, spec, method)
	if err != nil {
		return nil, err
	}
	sp.EstimateBy(p, h.Describe(), h.Outside)
	return sp, nil
}

// Search begins a search of a problem. The run has taken no step yet.
func (e Engine) Search(p run.Problem, spec config.Spec, history search.History) (*run.Run, error) {
	sp, m, err := e.space(p, spec)
	if err != nil {
		return nil, err
	}
	r := sp.Open(p, m, history)
	return r, r.Err
}

// Reference begins a search, on a modest budget, whose path is sure to be the
// cheapest. It returns nil if the problem cannot be searched.
func (e Engine) Reference(p run.Problem) *run.Run {
	const budget = 3_000_000
	spec := config.Spec{Search: config.Search{Algo: kindOf(p).defaults().reference, MaxNodes: budget}}
	if e.Preparation(p, spec) != nil {
		spec.Heuristic = conflictName // It needs no tables.
	}
	r, _ := e.Search(p, spec, search.NoHistory)
	return r
}

// informedSearch names a search that reads h and suits any problem.
// It is for posing a problem that will be audited or drawn, and not searched.
const informedSearch = "astar"

// Audit tests the heuristic of a Spec. If ctx ends first, the audit is not Complete.
// progress, which may be nil, is told how many states are done.
func (e Engine) Audit(
	ctx context.Context, p run.Problem, spec config.Spec, progress func(states int),
) (run.Audit, error) {
	spec.Algo = informedSearch
	sp, _, err := e.space(p, spec)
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
func (e Engine) CheckSettings(spec config.Spec) error {
	_, err := algo.Resolve(e.Algorithms, spec, algo.Default)
	for _, racer := range spec.Race {
		spec.Algo = racer
		_, raceErr := algo.Resolve(e.Algorithms, spec, algo.Default)
		err = cmp.Or(err, raceErr)
	}
	return err
}

// RaceBudget returns the budget of each search in a race, so that together they use the memory of one.
// It is 0, which leaves each its usual budget, for a maze too large to cross with less.
func RaceBudget(p run.Problem) int {
	const largeMaze = 300_000 // cells
	if p.Maze != nil && len(p.Maze.Terrain) >= largeMaze {
		return 0
	}
	return search.DefaultMaxNodes / 4
}
