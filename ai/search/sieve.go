package search

import (
	"math"
	"slices"
)

// This file is only about speed. In a maze most successors are repeats. A sieve removes the plain ones
// from an expansion in one short loop, and isRepeat then judges the rest.
// A search has the same nodes and counts with a sieve as without one.

// mostSievedStates keeps a sieve's memory within 32 MB.
const mostSievedStates = 1 << 22

// SelfIndexed gives the Index method of [Indexed] to a Problem whose states are their own numbers.
// A problem that embeds it is searched faster. It must not have another Index method.
type SelfIndexed[S ~int32] struct{}

// Index returns the state itself.
func (SelfIndexed[S]) Index(state S) int { return int(state) }

// A sieve remembers the cheapest way that it has seen to each state.
type sieve[S comparable] struct {
	sifter sifter[S]   // nil if the search has no sieve
	best   []cheapness // for each state
}

// A sifter is a Problem that embeds SelfIndexed.
type sifter[S comparable] interface {
	sift(edges []Edge[S], g float64, best []cheapness) []Edge[S]
}

// A cheapness is larger for a lower cost. Every cost has one above 0, so cleared memory means "not seen".
type cheapness uint64

func cheapnessOf(cost float64) cheapness { return cheapness(^math.Float64bits(cost)) }

// resetSieve gives the search an empty sieve, unless it could need an edge that a sieve removes.
func (s *Search[S]) resetSieve() {
	hasSmallTable := s.options.Repeats == ExploredSet && s.reached.index != nil &&
		len(s.reached.dense) <= mostSievedStates
	costlierMayWin := s.strategy.Keep == KeepNewest || s.options.MaxDepth > 0
	equalMayWin := s.options.Ties == ByPath
	keepsRepeats := s.options.History == KeepDropped
	needsEveryEdge := costlierMayWin || equalMayWin || keepsRepeats

	sifter, canSift := s.problem.(sifter[S])
	if !canSift || !hasSmallTable || needsEveryEdge {
		s.sieve.sifter = nil
		return
	}

	states := len(s.reached.dense)
	s.sieve.sifter = sifter
	s.sieve.best = slices.Grow(s.sieve.best[:0], states)[:states]
	clear(s.sieve.best)
}

// sift keeps the edges that are the cheapest way so far to their states. They leave a node whose cost is g.
// It keeps their order, and reuses their memory.
func (SelfIndexed[S]) sift(edges []Edge[S], g float64, best []cheapness) []Edge[S] {
	kept := 0
	for _, edge := range edges {
		if offer := cheapnessOf(g + edge.Cost); offer > best[edge.To] {
			best[edge.To] = offer
			edges[kept] = edge
			kept++
		}
	}
	return edges[:kept]
}
