package algo

import (
	"slices"
	"sort"
	"testing"

	"searchlab/ai/search"
)

func TestHillClimbingIsARecursionByLowestH(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2000) {
		g := randomDigraph(seed)
		var want []int
		var climb func(v int) bool
		climb = func(v int) bool {
			want = append(want, v)
			next := slices.Clone(g.edges[v])
			sort.SliceStable(next, func(i, j int) bool { return g.h[next[i].To] < g.h[next[j].To] })
			return g.IsGoal(v) || slices.ContainsFunc(next, func(e search.Edge[int]) bool { return !slices.Contains(want, e.To) && climb(e.To) })
		}
		climb(0)
		if _, order := trace(t, g, hillClimbing().Strategy(search.Conventions{LastFirst: seed%2 == 0})); !slices.Equal(order, want) {
			t.Fatalf("seed %d: %v, want %v", seed, order, want)
		}
	}
}
