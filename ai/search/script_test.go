package search

import (
	"runtime"
	"slices"
	"testing"
	"time"
)

// A routine that is dropped in the middle must not keep its goroutine, or with it the whole tree.
func TestAnAbandonedRoutineEnds(t *testing.T) {
	t.Parallel()
	ended := make(chan bool)
	s := New(ring(9), Written(func(s *Script) {
		defer close(ended)
		for node := Start; !s.Explore(node); {
			node = s.Add(s.Expand(node)[0])
		}
	}, nil), Options[int]{})
	s.Step()
	s.Step()

	const collections = 500 // two or three are enough, when nothing holds on to the search
	for range collections {
		runtime.GC()
		select {
		case <-ended:
			return
		case <-time.After(10 * time.Millisecond):
		}
	}
	t.Errorf("the routine is still running after %d collections", collections)
}

// fork leads from 0 to two dead ends and then to its goal, 3.
type fork struct{}

func (fork) Start() int        { return 0 }
func (fork) IsGoal(s int) bool { return s == 3 }
func (fork) AppendEdges(dst []Edge[int], s int) []Edge[int] {
	for to := 1; to <= 3 && s == 0; to++ {
		dst = append(dst, Edge[int]{To: to, Cost: float64(to)})
	}
	return dst
}

func TestARoutineMayRecurse(t *testing.T) {
	var dive func(*Script, NodeID) bool
	dive = func(s *Script, id NodeID) bool {
		return s.Explore(id) || slices.ContainsFunc(s.Expand(id), func(next Successor) bool { return dive(s, s.Add(next)) })
	}
	s := New(fork{}, Written(func(s *Script) { dive(s, Start) }, nil), Options[int]{})
	s.Run()
	if path, cost := s.Solution(); !slices.Equal(path, []int{0, 3}) || cost != 3 {
		t.Errorf("found %v at %v", path, cost)
	}
}

func TestARoutineThatLeavesSomethingUntriedProvesNothing(t *testing.T) {
	for name, routine := range map[string]func(*Script){
		"unexpanded": func(s *Script) { s.Explore(Start) },
		"not added":  func(s *Script) { s.Explore(Start); s.Expand(Start) },
		"waiting": func(s *Script) {
			s.Explore(Start)
			for _, next := range s.Expand(Start) {
				s.Add(next)
			}
		},
	} {
		if status := New(fork{}, Written(routine, nil), Options[int]{}).Run(); status != GaveUp {
			t.Errorf("%s: %v", name, status)
		}
	}
}
