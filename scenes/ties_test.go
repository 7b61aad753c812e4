package scenes

import (
	"slices"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
)

const tiedArcs = "digraph { S -> B [label=2]; S -> A [label=2]; B -> G [label=2]; A -> G [label=2] }"

func tiedGraph(t *testing.T, algo, course string) config.Spec {
	return config.Spec{
		Scene:  "graph",
		Source: config.Source{Problem: write(t, "tied.dot", tiedArcs)},
		Search: config.Search{Algo: algo, Course: course},
	}
}

// secondExplored returns the state that a search explores after the start.
func secondExplored(t *testing.T, spec config.Spec) string {
	t.Helper()
	spec.Text = tiedArcs
	p, err := lab.New().Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	r, err := lab.New().Search(p, spec, 0)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(2)
	return r.Label(r.Now().Current)
}

func TestAlphabeticalTiesGovernAllFiveSearches(t *testing.T) {
	parallel(t)
	for _, c := range []struct {
		algo, course string
		clicks       []string
	}{
		{"dfs", "", []string{"Break ties alphabetically"}},
		{"bfs", "cs50", []string{"Break ties alphabetically"}},
		{"astar", "", []string{"Ties", "Ties go to the state"}},
		{"ucs", "cs188", []string{"Ties", "Ties go to the path"}},
	} {
		u := newUser(t, tiedGraph(t, c.algo, c.course))
		u.click(slices.Concat([]string{"Options", "Course: "}, c.clicks)...)
		for _, algo := range []string{"dfs", "bfs", "ucs", "greedy", "astar"} {
			if got := secondExplored(t, tiedGraph(t, algo, u.saved().Course)); got != "A" {
				t.Errorf("after %v, %s explores %s first", c.clicks, algo, got)
			}
		}
	}
}

func TestSavedTiesLeaveTheSuccessorsAsListed(t *testing.T) {
	parallel(t)
	for algo, want := range map[string]string{"dfs": "B", "bfs": "B", "ucs": "A"} {
		if got := secondExplored(t, tiedGraph(t, algo, "ties=alphabetical")); got != want {
			t.Errorf("%s explores %s first, not %s", algo, got, want)
		}
	}
}

func TestTheButtonOfATraceChangesOnlyWhatItNames(t *testing.T) {
	parallel(t)
	u := newUser(t, tiedGraph(t, "bfs", "ties=alphabetical"))
	u.click("Quiz me", "Check my trace")
	u.see("List the states")
	u.enter("S A B G")
	u.see("successors come in alphabetical order")
	u.click("Use this setting")
	u.see("Your order is correct.")

	got, _ := config.ParseCourse(u.saved().Course)
	want, _ := config.ParseCourse("ties=alphabetical,children=alphabetical")
	if got != want || u.saved().Repeats != "" {
		t.Errorf("the settings are now %v, with repeats %q", got, u.saved().Repeats)
	}
}
