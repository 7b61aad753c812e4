package searchview

import (
	"math"
	"slices"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/lab"
)

func TestMarkingStepByStepEqualsMarkingAtOnce(t *testing.T) {
	t.Parallel()
	l := lab.New()
	for _, algorithm := range l.General() {
		for _, check := range lab.RepeatChecks() {
			spec := lab.Spec{Problem: "lagoon", Algo: algorithm.Name, Repeats: check.Name, Heuristic: "dx*dy", MaxNodes: 900}
			p, _ := lab.Open(spec)
			run, _ := l.Search(p, spec, search.KeepSteps)
			run.Advance(math.MaxInt)
			played := &Trace{Run: run}
			for step := 0; step <= run.Steps(); step += 1 + step%3 {
				jumped := &Trace{Run: run}
				played.mark(run.At(step))
				jumped.mark(run.At(step))
				if !slices.Equal(played.cells.shades, jumped.cells.shades) ||
					!slices.Equal(played.cells.path, run.Cells(played.shown(run.At(step)))) ||
					!slices.Equal(played.cells.waiting, jumped.cells.waiting) {
					t.Fatalf("%s, %s: step %d looks different when it is played to", algorithm.Name, check.Name, step)
				}
			}
		}
	}
}
