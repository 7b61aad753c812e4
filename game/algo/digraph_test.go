package algo

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/ai/search"
)

// A digraph's start is 0, and its goal the last state.
type digraph struct {
	edges [][]search.Edge[int]
	h     []float64
}

func (g digraph) Start() int { return 0 }

func (g digraph) IsGoal(v int) bool { return v == len(g.h)-1 }

func (g digraph) AppendEdges(dst []search.Edge[int], v int) []search.Edge[int] {
	return append(dst, g.edges[v]...)
}

func randomDigraph(seed uint64) (g digraph) {
	rng := rand.New(rand.NewPCG(seed, 0))
	n := 2 + rng.IntN(10)
	for range n {
		var out []search.Edge[int]
		for range rng.IntN(5) {
			out = append(out, search.Edge[int]{To: rng.IntN(n), Cost: float64(rng.IntN(6))})
		}
		g.edges, g.h = append(g.edges, out), append(g.h, float64(rng.IntN(4)))
	}
	return g
}

// trace returns the states explored, and checks that a rewind agrees with each step as it was.
func trace(t *testing.T, g digraph, strategy search.Strategy) (s *search.Search[int], order []int) {
	s = search.New(g, strategy, search.Options[int]{Heuristic: func(v int) float64 { return g.h[v] }, History: search.KeepDropped})
	var live []search.Counts
	for more := true; more; {
		more = s.Step()
		order, live = append(order, s.State(s.Now().Current)), append(live, s.Counts())
	}
	for step, counts := range live {
		before, after := s.At(step), s.At(step+1)
		if after.Counts != counts || before.Next(1)[0] != after.Current {
			t.Fatalf("step %d of %v is rewound as %+v, after the frontier %v", step+1, order, after, before.Next(9))
		}
	}
	return s, order
}

func (g digraph) Goals() []int { return []int{len(g.h) - 1} }
func (g digraph) AppendEdgesInto(dst []search.Edge[int], v int) []search.Edge[int] {
	for from, edges := range g.edges {
		for _, e := range edges {
			if e.To == v {
				dst = append(dst, search.Edge[int]{To: from, Cost: e.Cost})
			}
		}
	}
	return dst
}

// cheapest is Bellman and Ford's answer.
func (g digraph) cheapest() float64 {
	cost := append([]float64{0}, slices.Repeat([]float64{math.Inf(1)}, len(g.h)-1)...)
	for range g.h {
		for from, edges := range g.edges {
			for _, e := range edges {
				cost[e.To] = min(cost[e.To], cost[from]+e.Cost)
			}
		}
	}
	return cost[len(cost)-1]
}
