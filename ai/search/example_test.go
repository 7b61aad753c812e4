package search_test

import (
	"fmt"
	"slices"

	"searchlab/ai/search"
)

// jugs is the puzzle of measuring 4 litres with a 3-litre and a 5-litre jug.
type jugs struct{}

type litres struct{ small, large int }

func (jugs) Start() litres        { return litres{} }
func (jugs) IsGoal(s litres) bool { return s.large == 4 }

func (jugs) AppendEdges(dst []search.Edge[litres], s litres) []search.Edge[litres] {
	right, left := min(s.small, 5-s.large), min(s.large, 3-s.small)
	for _, to := range []litres{
		{3, s.large}, {s.small, 5}, {0, s.large}, {s.small, 0},
		{s.small - right, s.large + right}, {s.small + left, s.large - left},
	} {
		dst = append(dst, search.Edge[litres]{To: to, Cost: 1})
	}
	return dst
}

// A new problem is three methods.
func ExampleProblem() {
	s := search.New(jugs{}, search.BFS(search.Conventions{}), search.Options[litres]{})
	fmt.Println(s.Run())
	fmt.Println(s.Solution())
	// Output:
	// solved
	// [{0 0} {0 5} {3 2} {0 2} {2 0} {2 5} {3 4}] 6
}

// deepest is a frontier that takes the deepest node, and the oldest of those.
type deepest struct{ entries []search.Entry }

func (d *deepest) Clear() { d.entries = nil }

func (d *deepest) Before(a, b search.Entry) bool {
	return a.Depth > b.Depth || a.Depth == b.Depth && a.ID < b.ID
}

func (d *deepest) Push(e search.Entry) {
	i := 0
	for i < len(d.entries) && d.Before(d.entries[i], e) {
		i++
	}
	d.entries = slices.Insert(d.entries, i, e)
}

func (d *deepest) Pop() search.NodeID {
	next := d.entries[0]
	d.entries = d.entries[1:]
	return next.ID
}

// A new algorithm is a new frontier.
func ExampleFrontier() {
	strategy := search.Strategy{NewFrontier: func() search.Frontier { return &deepest{} }}
	s := search.New(jugs{}, strategy, search.Options[litres]{})
	s.Run()
	fmt.Println(s.Solution())
	// Output: [{0 0} {3 0} {0 3} {3 3} {1 5} {1 0} {0 1} {3 1} {0 4}] 8
}

// A search that keeps its history can be seen as it was after any step.
func ExampleTree_At() {
	s := search.New(jugs{}, search.BFS(search.Conventions{}), search.Options[litres]{History: search.KeepSteps})
	s.Run()
	frame := s.At(2)
	fmt.Print("explored ", s.State(frame.Current), "; waiting:")
	for _, id := range frame.Next(10) {
		fmt.Print(" ", s.State(id))
	}
	// Output: explored {3 0}; waiting: {0 5} {3 5} {0 3}
}
