//go:build !window

package scenes

import (
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"regexp"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/python/pythontest"
	"searchlab/scenes/internal/canvas"
)

var update = flag.Bool("update", false, "write the shapes in testdata afresh, after a change that is meant")

// TestEveryTabLooksAsItDid pins the words and a checksum of the shapes of some states of each tab.
func TestEveryTabLooksAsItDid(t *testing.T) {
	t.Parallel()
	var got strings.Builder
	for _, spec := range []config.Spec{
		{
			Scene:    "arcade",
			Source:   config.Source{Problem: "haunt"},
			Players:  config.Players{Agent: "replan", GhostKind: "hunting", Seed: 3},
			Progress: config.Progress{Step: 9},
		},
		{
			Scene:    "arcade",
			Source:   config.Source{Problem: "hook"},
			Search:   config.Search{Race: []string{"reflex", "replan", "plan-once"}},
			Progress: config.Progress{Step: 999},
		},
		{
			Scene:    "arcade",
			Source:   config.Source{Problem: "ford"},
			Players:  config.Players{Agent: "you"},
			Progress: config.Progress{Step: -1},
		},
		{
			Scene:    "maze",
			Source:   config.Source{Problem: "lagoon"},
			Search:   config.Search{Algo: "ucs"},
			Progress: config.Progress{Step: 40},
		},
		{
			Scene:    "maze",
			Source:   config.Source{Problem: "false-promise"},
			Search:   config.Search{Race: []string{"greedy", "astar"}},
			Progress: config.Progress{Step: 999},
		},
		{
			Scene:    "maze",
			Source:   config.Source{Problem: "scatter:120x90", Diagonal: true},
			Search:   config.Search{Algo: "jps"},
			Progress: config.Progress{Step: 300},
		},
		{
			Scene:    "maze",
			Source:   config.Source{Problem: "errands"},
			Search:   config.Search{Algo: "astar"},
			Progress: config.Progress{Step: 12},
		},
		{Scene: "graph", Source: config.Source{Problem: "romania"}, Progress: config.Progress{Step: 4}},
		{
			Scene:    "graph",
			Source:   config.Source{Problem: "tiny-graph"},
			Search:   config.Search{Algo: "ids", Repeats: "none"},
			Progress: config.Progress{Step: 12},
		},
		{
			Scene:    "graph",
			Source:   config.Source{Problem: "uniform-tree:3,3"},
			Search:   config.Search{Algo: "hybrid"},
			Progress: config.Progress{Step: 9},
		},
		{
			Scene:    "graph",
			Source:   config.Source{Problem: "number-line:-3"},
			Search:   config.Search{Race: []string{"bfs", "astar"}},
			Progress: config.Progress{Step: 3},
		},
		{
			Scene:    "puzzle",
			Source:   config.Source{Problem: "puzzle:8,5,3,2,0,7,4,1,6"},
			Progress: config.Progress{Step: 5},
		},
		{
			Scene:    "puzzle",
			Source:   config.Source{Problem: "puzzle:8,5,3,2,0,7,4,1,6"},
			View:     config.View{Watch: true},
			Progress: config.Progress{Step: 5},
		},
		{
			Scene:    "tictactoe",
			Source:   config.Source{Text: "15"},
			View:     config.View{Hints: true},
			Progress: config.Progress{Step: 6},
		},
		{
			Scene:   "tictactoe",
			Source:  config.Source{Text: "14253"},
			Search:  config.Search{Depth: 2},
			Players: config.Players{You: config.BothSides},
		},
		{Scene: "gametree", Progress: config.Progress{Step: 12}},
		{Scene: "connect4", Source: config.Source{Text: "4455"}, Search: config.Search{Depth: 4}},
		{
			Scene:   "connect4",
			Source:  config.Source{Text: "1212121"},
			Search:  config.Search{Depth: 2},
			Players: config.Players{You: config.SecondSide},
		},
		{Scene: "lessons", Source: config.Source{Problem: "costs"}, Progress: config.Progress{Step: 3}},
		{Scene: "lessons", Source: config.Source{Problem: "mystery"}, Progress: config.Progress{Step: 1}},
		{Scene: "levels"},
		{Scene: "levels", Source: config.Source{Problem: "guide-2"}},
		{Scene: "levels", Source: config.Source{Problem: "saboteur-2"}},
		{Scene: "levels", Source: config.Source{Problem: "tour-7"}},
		{Scene: "levels", Source: config.Source{Problem: "chase-2"}},
		{Scene: "python"},
	} {
		u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "a.demo", config.Demo(spec))}})
		got.WriteString(u.looks(spec.Scene + " " + spec.Problem + spec.Text))
	}
	expectLooks(t, "testdata/shapes.txt", got.String())
}

// TestAFaultInPythonLooksAsItDid has a file of its own, since it is skipped where there is no Python.
func TestAFaultInPythonLooksAsItDid(t *testing.T) {
	t.Parallel()
	path := pythontest.Save(t, "search.py", pythontest.Search("g: g)", "g: age)"))
	u := newUser(t, config.Spec{})
	u.look(func() { u.app.RunYours(path) })
	u.see("3 of 4 are right.")
	expectLooks(t, "testdata/python_shapes.txt", u.looks("python search.py"))
}

// looks waits for the window to rest, and describes it in one line. Times are left out, since they vary.
func (u *user) looks(name string) string {
	u.until("rest", func() bool { u.pass(); return u.app.Resting() })

	const nudge = 0.013 // keeps a half from being rounded one way here and the other way elsewhere
	ops, sum := u.app.UI().Ops, crc32.NewIEEE()
	timed := regexp.MustCompile(`[\d.]+ m?s\b`)
	for _, op := range ops {
		if !timed.MatchString(op.Text) {
			centre, half := op.Centre.Add(canvas.Pt(nudge, nudge)), op.Half.Add(canvas.Pt(nudge, nudge))
			fmt.Fprintf(sum, "%d %v %.0f %.0f %.0f %d %s\n",
				op.Kind, op.Color, centre, half, op.Size+nudge, op.Sum, op.Text)
		}
	}
	words := timed.ReplaceAllString(u.page(), "TIME")
	return fmt.Sprintf("%s: %d shapes, %08x: %s\n", name, len(ops), sum.Sum32(), words)
}

func expectLooks(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}

	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(got) {
		if !strings.Contains(string(want), line) {
			t.Errorf("this is not in %s; if it should be, run the test with -update:\n%s", path, line)
		}
	}
}
