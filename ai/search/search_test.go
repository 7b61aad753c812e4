package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// digraph is a problem from vertex 0 to the last vertex.
type digraph [][]Edge[int]

func (g digraph) Start() int                                     { return 0 }
func (g digraph) IsGoal(v int) bool                              { return v == len(g)-1 }
func (g digraph) AppendEdges(dst []Edge[int], v int) []Edge[int] { return append(dst, g[v]...) }

func randomDigraph(rng *rand.Rand) digraph {
	g := make(digraph, 2+rng.IntN(8))
	for range 2 * len(g) {
		v := rng.IntN(len(g))
		g[v] = append(g[v], Edge[int]{rng.IntN(len(g)), float64(rng.IntN(6))})
	}
	return g
}

// bellmanFord is the oracle: each vertex's cost to the goal.
func bellmanFord(g digraph, cost func(Edge[int]) float64) []float64 {
	d := slices.Repeat([]float64{math.Inf(1)}, len(g))
	d[len(g)-1] = 0
	for range g {
		for v, edges := range g {
			for _, e := range edges {
				d[v] = min(d[v], cost(e)+d[e.To])
			}
		}
	}
	return d
}

func strategies(c Conventions) map[string]Strategy {
	return map[string]Strategy{"dfs": DFS(c), "bfs": BFS(c), "ucs": UCS(c), "ids": IDS(c),
		"greedy": Greedy(c), "astar": AStar(c), "idastar": IDAStar(c), "hybrid": Hybrid(2)}
}

func randomConventions(rng *rand.Rand) Conventions {
	flip := func() bool { return rng.IntN(2) == 0 }
	return Conventions{LastFirst: flip(), CloseOnJoin: flip(), OldestFirst: flip(), TestOnGeneration: flip()}
}

func TestEachStrategyKeepsItsPromise(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		g := randomDigraph(rng)
		cheapest := bellmanFord(g, func(e Edge[int]) float64 { return e.Cost })
		fewest := bellmanFord(g, func(Edge[int]) float64 { return 1 })
		h := make([]float64, len(g)) // admissible, and seldom consistent
		for v := range h {
			h[v] = math.Floor(rng.Float64() * min(cheapest[v], 20))
		}
		options := Options[int]{Heuristic: func(v int) float64 { return h[v] }, Repeats: Repeats(seed % 2)}
		for name, strategy := range strategies(randomConventions(rng)) {
			s := New(g, strategy, options)
			status := s.Run()
			path, cost := s.Solution()
			switch {
			case math.IsInf(cheapest[0], 1):
				if status != NoPath {
					t.Errorf("seed %d: %s is %v, want no-path", seed, name, status)
				}
			case status != Solved:
				t.Errorf("seed %d: %s is %v, want solved", seed, name, status)
			case name == "ucs" || name == "astar" || name == "idastar":
				if cost != cheapest[0] {
					t.Errorf("seed %d: %s costs %v, want %v", seed, name, cost, cheapest[0])
				}
			case name == "bfs" || name == "ids":
				if float64(len(path)-1) != fewest[0] {
					t.Errorf("seed %d: %s takes %d steps, want %v", seed, name, len(path)-1, fewest[0])
				}
			}
		}
	}
}

func TestRewindEqualsTheLiveSearch(t *testing.T) {
	t.Parallel()
	type live struct {
		counts Counts
		status Status
		fates  []Fate
	}
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 1))
		g := randomDigraph(rng)
		options := Options[int]{Heuristic: func(v int) float64 { return float64(v * 7 % 4) },
			Repeats: Repeats(seed % 3), MaxNodes: 200, History: KeepDropped}
		for name, strategy := range strategies(randomConventions(rng)) {
			s := New(g, strategy, options)
			var seen []live
			for more := true; ; more = s.Step() {
				now := live{counts: s.Counts(), status: s.Status()}
				for id := range NodeID(s.Len()) {
					now.fates = append(now.fates, s.Node(id).Fate)
				}
				seen = append(seen, now)
				if !more {
					break
				}
			}
			for step, want := range seen {
				f := s.At(step)
				if f.Counts != want.counts || f.Status != want.status || int(f.End) != len(want.fates) {
					t.Fatalf("seed %d, %s, step %d: rewound to %+v, want %+v", seed, name, step, f, want)
				}
				for id := f.Root; id < f.End; id++ {
					if f.Fate(id) != want.fates[id] {
						t.Fatalf("seed %d, %s, step %d: node %d is %v, want %v", seed, name, step, id, f.Fate(id), want.fates[id])
					}
				}
				if next := f.Next(2); step+1 < len(seen) && len(next) > 0 && next[0] != s.At(step+1).Current {
					t.Fatalf("seed %d, %s, step %d: node %d is listed next but %d came",
						seed, name, step, next[0], s.At(step+1).Current)
				}
			}

			forgetful := options
			forgetful.History = NoHistory
			if other := New(g, strategy, forgetful); other.Run() != s.Status() || other.Counts() != s.Counts() {
				t.Fatalf("seed %d, %s: %+v without history, %+v with", seed, name, other.Counts(), s.Counts())
			}
		}
	}
}

func TestPriorityQueueSorts(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	q := AStar(Conventions{}).NewFrontier()
	var waiting []Entry
	for id := range NodeID(20000) {
		// Keys drift down and up, to use the stack, the buckets and the heap.
		e := Entry{ID: id, G: float64(rng.IntN(4)), H: math.Abs(float64(id%400-200)) + float64(rng.IntN(1+int(id)/1000))}
		q.Push(e)
		waiting = append(waiting, e)
		for len(waiting) > 0 && rng.IntN(100) < 49 {
			best := 0
			for i, w := range waiting {
				if b := waiting[best]; w.G+w.H < b.G+b.H || w.G+w.H == b.G+b.H && w.G > b.G { // or else the older
					best = i
				}
			}
			if got := q.Pop(); got != waiting[best].ID {
				t.Fatalf("popped %d, want %d", got, waiting[best].ID)
			}
			waiting = slices.Delete(waiting, best, best+1)
		}
	}
}

func TestBucketsKeepTheOrderOfAHeap(t *testing.T) {
	t.Parallel()
	for seed := range uint64(600) {
		rng := rand.New(rand.NewPCG(seed, 3))
		pick := func(from ...float64) float64 { return from[rng.IntN(len(from))] }
		q := AStar(Conventions{OldestFirst: seed%3 == 0}).NewFrontier().(*priorityQueue)
		for range 2 { // the second time after Clear
			var heap priorityQueue
			f, reach, spread, odd := pick(0, -40, 1000, math.MaxInt32-50, 1<<53), pick(2, 9, 150), pick(1, 8, 1e4, 1e10), pick(0, 0.02, 0.5)
			for id := range NodeID(400) {
				e := Entry{ID: 2 * id, G: math.Floor(rng.Float64() * spread)}
				e.H = f + math.Floor(rng.Float64()*reach) - e.G
				if rng.Float64() < odd {
					e.G, e.H = e.G+pick(0, 0.5, rng.Float64()), e.H+pick(0, 0.01, -0.5, -70, math.Inf(1))
				} else if rng.Float64() < odd {
					e.ID = 2*(800-id) + 1 // out of turn
				}
				q.Push(e)
				priority, tie := q.keys(e)
				heap.pushHeap(rank(priority, tie, e.ID))
				for f += pick(0, 0, 0, 1); len(heap.heap) > 0 && (id == 350 || rng.IntN(5) < 2); {
					if got, want := q.Pop(), heap.popHeap(); got != want {
						t.Fatalf("seed %d: popped %d, want %d", seed, got, want)
					}
				}
			}
			q.Clear()
		}
	}
}

// ring is a cycle of that many states, with no goal.
type ring int

func (r ring) Start() int      { return 0 }
func (r ring) IsGoal(int) bool { return false }
func (r ring) AppendEdges(dst []Edge[int], v int) []Edge[int] {
	return append(dst, Edge[int]{(v + 1) % int(r), 1}, Edge[int]{(v + int(r) - 1) % int(r), 1})
}

func TestPathCheckOnLongPaths(t *testing.T) {
	t.Parallel()
	const n = 3 * 80
	for _, strategy := range []Strategy{DFS(Conventions{}), BFS(Conventions{})} {
		s := New(ring(n), strategy, Options[int]{Repeats: CurrentPath})
		if s.Run() != NoPath || s.Counts().Explored != 2*n-1 {
			t.Errorf("%v after %d nodes, want no-path after once round each way", s.Status(), s.Counts().Explored)
		}
	}
}

func TestLimitsGiveUp(t *testing.T) {
	t.Parallel()
	s := New(ring(100), DFS(Conventions{}), Options[int]{MaxDepth: 5})
	if s.Run() != GaveUp || !s.CutOff() {
		t.Errorf("under a depth limit: %v, want gave-up", s.Status())
	}
	s = New(ring(100), BFS(Conventions{}), Options[int]{MaxNodes: 51})
	if s.Run() != GaveUp || s.Counts().Generated != 50 {
		t.Errorf("under a budget of 51: %v after %d nodes", s.Status(), s.Counts().Generated)
	}
}

func TestDeepeningMemoryIsLinear(t *testing.T) {
	t.Parallel()
	s := New(ring(100), IDS(Conventions{}), Options[int]{Repeats: NoCheck, MaxDepth: 12})
	for s.Step() {
		if s.Len() > 2*12+1 {
			t.Fatalf("%d nodes are kept at depth 12", s.Len())
		}
	}
}

func TestRunningIsTheSameAsStepping(t *testing.T) {
	for name, strategy := range strategies(Conventions{TestOnGeneration: true}) {
		for _, options := range []Options[int]{{}, {MaxDepth: 3}, {MaxNodes: 7}} {
			options.History = KeepSteps
			run := New(ring(12), strategy, options)
			run.Run()

			stepped := New(ring(12), strategy, options)
			steps := 1
			for stepped.Step() {
				steps++
			}

			if run.Status() != stepped.Status() || run.Counts().Explored != steps {
				t.Fatalf("%s: %v after %+v, but %v after %d steps", name, run.Status(), run.Counts(), stepped.Status(), steps)
			}
			for step := range steps + 1 {
				if got, want := run.At(step).Counts, stepped.At(step).Counts; got != want {
					t.Errorf("%s, step %d: %+v, but %+v when stepped", name, step, got, want)
				}
			}
		}
	}
}
