package algo

import (
	"math/rand/v2"
	"slices"
	"sort"
	"testing"

	"searchlab/ai/search"
)

// A digraph's start is 0, and its goal the last state.
type digraph struct {
	edges [][]search.Edge[int]
	h     []float64
}

func (g digraph) Start() int        { return 0 }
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
