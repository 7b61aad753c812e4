package domain

import (
	"fmt"

	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/run"
)

// A kind is all that tells one sort of problem from another.
type kind interface {
	// place applies a Spec's From, To and Diagonal.
	place(config.Spec) error
	// refuses says why an algorithm cannot search the problem, or is nil.
	refuses(algo.Algorithm) error
	// pose makes the problem ready to be searched, with the heuristic that a Spec names.
	pose(Engine, config.Spec, algo.Method) (run.AnySpace, error)
	// defaults says what suits the problem.
	defaults() defaults
}

// usualBudget is how many nodes a search of a maze or a graph may generate, unless that is very large.
const usualBudget = 10_000_000

// defaults are what suits a problem when a Spec does not say.
type defaults struct {
	algorithm string // if empty, algo.Default
	reference string // the algorithm that is sure to find the cheapest path, if the one above is not
	edges     int    // how many an audit may follow, if that is more than usual
}

// kindOf returns what poses a problem: there is a file for each kind.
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

// needsMaze says why an algorithm cannot search a problem that is not a maze, or is nil.
func needsMaze(a algo.Algorithm) error {
	if a.Needs == algo.JumpPoints || a.Needs == algo.Grid {
		return fmt.Errorf("%s works only on a maze", a.Long)
	}
	return nil
}

// Place applies a Spec's From, To and Diagonal to a problem that nothing else holds yet.
func Place(p run.Problem, spec config.Spec) error {
	if spec.Diagonal && p.Maze == nil {
		return ErrNoDiagonals
	}
	return kindOf(p).place(spec)
}

// Unsuited says why an algorithm cannot search a problem, or is nil.
func Unsuited(p run.Problem, a algo.Algorithm) error { return kindOf(p).refuses(a.Completed()) }
