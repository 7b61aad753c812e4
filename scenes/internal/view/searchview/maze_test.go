package searchview

import (
	"math"
	"slices"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
)

func TestMarkingStepByStepEqualsMarkingAtOnce(t *testing.T) {
	t.Parallel()
	l := lab.New()
	for _, algorithm := range l.General() {
		for _, check := range algo.RepeatChecks() {
			spec := config.Spec{
				Source: config.Source{Problem: "lagoon"},
				Search: config.Search{Algo: algorithm.Name, Repeats: check.Name, Heuristic: "dx*dy", MaxNodes: 900},
			}
			p, _ := lab.New().Open(spec)
			run, _ := l.Search(p, spec, search.KeepSteps)
			run.Advance(math.MaxInt)
			played := &Trace{Run: run}
			for step := 0; step <= run.Steps(); step += 1 + step%3 {
				jumped := &Trace{Run: run}
				played.markCells(run.At(step))
				jumped.markCells(run.At(step))
				if !slices.Equal(played.cells.shades, jumped.cells.shades) ||
					!slices.Equal(played.cells.path, run.Cells(played.shown(run.At(step)))) ||
					!slices.Equal(played.cells.waiting, jumped.cells.waiting) {
					t.Fatalf("%s, %s: step %d looks different when it is played to", algorithm.Name, check.Name, step)
				}
			}
		}
	}
}

func TestALoopIsDrawnOnce(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ path, want []grid.Cell }{
		{nil, nil},
		{[]grid.Cell{1}, []grid.Cell{1}},
		{[]grid.Cell{1, 2, 3, 2, 3, 2, 3}, []grid.Cell{1, 2, 3, 2}},
		{[]grid.Cell{1, 2, 1, 2, 3}, []grid.Cell{1, 2, 1, 2, 3}},
	} {
		if got := untilRetraced(c.path); !slices.Equal(got, c.want) {
			t.Errorf("%v is drawn as %v, want %v", c.path, got, c.want)
		}
	}

	spec := config.Spec{
		Source: config.Source{Problem: "lagoon"},
		Search: config.Search{Algo: "dfs", Repeats: "none", MaxNodes: 9000},
	}
	p, _ := lab.New().Open(spec)
	run, _ := lab.New().Search(p, spec, search.KeepSteps)
	run.Advance(math.MaxInt)
	trace := &Trace{Run: run}
	trace.markCells(run.At(run.Steps()))
	if m := trace.cells; len(m.path) < 2000 || len(m.trail) > len(m.shades) {
		t.Errorf("%d cells are drawn of a path of %d, on a board of %d", len(m.trail), len(m.path), len(m.shades))
	}
}
