package searchview

import (
	"math"
	"math/rand/v2"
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

func TestMarkingAfterAJumpEqualsMarkingAfresh(t *testing.T) {
	t.Parallel()
	l, rng := lab.New(), rand.New(rand.NewPCG(1, 1))
	for _, algorithm := range l.Algorithms {
		for _, check := range algo.RepeatChecks() {
			for _, problem := range []string{"lagoon", "errands", "scatter:21x15"} {
				spec := config.Spec{
					Source: config.Source{Problem: problem},
					Search: config.Search{Algo: algorithm.Name, Repeats: check.Name, MaxNodes: 900},
				}
				p, _ := l.Open(spec)
				run, err := l.Search(p, spec, search.KeepSteps)
				if err != nil { // it does not suit this maze
					continue
				}
				run.Advance(math.MaxInt)
				sameCell := func(a, b search.NodeID) bool { return run.Place(a) == run.Place(b) }

				jumping := &Trace{Run: run}
				for range 40 {
					f := run.At(rng.IntN(run.Steps() + 1))
					if rng.IntN(4) == 0 {
						f = f.Partly(rng.IntN(3), sameCell)
					}
					fresh := &Trace{Run: run}
					fresh.markCells(f)
					jumping.markCells(f)
					if !lookAlike(&jumping.cells, &fresh.cells) {
						t.Fatalf("%s, %s, %s: step %d differs", problem, algorithm.Name, check.Name, f.Explored)
					}
				}
			}
		}
	}
}

func lookAlike(a, b *cellMarks) bool {
	for cell, shade := range a.shades {
		if shade != untouched && a.node[cell] != b.node[cell] {
			return false
		}
	}
	return slices.Equal(a.shades, b.shades) && slices.Equal(a.waiting, b.waiting) && slices.Equal(a.path, b.path)
}

func TestACellShowsItsHOfAnySignOrSize(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ heuristic, atStart, elsewhere string }{
		{"1.26", "0+1.3", "1.3"},
		{"0-1", "0−1", "−1"},
		{"0-1.26", "0−1.3", "−1.3"},
		{"0-0.01", "0−0", "0"},
		{"2^70", "0+1.1805916207174113e+21", "1.1805916207174113e+21"},
	} {
		l := lab.New()
		spec := config.Spec{
			Source: config.Source{Problem: "lagoon"},
			Search: config.Search{Algo: "astar", Heuristic: c.heuristic},
		}
		p, _ := l.Open(spec)
		run, err := l.Search(p, spec, search.KeepSteps)
		if err != nil {
			t.Fatal(err)
		}
		run.Advance(1)
		trace := &Trace{Run: run}
		trace.markCells(run.At(1))

		start, corner := p.Maze.Start, p.Maze.At(1, 1)
		if got := trace.cellNumber(start); got != c.atStart {
			t.Errorf("with h = %s the start shows %s, want %s", c.heuristic, got, c.atStart)
		}
		if got := trace.cellNumber(corner); got != c.elsewhere {
			t.Errorf("with h = %s a cell that is not reached shows %s, want %s", c.heuristic, got, c.elsewhere)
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
