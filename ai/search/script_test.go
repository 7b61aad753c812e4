package search

import (
	"runtime"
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
	for {
		runtime.GC()
		select {
		case <-ended:
			return
		case <-time.After(time.Millisecond):
		}
	}
}
