package searchview

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
)

// finished returns a trace of a search that has run to its end.
func finished(t *testing.T, spec config.Spec) *Trace {
	t.Helper()
	p, err := lab.New().Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	r, err := lab.New().Search(p, spec, search.KeepDropped)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(math.MaxInt)
	return &Trace{Run: r}
}

func TestCheckpointsGiveTheFrontierThatAScanGives(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	for _, settings := range []config.Search{
		{Algo: "dfs"},
		{Algo: "ucs"},
		{Algo: "bidirectional"},
		{Algo: "ids", MaxNodes: 60_000},
		{Algo: "bfs", Repeats: "none", MaxNodes: 60_000},
	} {
		problem := "scatter:200x200"
		if settings.Algo == "dfs" { // which crosses that one too soon
			problem = "backtracker:401x401"
		}
		trace := finished(t, config.Spec{Source: config.Source{Problem: problem}, Search: settings})
		trace.checkpointBefore(trace.Steps())
		if len(trace.checkpoints) < 3 {
			t.Fatalf("%s: %d steps are too few to test checkpoints", settings.Algo, trace.Steps())
		}

		var steps []int
		for _, c := range trace.checkpoints {
			steps = append(steps, c.step, c.step+1, rng.IntN(trace.Steps()))
		}
		for _, step := range steps {
			whole := trace.At(step)
			for _, f := range []search.Frame{whole, whole.Partly(1, trace.sameState)} {
				count := len(slices.Collect(trace.waitingAt(f)))
				if count != f.Frontier || !slices.Equal(trace.Next(f, 20), f.Next(20)) {
					t.Fatalf("%s: the frontier differs at step %d", settings.Algo, step)
				}
			}
		}
	}
}

func TestEverySearchHasTheSameHeadWithAndWithoutATrace(t *testing.T) {
	t.Parallel()
	for _, algorithm := range lab.New().Algorithms {
		spec := config.Spec{
			Source: config.Source{Problem: "scatter:21x15", Diagonal: true},
			Search: config.Search{Algo: algorithm.Name, MaxNodes: 900},
		}
		trace := finished(t, spec)
		for step := range trace.Steps() + 1 {
			if f := trace.At(step); !slices.Equal(trace.Next(f, 900), f.Next(900)) {
				t.Fatalf("%s: the frontier differs at step %d", algorithm.Name, step)
			}
		}
	}
}
