package algo

import (
	"cmp"
	"errors"
	"fmt"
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
		{Name: "explored", Title: "Graph search", About: "Keeps an explored set, and drops a state it has seen anywhere."},
		{Name: "path", Title: "Path check", About: "Drops a state only if it is already on the same path."},
		{Name: "none", Title: "Tree search", About: "Never checks, so a state can be explored many times."},
	}
}

// RepeatCheck describes the check that the search really makes: a deepening one keeps no explored set.
func (m Method) RepeatCheck() words.Info {
	if m.Strategy.Routine != nil {
		return words.Info{Name: "own", Title: "Its own check", About: "This search has its own rule for a state that it has seen before."}
	}
	if m.Strategy.Deepen != search.Never && m.Repeats == search.ExploredSet {
		return RepeatChecks()[search.CurrentPath]
	}
	return RepeatChecks()[m.Repeats]
}

// Resolve finds the way of searching that a Spec asks for.
func Resolve(list []Algorithm, spec config.Spec, defaultAlgo string) (m Method, err error) {
	if !slices.Contains(words.Names(list), spec.Algo) { // no saved setting loads a user's Python, so ours stands in for it
		spec.Algo = config.ParseName(spec.Algo).Base
	}
	if m.Algorithm, err = words.Find(list, "algorithm", cmp.Or(spec.Algo, defaultAlgo)); err != nil {
		return m, err
	}
	m.Algorithm.Info = m.Algorithm.Describe()
	m.Algorithm.Long = cmp.Or(m.Algorithm.Long, m.Algorithm.Title)
	if m.Course, err = config.ParseCourse(spec.Course); err != nil {
		return m, err
	}
	check, err := words.Find(RepeatChecks(), "check for repeats", cmp.Or(spec.Repeats, "explored"))
	if err != nil {
		return m, err
	}
	if spec.Depth < 0 || spec.MaxNodes < 0 || spec.Parameters[config.HybridSize] < 0 || !(spec.Seconds >= 0) {
		return m, errors.New("a depth, budget, size or time cannot be negative")
	}
	m.Repeats = map[string]search.Repeats{"path": search.CurrentPath, "none": search.NoCheck}[check.Name]
	m.MaxDepth, m.MaxNodes = spec.Depth, spec.MaxNodes
	m.Strategy = m.Algorithm.Strategy(m.Course.Conventions)
	if p := m.Algorithm.Parameter; p != nil && p.In(spec) < 0 {
		return m, fmt.Errorf("the %s cannot be negative", p.Flag)
	} else if p != nil && p.In(spec) > 0 {
		m.Strategy = p.Strategy(p.In(spec))
	}
	return m, nil
}

// Options returns the rest of what a search takes. name is for ties.
func Options[S comparable](m Method, name func(S) string) search.Options[S] {
	return search.Options[S]{Repeats: m.Repeats, MaxDepth: m.MaxDepth, MaxNodes: m.MaxNodes, Ties: m.Course.Ties, Name: name}
}
