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
	"searchlab/scenes/internal/canvas"
)

var update = flag.Bool("update", false, "write testdata/shapes.txt afresh, after a change that is meant")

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
	} {
		u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "a.demo", config.Demo(spec))}})
		u.until("rest", func() bool { u.pass(); return u.app.Resting() })
		sum, timed := crc32.NewIEEE(), regexp.MustCompile(`[\d.]+ m?s\b`)
		for _, op := range u.app.UI().Ops {
			if !timed.MatchString(op.Text) {
				fmt.Fprintf(sum, "%d %v %.0f %.0f %.0f %d %s\n", op.Kind, op.Color, op.Centre.Add(canvas.Pt(0.013, 0.013)),
					op.Half.Add(canvas.Pt(0.013, 0.013)), op.Size+0.013, op.Sum, op.Text)
			}
		}
		fmt.Fprintf(&got, "%s %s%s: %d shapes, %08x: %s\n", spec.Scene, spec.Problem, spec.Text, len(u.app.UI().Ops), sum.Sum32(),
			timed.ReplaceAllString(u.page(), "TIME"))
	}
	if *update {
		_ = os.WriteFile("testdata/shapes.txt", []byte(got.String()), 0o644)
	}
	want, _ := os.ReadFile("testdata/shapes.txt")
	for line := range strings.Lines(got.String()) {
		if !strings.Contains(string(want), line) {
			t.Errorf("this is not in testdata/shapes.txt; if it should be, run the test with -update:\n%s", line)
		}
	}
}
