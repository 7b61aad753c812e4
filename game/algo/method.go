package algo

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/words"
)

// A Method is the part of a Spec that says how to search, resolved.
type Method struct {
	Algorithm Algorithm
	Strategy  search.Strategy
	Course    config.Course
	Repeats   search.Repeats
	MaxDepth  int
	MaxNodes  int // 0 leaves it to the problem
}

// RepeatChecks lists the values of Spec.Repeats, in the order of search.Repeats.
func RepeatChecks() []words.Info {
	return []words.Info{
		{Name: "explored", Title: "Graph search", About: "The search keeps an explored set. It drops a state that it has reached before."},
		{Name: "path", Title: "Path check", About: "The search drops a state only if it is already on the same path."},
		{Name: "none", Title: "Tree search", About: "The search never checks for repeats, so it can explore a state many times."},
	}
}

// RepeatCheck describes the check that the search really makes: a deepening one keeps no explored set.
func (m Method) RepeatCheck() words.Info {
	if m.Strategy.Routine != nil {
		return words.Info{Name: "own", Title: "Its own check", About: "This search has its own rule for a state that it has seen before."}
	}
	return RepeatChecks()[m.Repeats.Under(m.Strategy)]
}

// ChecksBy reports whether the search really checks for repeats in some way.
// It is always false for a Routine, which has a rule of its own.
func (m Method) ChecksBy(check search.Repeats) bool {
	return m.Strategy.Routine == nil && m.Repeats.Under(m.Strategy) == check
}

// Resolve finds the way of searching that a Spec asks for, among a list of algorithms.
// defaultAlgo is for a Spec that names none. The error names the first setting that is wrong.
func Resolve(list []Algorithm, spec config.Spec, defaultAlgo string) (m Method, err error) {
	if m.Algorithm, err = find(list, spec.Algo, defaultAlgo); err != nil {
		return m, err
	}
	if m.Course, err = config.ParseCourse(spec.Course); err != nil {
		return m, err
	}
	if m.Repeats, err = parseRepeats(spec.Repeats); err != nil {
		return m, err
	}

	if spec.Depth < 0 || spec.MaxNodes < 0 || spec.Seconds < 0 || math.IsNaN(spec.Seconds) {
		return m, errors.New("a depth, budget or time cannot be negative")
	}
	m.MaxDepth = spec.Depth
	m.MaxNodes = spec.MaxNodes

	m.Strategy = m.Algorithm.Strategy(m.Course.Conventions)
	if parameter := m.Algorithm.Parameter; parameter != nil {
		switch n := parameter.In(spec); {
		case n < 0:
			return m, fmt.Errorf("the %s cannot be negative", parameter.Flag)
		case n > 0:
			m.Strategy = parameter.Strategy(n)
		}
	}
	return m, nil
}

// find returns an algorithm, with its Title and Long filled in. Saved settings may name a search
// of a user's Python, but they never load it. If it is not in the list, ours of the same kind is used.
func find(list []Algorithm, name, defaultName string) (Algorithm, error) {
	if !slices.Contains(words.Names(list), name) {
		name = config.ParseName(name).Base
	}
	a, err := words.Find(list, "algorithm", cmp.Or(name, defaultName))
	return a.Completed(), err
}

// parseRepeats reads the name or the title of one of the RepeatChecks.
func parseRepeats(name string) (search.Repeats, error) {
	checks := RepeatChecks()
	check, err := words.Find(checks, "check for repeats", cmp.Or(name, checks[search.ExploredSet].Name))
	if err != nil {
		return search.ExploredSet, err
	}
	return search.Repeats(slices.Index(checks, check)), nil
}

// Options returns what a search takes besides its strategy and heuristic. name is for ties.
func Options[S comparable](m Method, name func(S) string) search.Options[S] {
	return search.Options[S]{
		Repeats:  m.Repeats,
		MaxDepth: m.MaxDepth,
		MaxNodes: m.MaxNodes,
		Ties:     m.Course.Ties,
		Name:     name,
	}
}
