package adversarial

import "cmp"

// Deepen is iterative deepening: it searches to depth stride, then twice that,
// and so on up to options.Depth, if that is set. It ends early at an exact
// answer, one that decided accepts, or when options.Continue says no. It returns
// the deepest search that finished, with the nodes of them all.
//
// The first search always finishes. With a Table, each orders the moves of the next.
func Deepen[S, A any](g Game[S, A], state S, options Options[S, A], stride int, decided func(value float64) bool) Decision[A] {
	limit, proceed := cmp.Or(options.Depth, unlimited), options.Continue
	var best Decision[A]
	options.Depth, options.Continue = 0, nil
	for options.Depth < limit {
		options.Depth = min(options.Depth+stride, limit)
		d := Search(g, state, options)
		d.Nodes += best.Nodes
		if d.Stopped {
			best.Nodes = d.Nodes
			break
		}
		best, options.Continue = d, proceed
		if best.Exact || decided != nil && decided(best.Value) {
			break
		}
	}
	return best
}
