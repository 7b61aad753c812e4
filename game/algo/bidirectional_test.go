package algo

import (
	"math"
	"slices"
	"testing"

	"searchlab/ai/search"
)

func TestSearchesFromTheGoalFindTheCheapestPath(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4000) {
		g, a := randomDigraph(seed/2), []Algorithm{bidirectional(), dStarLite()}[seed%2]
		clear(g.h)
		s, _ := trace(t, g, a.Strategy(search.Conventions{}))
		path, cost := s.Solution()
		if want := g.cheapest(); s.Status() == search.NoPath != math.IsInf(want, 1) || path != nil && (cost != want || path[0] != 0 || !g.IsGoal(path[len(path)-1])) {
			t.Fatalf("%s, seed %d: %v %v costs %v, want %v", a.Name, seed, s.Status(), path, cost, want)
		}
		for i, id := range s.PathTo(s.Goal()) {
			if n := s.Node(id); i > 0 && !slices.Contains(g.edges[path[i-1]], search.Edge[int]{To: path[i], Cost: n.G - s.Node(n.Parent).G}) {
				t.Fatalf("%s, seed %d: step %d of %v is no edge", a.Name, seed, i, path)
			}
		}
	}
}
