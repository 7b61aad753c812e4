package grid

import (
	"container/heap"
	"math/rand/v2"
	"testing"

	"searchlab/ai/search"
)

// plainRoute hides all that a Route offers for speed, so a search of it has a map of states and no sieve.
type plainRoute struct{ search.Problem[Cell] }

// plainHeap is a frontier with no short cuts. It takes only the rule for its order from another frontier.
type plainHeap struct {
	search.Frontier
	entries entryHeap
}

func (h *plainHeap) Push(e search.Entry) { heap.Push(&h.entries, e) }
func (h *plainHeap) Pop() search.NodeID  { return heap.Pop(&h.entries).(search.Entry).ID }
func (h *plainHeap) Clear()              { h.entries = entryHeap{before: h.Before} }

type entryHeap struct {
	list   []search.Entry
	before func(a, b search.Entry) bool
}

func (h *entryHeap) Len() int           { return len(h.list) }
func (h *entryHeap) Less(i, j int) bool { return h.before(h.list[i], h.list[j]) }
func (h *entryHeap) Swap(i, j int)      { h.list[i], h.list[j] = h.list[j], h.list[i] }
func (h *entryHeap) Push(e any)         { h.list = append(h.list, e.(search.Entry)) }

func (h *entryHeap) Pop() any {
	last := h.list[len(h.list)-1]
	h.list = h.list[:len(h.list)-1]
	return last
}

func withPlainHeap(strategy search.Strategy) search.Strategy {
	usual := strategy.NewFrontier
	strategy.NewFrontier = func() search.Frontier { return &plainHeap{Frontier: usual()} }
	return strategy
}

func TestShortCutsChangeNoNodeOfASearch(t *testing.T) {
	t.Parallel()
	var usual search.Conventions
	strategies := []search.Strategy{
		search.AStar(usual), search.AStar(search.Conventions{OldestFirst: true}),
		search.AStar(search.Conventions{NoReopen: true}), search.UCS(usual), search.Greedy(usual),
		search.BFS(usual), search.BFS(search.Conventions{TestOnGeneration: true}),
		search.DFS(usual), search.DFS(search.Conventions{CloseOnJoin: true}),
	}
	erratic := func(dx, dy int) float64 { return float64((7*dx + 13*dy) % 90) }
	metrics := []Metric{Manhattan, Octile, Euclidean, erratic}
	grounds := [][]Terrain{
		{Floor, Floor, Floor, Floor, Floor, Floor, Floor, Floor, Floor, Wall},
		{Floor, Floor, Floor, Wall},
		{Floor, Floor, Floor, Floor, Shallow, Deep, Sea, Wall},
	}
	histories := []search.History{search.NoHistory, search.KeepSteps, search.KeepDropped}

	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 5))
		m := randomMaze(rng, 1+rng.IntN(50), 1+rng.IntN(50), grounds[rng.IntN(len(grounds))]...)
		anyCell := func() Cell { return Cell(rng.IntN(len(m.Terrain))) }
		routes := NewRoute(m, Order(seed%2 == 0))
		strategy := strategies[rng.IntN(len(strategies))]
		options := search.Options[Cell]{History: histories[rng.IntN(len(histories))]}
		if seed%10 == 0 {
			options.MaxDepth = 20
		}

		quick := search.New(routes.Between(0, 0), strategy, options)
		for range 2 { // the second time in used memory
			route := routes.Between(anyCell(), anyCell())
			options.Heuristic = route.Heuristic(metrics[rng.IntN(len(metrics))])
			quick.Reset(route, options.Heuristic)
			plain := search.New[Cell](plainRoute{route}, withPlainHeap(strategy), options)

			if quick.Run() != plain.Run() || quick.Counts() != plain.Counts() || quick.Len() != plain.Len() {
				t.Fatalf("seed %d: got %+v, want %+v", seed, quick.Counts(), plain.Counts())
			}
			// A node holds the step at which it left the frontier, so this compares the order too.
			for id := range search.NodeID(plain.Len()) {
				if quick.Node(id) != plain.Node(id) || quick.State(id) != plain.State(id) {
					t.Fatalf("seed %d: node %d is %+v, want %+v", seed, id, quick.Node(id), plain.Node(id))
				}
			}
		}
	}
}

func TestTheHeuristicFindsTheRowAtEveryWidth(t *testing.T) {
	t.Parallel()
	for width := 1; width <= MaxSide; width++ {
		m := &Maze{W: width, H: MaxSide}
		h := NewRoute(m, nil).Between(0, 0).Heuristic(Manhattan)
		for _, x := range []int{0, width - 1} {
			if got, want := h(m.At(x, MaxSide-1)), float64(x+MaxSide-1); got != want {
				t.Fatalf("width %d, column %d: got %v, want %v", width, x, got, want)
			}
		}
	}
}
