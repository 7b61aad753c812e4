package run

import (
	"searchlab/ai/search"
	"searchlab/game/algo"
)

// Soundness is what is known of a problem and its heuristic.
type Soundness struct{ EqualCosts, Admissible, Consistent bool }

// guarantees reports whether a solution found this way is sure to be the cheapest.
func guarantees(m algo.Method, s Soundness) bool {
	switch m.Algorithm.Promise {
	case algo.IfCostsAreEqual:
		return s.EqualCosts
	case algo.IfHeuristicIsSound:
		hasExploredSet := m.Repeats == search.ExploredSet && m.Strategy.Deepen == search.Never
		if hasExploredSet && !m.Strategy.Reopen { // a state is closed for good, so its first path must be its best
			return s.Consistent
		}
		return s.Consistent || s.Admissible
	}
	return m.Algorithm.Promise == algo.AlwaysOptimal
}
