package lab

import (
	"cmp"
	"errors"

	"searchlab/ai/search"
)

// A Method is the part of a Spec that says how to search, resolved.
type Method struct {
	Algorithm Algorithm
	Strategy  search.Strategy
	Course    Course
	Repeats   search.Repeats
	MaxDepth  int
	MaxNodes  int // 0 leaves it to the problem
}

// RepeatChecks lists the values of Spec.Repeats, in the order of search.Repeats.
func RepeatChecks() []Info {
	return []Info{
		{"explored", "Graph search", "Keeps an explored set, and drops a state it has seen anywhere."},
		{"path", "Path check", "Drops a state only if it is already on the same path."},
		{"none", "Tree search", "Never checks, so a state can be explored many times."},
	}
}

// RepeatCheck describes the check that the search really makes: a deepening one keeps no explored set.
func (m Method) RepeatCheck() Info {
	if m.Strategy.Deepen != search.Never && m.Repeats == search.ExploredSet {
		return RepeatChecks()[search.CurrentPath]
	}
	return RepeatChecks()[m.Repeats]
}

func (l *Lab) method(spec Spec, defaultAlgo string) (m Method, err error) {
	if m.Algorithm, err = Find(l.Algorithms, "algorithm", cmp.Or(spec.Algo, defaultAlgo)); err != nil {
		return m, err
	}
	m.Algorithm.Info = m.Algorithm.Describe()
	m.Algorithm.Long = cmp.Or(m.Algorithm.Long, m.Algorithm.Title)
	if m.Course, err = ParseCourse(spec.Course); err != nil {
		return m, err
	}
	check, err := Find(RepeatChecks(), "check for repeats", cmp.Or(spec.Repeats, "explored"))
	if err != nil {
		return m, err
	}
	if spec.Depth < 0 || spec.MaxNodes < 0 || spec.Hybrid < 0 || !(spec.Seconds >= 0) {
		return m, errors.New("a depth, budget, size or time cannot be negative")
	}
	m.Repeats = map[string]search.Repeats{"path": search.CurrentPath, "none": search.NoCheck}[check.Name]
	m.MaxDepth, m.MaxNodes = spec.Depth, spec.MaxNodes
	m.Strategy = m.Algorithm.Strategy(m.Course.conventions())
	if m.Algorithm.Name == Hybrid && spec.Hybrid > 0 {
		m.Strategy = search.Hybrid(spec.Hybrid)
	}
	return m, nil
}

// soundness is what is known of a problem and its heuristic.
type soundness struct{ equalCosts, admissible, consistent bool }

// guarantees reports whether a solution found this way is sure to be the cheapest.
func (m Method) guarantees(s soundness) bool {
	switch m.Algorithm.Promise {
	case IfCostsAreEqual:
		return s.equalCosts
	case IfHeuristicIsSound:
		closesForGood := m.Repeats == search.ExploredSet && m.Strategy.Deepen == search.Never && !m.Strategy.Reopen
		return s.consistent || s.admissible && !closesForGood
	}
	return m.Algorithm.Promise == AlwaysOptimal
}

// CheckSettings reports what is wrong with a Spec's way of searching, whatever the problem.
func (l *Lab) CheckSettings(spec Spec) error {
	_, err := l.method(spec, "astar")
	for _, spec.Algo = range spec.Race {
		_, raceErr := l.method(spec, "astar")
		err = cmp.Or(err, raceErr)
	}
	return err
}
