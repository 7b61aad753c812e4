package pseudocode

import (
	"slices"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/lab"
	"searchlab/scenes/internal/view/searchview"
)

// TestEveryBeatHasItsLine steps each search by line under each course and check, and so also tests the partial frames.
func TestEveryBeatHasItsLine(t *testing.T) {
	t.Parallel()
	l := lab.New()
	for _, a := range l.Algorithms {
		for i, course := range slices.Repeat(config.Courses(), 3) {
			spec := config.Spec{
				Source: config.Source{Problem: "romania"},
				Search: config.Search{Algo: a.Name, Course: course.Name, Repeats: algo.RepeatChecks()[i%3].Name, MaxNodes: 200, Depth: i / 12 * 3},
			}
			p, _ := l.Open(spec)
			if domain.Unsuited(p, a) != nil {
				p, _ = l.Open(config.Spec{Source: config.Source{Problem: "sealed-room", Diagonal: true}})
			}
			r, err := l.Search(p, spec, search.KeepDropped)
			if err != nil {
				t.Fatal(err)
			}
			r.Advance(1000)
			stepByLine(t, &searchview.Trace{Run: r}, spec)
		}
	}
}

func stepByLine(t *testing.T, trace *searchview.Trace, spec config.Spec) {
	for step := range trace.Steps() + 1 {
		waiting := trace.Run.At(max(step-1, 0)).Frontier - 1
		for hidden := len(trace.Beats(step)) - 1; hidden >= 0; hidden-- {
			trace.Hold(step, hidden)
			f, listing := trace.At(step), Of(Search(trace.Method), trace.Beat().Moment)
			if len(listing.Lit) == 0 || trace.ExplainBeat() == "" {
				t.Fatalf("%+v: step %d has no line for %s", spec, step, trace.Beat().Moment)
			}
			if line := slices.MaxFunc(listing.Lines, func(a, b string) int { return len([]rune(a)) - len([]rune(b)) }); len([]rune(line)) > 42 {
				t.Fatalf("%q is too long", line)
			}
			// One line adds at most one node. A new round puts back the start.
			if len(f.Next(1000)) != f.Frontier || step > 0 && f.Frontier > max(waiting, 0)+1 {
				t.Fatalf("%+v: at step %d, %s, %d wait after %d", spec, step, trace.Beat().Moment, f.Frontier, waiting)
			}
			waiting = f.Frontier
		}
	}
}
