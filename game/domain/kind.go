package domain

import (
	"errors"

	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/run"
)

// A kind is all that tells one sort of problem from another.
type kind interface {
	// place applies a Spec's From, To and Diagonal.
	place(config.Spec) error
	// lacks says why the problem cannot meet a need, or is nil.
	lacks(algo.Need) error
	// pose makes the problem ready to be searched, with the heuristic that a Spec names.
	pose(Engine, config.Spec, algo.Method) (run.AnySpace, error)
	defaults() defaults
}

// usualBudget is how many nodes a search of a maze or a graph may generate, unless that is very large.
const usualBudget = 10_000_000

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

// lacksGrid says why a problem that is not a grid cannot meet a need, or is nil.
func lacksGrid(need algo.Need) error {
	switch need {
	case algo.JumpPoints:
		return errors.New("jump point search works only on a maze")
	case algo.Grid:
		return errors.New("only a maze can be searched by D* Lite")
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
func Unsuited(p run.Problem, a algo.Algorithm) error { return kindOf(p).lacks(a.Needs) }
