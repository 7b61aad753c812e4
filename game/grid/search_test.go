package grid

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/ai/search"
)

func randomMaze(rng *rand.Rand, w, h int, terrains ...Terrain) *Maze {
	m := New(w, h)
	for c := range m.Terrain {
		m.Terrain[c] = terrains[rng.IntN(len(terrains))]
	}
	return m
}

// oracle is Bellman-Ford, written from the rules and sharing no code with Route.
func oracle(m *Maze, from Cell, countSteps bool) []float64 {
	d := slices.Repeat([]float64{math.Inf(1)}, len(m.Terrain))
	d[from] = 0
	open := func(x, y int) bool { return x >= 0 && y >= 0 && x < m.W && y < m.H && m.Terrain[y*m.W+x] != Wall }
	for changed := true; changed; {
		changed = false
		for c := range d {
			x, y := c%m.W, c/m.W
			for n := range 9 {
				dx, dy := n%3-1, n/3-1
				if !open(x+dx, y+dy) || !open(x+dx, y) || !open(x, y+dy) || dx*dy != 0 && !m.Diagonal {
					continue
				}
				to := c + dy*m.W + dx
				cost := math.Hypot(float64(dx), float64(dy)) * map[Terrain]float64{Floor: 1, Shallow: 3, Deep: 8}[m.Terrain[to]]
				if countSteps {
					cost = 1
				}
				if d[c]+cost < d[to]-1e-9 {
					d[to], changed = d[c]+cost, true
				}
			}
		}
	}
	return d
}

func TestSevenSearchesAgreeWithTheOracle(t *testing.T) {
	t.Parallel()
	const (
		anyPath = iota
		fewestSteps
		leastCost
	)
	var c search.Conventions
	promises := map[string]struct {
		strategy search.Strategy
		promise  int
	}{
		"dfs": {search.DFS(c), anyPath}, "greedy": {search.Greedy(c), anyPath},
		"bfs": {search.BFS(c), fewestSteps}, "ids": {search.IDS(c), fewestSteps},
		"ucs": {search.UCS(c), leastCost}, "astar": {search.AStar(c), leastCost}, "idastar": {search.IDAStar(c), leastCost},
	}
	for seed := range uint64(400) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m := randomMaze(rng, 2+rng.IntN(4), 2+rng.IntN(3), Floor, Floor, Floor, Shallow, Deep, Wall, Wall)
		m.Diagonal = seed%2 == 0
		from, to := Cell(0), Cell(len(m.Terrain)-1)
		m.Terrain[from], m.Terrain[to] = Floor, Floor
		least, fewest := oracle(m, from, false)[to], oracle(m, from, true)[to]
		moves := Order(m.Diagonal)
		if seed%3 == 0 {
			moves[East], moves[West] = West, East
		}
		route := NewRoute(m, moves).Between(from, to)
		for name, p := range promises {
			s := search.New(route, p.strategy, search.Options[Cell]{Heuristic: route.Heuristic(Octile)})
			status := s.Run()
			path, cost := s.Solution()
			want := search.Solved
			if math.IsInf(least, 1) {
				want = search.NoPath
			}
			if status != want {
				t.Fatalf("seed %d: %s is %v, want %v", seed, name, status, want)
			}
			for i := 1; i < len(path); i++ {
				if m.Step(path[i-1], m.Heading(path[i-1], path[i])) != path[i] {
					t.Fatalf("seed %d: %s jumps from %d to %d", seed, name, path[i-1], path[i])
				}
			}
			if status == search.Solved && (p.promise == leastCost && math.Abs(cost-least) > 1e-6 ||
				p.promise == fewestSteps && float64(len(path)-1) != fewest) {
				t.Fatalf("seed %d: %s takes %d steps at cost %v; the best are %v and %v",
					seed, name, len(path)-1, cost, fewest, least)
			}
		}
	}
}

func TestSeaIsNotEnteredFromLand(t *testing.T) {
	t.Parallel()
	m := New(3, 1)
	m.Terrain[1], m.Terrain[2] = Sea, Sea
	if m.Step(0, East) != Nowhere || m.Step(1, East) != 2 || m.Step(1, West) != 0 {
		t.Error("want no step from land to sea, and steps from sea to sea and to land")
	}
}

func TestLineHasNoGaps(t *testing.T) {
	t.Parallel()
	m, rng := New(20, 20), rand.New(rand.NewPCG(1, 1))
	for range 500 {
		x0, y0, x1, y1 := rng.IntN(20), rng.IntN(20), rng.IntN(20), rng.IntN(20)
		cells := slices.Collect(m.Line(x0, y0, x1, y1))
		if cells[0] != m.At(x0, y0) || cells[len(cells)-1] != m.At(x1, y1) {
			t.Fatalf("line %d,%d to %d,%d is %v", x0, y0, x1, y1, cells)
		}
		for i := 1; i < len(cells); i++ {
			if Manhattan(m.Offset(cells[i-1], cells[i])) != 1 {
				t.Fatalf("line %d,%d to %d,%d has a gap: %v", x0, y0, x1, y1, cells)
			}
		}
	}
}

func warmSearch() (run func(), expansions int) {
	m := randomMaze(rand.New(rand.NewPCG(3, 3)), 256, 256, Floor, Floor, Floor, Floor, Wall)
	from, to := m.At(128, 10), m.At(10, 250)
	m.Terrain[from], m.Terrain[to] = Floor, Floor
	route := NewRoute(m, Order(false)).Between(from, to)
	h := route.Heuristic(Euclidean)
	s := search.New(route, search.AStar(search.Conventions{}), search.Options[Cell]{Heuristic: h})
	s.Run()
	return func() { s.Reset(route, h); s.Run() }, s.Counts().Expanded
}

func TestWarmSearchAllocatesNothing(t *testing.T) {
	run, expansions := warmSearch()
	if allocs := testing.AllocsPerRun(2, run); allocs != 0 || expansions < 10000 {
		t.Errorf("%v allocations in %d expansions", allocs, expansions)
	}
}

func BenchmarkWarmAStar(b *testing.B) {
	run, expansions := warmSearch()
	b.ReportAllocs()
	for b.Loop() {
		run()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*expansions), "ns/expansion")
}
