package adversarial

import "cmp"

// Deepen is iterative deepening: it searches to depth stride, then twice that,
// and so on up to options.Depth, if that is set. It ends early at an exact
// answer, one that decided accepts, or when options.Continue says no. It returns
// the deepest search that finished, with the nodes of them all.
//
// The first search always finishes. With a Table, each orders the moves of the next.
// stride must be at least 1, and decided may be nil.
func Deepen[S, A any](
	g Game[S, A], state S, options Options[S, A], stride int, decided func(value float64) bool,
) Decision[A] {
	limit := cmp.Or(options.Depth, unlimited)
	round := options
	round.Depth = 0
	round.Continue = nil // nothing stops the first round

	var best Decision[A]
	for round.Depth < limit {
		round.Depth = min(round.Depth+stride, limit)
		decision := Search(g, state, round)
		decision.Nodes += best.Nodes
		if decision.Stopped {
			best.Nodes = decision.Nodes
			break
		}

		best = decision
		if best.Exact {
			break
		}
		if decided != nil && decided(best.Value) {
			break
		}
		round.Continue = options.Continue
	}
	return best
}
