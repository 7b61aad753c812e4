package lab

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/run"
	"searchlab/game/words"
)

// searched runs a search from S to G to its end.
func searched(t *testing.T, arcs string, how config.Search) *run.Run {
	t.Helper()
	source := config.Source{Problem: "arcs.dot", Text: "digraph {" + arcs + "}", From: "S", To: "G"}
	spec := config.Spec{Source: source, Search: how}
	l := New()
	p, err := l.Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	r, err := l.Search(p, spec, search.KeepDropped)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(1000)
	return r
}

func TestTheNarrationOfTheSecondStep(t *testing.T) {
	t.Parallel()
	const (
		tied    = `S -> B [label=2]; S -> A [label=2]; B -> G [label=2]; A -> G [label=2]`
		unequal = `A [h=3]; B [h=1]; S -> A [label=1]; S -> B [label=3]; A -> G [label=3]; B -> G [label=1]`
		detour  = `S -> A [label=1]; S -> B [label=5]; A -> B [label=2]; B -> G [label=1]`
	)
	for _, c := range []struct{ arcs, algo, course, want string }{
		{tied, "ucs", "", "UCS picks B, which has the lowest g (2). The tie with A goes to the older node. UCS adds 1 new successor."},
		{tied, "ucs", "ties=alphabetical", "picks A, which has the lowest g (2). The tie with B goes to the first name from A to Z."},
		{tied, "ucs", "ties=path", "picks A, which has the lowest g (2). The tie with B goes to the first path from A to Z."},
		{tied, "bfs", "", "BFS picks B, which has waited longest. It adds 1 new successor."},
		{unequal, "astar", "", "A* picks B, which has the lowest g + h (4). The tie with A goes to the larger g."},
		{unequal, "astar", "ties=alphabetical", "picks A, which has the lowest g + h (4). The tie with B goes to the first name"},
		{detour, "ucs", "", "the lowest g (1). A cheaper path to B replaces the old one: g falls from 5 to 3."},
		{detour, "dfs", "", "on top of the stack. A newer path to B replaces the old one."},
		{detour, "bfs", "", "It adds nothing, because each successor was reached before."},
	} {
		got := searched(t, c.arcs, config.Search{Algo: c.algo, Course: c.course}).Explain(2)
		if !strings.Contains(got, c.want) {
			t.Errorf("%s with %q says %q, want %q", c.algo, c.course, got, c.want)
		}
	}
}

// randomArcs writes a graph with small costs, so that it has many ties and many second paths.
func randomArcs(random *rand.Rand) string {
	const names = "SABCDEFG"
	arcs := "S -> A [label=1]; F -> G [label=9];"
	for _, from := range names {
		for _, to := range names[1 : len(names)-1] {
			if from != to && random.IntN(3) == 0 {
				arcs += fmt.Sprintf("%c -> %c [label=%d];", from, to, 1+random.IntN(4))
			}
		}
	}
	return arcs
}

func TestTiesAndCheaperPathsAreToldExactlyWhenTheyHappen(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	ties, cheaperPaths := 0, 0
	for range 100 {
		arcs := randomArcs(random)
		for _, algo := range []string{"ucs", "astar"} {
			r := searched(t, arcs, config.Search{Algo: algo})
			for step := 1; step < r.Steps(); step++ {
				said := r.Explain(step)
				tied, cheaper := whatHappened(r, step)
				saysTie := strings.Contains(said, "The tie with")
				saysCheaper := strings.Contains(strings.ToLower(said), "cheaper path")
				if saysTie != tied || saysCheaper != cheaper {
					t.Fatalf("%s on %s: step %d says %q; tie %v, cheaper %v", algo, arcs, step, said, tied, cheaper)
				}
				if tied {
					ties++
				}
				if cheaper {
					cheaperPaths++
				}
			}
		}
	}
	if ties == 0 || cheaperPaths == 0 {
		t.Errorf("the graphs had %d ties and %d cheaper paths", ties, cheaperPaths)
	}
}

// whatHappened compares the frontier before a step with the one after it. No node has an estimate.
func whatHappened(r *run.Run, step int) (tied, cheaper bool) {
	before, after := r.At(step-1), r.At(step)
	waiting := before.Next(before.Frontier)
	tied = len(waiting) > 1 && r.Node(waiting[0]).G == r.Node(waiting[1]).G

	// Parallel arcs can replace a node in the step that made it.
	for id := after.Children; id < after.End; id++ {
		if after.Fate(id) == search.Replaced {
			waiting = append(waiting, id)
		}
	}
	for _, now := range after.Next(after.Frontier) {
		for _, old := range waiting {
			if r.Label(now) == r.Label(old) && r.Node(now).G < r.Node(old).G {
				cheaper = true
			}
		}
	}
	return tied, cheaper
}

func TestEveryDiscardOfAWideBeamIsCounted(t *testing.T) {
	t.Parallel()
	const width, branching = 20, 1000
	spec := config.Spec{Search: config.Search{Algo: "beam"}}.WithParameter("width", width)
	spec.Problem = "uniform-tree:1000,3"

	l := New()
	p, err := l.Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	r, err := l.Search(p, spec, search.KeepSteps)
	if err != nil {
		t.Fatal(err)
	}

	const endOfSecondLevel = 1 + width
	r.Advance(endOfSecondLevel + 1)
	want := "discards " + words.Count(width*branching-width) + " waiting nodes"
	if said := r.Explain(endOfSecondLevel); !strings.Contains(said, want) {
		t.Errorf("%q does not say that it %s", said, want)
	}
}
