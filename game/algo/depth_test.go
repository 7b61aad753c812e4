package algo

import (
	"math"
	"testing"

	"searchlab/ai/search"
)

// cheapestWithin tries every walk of at most so many steps.
func (g digraph) cheapestWithin(from, steps int) float64 {
	if g.IsGoal(from) {
		return 0
	}
	best := math.Inf(1)
	if steps > 0 {
		for _, e := range g.edges[from] {
			best = min(best, e.Cost+g.cheapestWithin(e.To, steps-1))
		}
	}
	return best
}

func TestADepthLimitHidesNoPathWithinIt(t *testing.T) {
	t.Parallel()
	conventions := []search.Conventions{{}, {LastFirst: true, CloseOnJoin: true, NoReopen: true, TestOnGeneration: true}}
	for _, algorithm := range All() {
		if algorithm.Name == "beam" { // it throws paths away, with a limit or without
			continue
		}
		for seed := range uint64(3000) {
			g := randomDigraph(seed)
			limit := 1 + int(seed%5)
			strategy := algorithm.Strategy(conventions[seed%2])
			s := search.New(g, strategy, search.Options[int]{MaxDepth: limit})
			s.Run()

			path, cost := s.Solution()
			want := g.cheapestWithin(0, limit)
			isCheapest := algorithm.Promise == AlwaysOptimal || algorithm.Promise == IfHeuristicIsSound
			switch {
			case (path == nil) != math.IsInf(want, 1), len(path)-1 > limit:
				t.Fatalf("%s, seed %d: found %v, and the best within %d costs %v", algorithm.Name, seed, path, limit, want)
			case path != nil && isCheapest && cost != want:
				t.Fatalf("%s, seed %d: cost %v, want %v", algorithm.Name, seed, cost, want)
			case path != nil && isCheapest && !s.CutOff() && cost != g.cheapest():
				t.Fatalf("%s, seed %d: the limit hid a cheaper path, and that is not reported", algorithm.Name, seed)
			case s.Status() == search.NoPath && !math.IsInf(g.cheapest(), 1):
				t.Fatalf("%s, seed %d: no path, though there is one past the limit", algorithm.Name, seed)
			}
		}
	}
}
