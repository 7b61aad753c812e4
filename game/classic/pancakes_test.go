package classic_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/run"
)

func solve(t *testing.T, problem, algo string) *run.Run {
	t.Helper()
	l, spec := lab.New(), config.Spec{Source: config.Source{Problem: problem}, Search: config.Search{Algo: algo}}
	p, err := l.Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	r, err := l.Search(p, spec, search.NoHistory)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(math.MaxInt)
	return r
}

func TestPancakesAreSortedAtTheLeastCost(t *testing.T) {
	t.Parallel()
	if r := solve(t, "pancakes:3,1,2", "ucs"); r.Cost() != 5 || !slices.Equal(r.Actions(r.Goal()), []string{"flip 3", "flip 2"}) {
		t.Error(r.Cost(), r.Actions(r.Goal()))
	}
	// The oracle relaxes every flip of every stack of five until nothing changes.
	cost := map[string]int{"12345": 0}
	for changed := true; changed; {
		changed = false
		for s, paid := range maps.Clone(cost) {
			for n := 2; n <= 5; n++ {
				flipped := []byte(s)
				slices.Reverse(flipped[:n])
				if old, seen := cost[string(flipped)]; !seen || paid+n < old {
					cost[string(flipped)], changed = paid+n, true
				}
			}
		}
	}
	for s, want := range cost {
		if r := solve(t, "pancakes:"+strings.Join(strings.Split(s, ""), ","), "astar"); r.Cost() != float64(want) || !r.Optimal() {
			t.Errorf("%s costs %d: %s", s, want, r.Ending())
		}
	}
}
