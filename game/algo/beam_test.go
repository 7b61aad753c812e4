package algo

import (
	"slices"
	"sort"
	"testing"

	"searchlab/ai/search"
)

func beamByDefinition(g digraph, width int) (order []int, status search.Status) {
	status = search.NoPath
	for level := []int{0}; len(level) > 0; {
		if i := slices.IndexFunc(level, g.IsGoal); i >= 0 {
			return append(order, level[:i+1]...), search.Solved
		}
		order = append(order, level...)
		var next []int
		for _, v := range level {
			for _, e := range g.edges[v] {
				if !slices.Contains(order, e.To) && !slices.Contains(next, e.To) {
					next = append(next, e.To)
				}
			}
		}
		sort.SliceStable(next, func(i, j int) bool { return g.h[next[i]] < g.h[next[j]] })
		if level = next; len(next) > width {
			level, status = next[:width], search.GaveUp
		}
	}
	return order, status
}

func TestBeamFollowsItsDefinition(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2000) {
		g, width := randomDigraph(seed), 1+int(seed%3)
		s, order := trace(t, g, beamOfWidth(width))
		if want, status := beamByDefinition(g, width); !slices.Equal(order, want) || s.Status() != status {
			t.Fatalf("seed %d: %v, %v; want %v, %v", seed, order, s.Status(), want, status)
		}
	}
}
