package grid

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/ai/search"
)

func TestGeneratorsAreSeededAndSolvable(t *testing.T) {
	t.Parallel()
	for i, generate := range []Generator{Backtracker, Prim, Division, Scatter, Lakes, Braid} {
		for seed := range uint64(60) {
			w, h := 5+int(seed%17), 5+int(seed%11)
			m := generate(w, h, rand.New(rand.NewPCG(seed, 0)))
			if !m.Equal(generate(w, h, rand.New(rand.NewPCG(seed, 0)))) {
				t.Fatalf("generator %d, seed %d: two mazes from one seed", i, seed)
			}
			distance, targets := oracle(m, m.Start, true), slices.Concat(m.Find(Goal), m.Find(Pellet))
			if len(targets) == 0 || !m.Open(m.Start) ||
				slices.ContainsFunc(targets, func(c Cell) bool { return math.IsInf(distance[c], 1) }) {
				t.Fatalf("generator %d, seed %d: something cannot be reached", i, seed)
			}
		}
	}
}

func TestJumpPointsCostTheSame(t *testing.T) {
	t.Parallel()
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		terrains := append(make([]Terrain, 2+rng.IntN(12)), Wall)
		m := randomMaze(rng, 1+rng.IntN(12), 1+rng.IntN(12), terrains...)
		m.Diagonal = true
		var ends [3]Cell
		for i := range ends {
			ends[i] = Cell(rng.IntN(len(m.Terrain)))
			m.Terrain[ends[i]] = Floor
		}
		distance := oracle(m, ends[0], false)
		jumps := NewJumps(m).Between(ends[0], ends[1:]...)
		h := jumps.Heuristic(Octile)
		s := search.New(jumps, search.AStar(search.Conventions{OldestFirst: seed%2 == 0}),
			search.Options[Jump]{Heuristic: func(j Jump) float64 { return h(j.At) }})
		got := math.Inf(1)
		if s.Run() == search.Solved {
			_, got = s.Solution()
		}
		if want := min(distance[ends[1]], distance[ends[2]]); math.Abs(got-want) > 1e-6 {
			t.Fatalf("seed %d: cost %v, want %v", seed, got, want)
		}
	}
}
