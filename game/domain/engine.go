// Package domain poses each kind of problem for searching: mazes, graphs, puzzles, and those given by [Rules].
package domain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A kind is all that tells one sort of problem from another.
type kind interface {
	// place applies a Spec's From, To and Diagonal.
	place(config.Spec) error
	// lacks says why the problem cannot meet a need, or is nil.
	lacks(algo.Need) error
	pose(Engine, config.Spec, algo.Method) (run.AnySpace, error)
	defaults() defaults
}

// defaults are what suits a problem when a Spec does not say.
type defaults struct {
	algorithm string // A* if empty
	reference string // the algorithm that finds the cheapest path, if another
	edges     int    // for an audit, if over 4 million
}

func kindOf(p run.Problem) kind {
	switch {
	case p.Rules != nil && p.Rules.Of != nil:
		return picturedKind{kindOf(p.Original()), p}
	case p.Rules != nil:
		return rulesKind{p.Rules}
	case p.Maze != nil:
		return mazeKind{p.Maze}
	case p.Puzzle != nil:
		return puzzleKind{p.Puzzle}
	}
	return graphKind{p.Graph}
}

// plain is the lacks of a problem that is not a grid.
func plain(need algo.Need) error {
	switch need {
	case algo.JumpPoints:
		return errors.New("jump points are for mazes")
	case algo.Grid:
		return errors.New("only a maze can be searched by D* Lite")
	}
	return nil
}

// Place applies a Spec's From, To and Diagonal to a problem that nothing else holds yet.
func Place(p run.Problem, spec config.Spec) error {
	if spec.Diagonal && p.Maze == nil {
		return errors.New("--diagonal is for mazes")
	}
	return kindOf(p).place(spec)
}

// Unsuited says why an algorithm cannot search a problem, or is nil.
func Unsuited(p run.Problem, a algo.Algorithm) error { return kindOf(p).lacks(a.Needs) }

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

func (l Engine) space(p run.Problem, spec config.Spec) (sp run.AnySpace, m algo.Method, err error) {
	if m, err = l.method(p, spec); err != nil {
		return nil, m, err
	}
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

// Search begins a search of a problem.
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
	spec := config.Spec{Search: config.Search{Algo: kindOf(p).defaults().reference, MaxNodes: 3_000_000}}
	if l.Preparation(p, spec) != nil {
		spec.Heuristic = "conflict"
	}
	r, _ := l.Search(p, spec, search.NoHistory)
	return r
}

// Audit tests the heuristic of a Spec. proceed is told how many states are
// done, and reports whether to go on.
func (l Engine) Audit(ctx context.Context, p run.Problem, spec config.Spec, progress func(states int)) (run.Audit, error) {
	spec.Algo = "astar"
	sp, _, err := l.space(p, spec)
	if err != nil {
		return run.Audit{}, err
	}
	a := sp.Audit(ctx, p, cmp.Or(min(spec.MaxNodes, 20_000_000), max(kindOf(p).defaults().edges, 4_000_000)), progress)
	return a, a.Err
}

// CheckSettings reports what is wrong with a Spec's way of searching, whatever the problem.
func (l Engine) CheckSettings(spec config.Spec) error {
	_, err := algo.Resolve(l.Algorithms, spec, "astar")
	for _, spec.Algo = range spec.Race {
		_, raceErr := algo.Resolve(l.Algorithms, spec, "astar")
		err = cmp.Or(err, raceErr)
	}
	return err
}

// RaceBudget returns the nodes for each search of a race, which share the memory of one.
// It is 0 for a maze so large that they need their own budgets to cross it.
func RaceBudget(p run.Problem) int {
	if p.Maze != nil && len(p.Maze.Terrain) >= 300_000 {
		return 0
	}
	return search.DefaultMaxNodes / 4
}
