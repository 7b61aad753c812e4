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

	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
)

var update = flag.Bool("update", false, "write testdata/shapes.txt afresh, after a change that is meant")

// TestEveryTabLooksAsItDid pins the words and a checksum of the shapes of some states of each tab.
func TestEveryTabLooksAsItDid(t *testing.T) {
	t.Parallel()
	var got strings.Builder
	for _, spec := range []lab.Spec{
		{Scene: "arcade", Problem: "haunt", Agent: "replan", GhostKind: "hunting", Seed: 3, Step: 9},
		{Scene: "arcade", Problem: "hook", Race: []string{"reflex", "replan", "plan-once"}, Step: 999},
		{Scene: "arcade", Problem: "ford", Agent: "you", Step: -1},
		{Scene: "maze", Problem: "lagoon", Algo: "ucs", Step: 40},
		{Scene: "maze", Problem: "false-promise", Race: []string{"greedy", "astar"}, Step: 999},
		{Scene: "maze", Problem: "scatter:120x90", Algo: "jps", Diagonal: true, Step: 300},
		{Scene: "maze", Problem: "errands", Algo: "astar", Step: 12},
		{Scene: "graph", Problem: "romania", Step: 4},
		{Scene: "graph", Problem: "tiny-graph", Algo: "ids", Repeats: "none", Step: 12},
		{Scene: "graph", Problem: "uniform-tree:3,3", Algo: "hybrid", Step: 9},
		{Scene: "graph", Problem: "number-line:-3", Race: []string{"bfs", "astar"}, Step: 3},
		{Scene: "puzzle", Problem: "puzzle:8,5,3,2,0,7,4,1,6", Step: 5},
		{Scene: "puzzle", Problem: "puzzle:8,5,3,2,0,7,4,1,6", Watch: true, Step: 5},
		{Scene: "tictactoe", Text: "15", Step: 6, Hints: true},
		{Scene: "tictactoe", Text: "14253", You: "both", Depth: 2},
		{Scene: "gametree", Step: 12},
		{Scene: "connect4", Text: "4455", Depth: 4},
		{Scene: "connect4", Text: "1212121", You: "second", Depth: 2},
		{Scene: "lessons", Problem: "costs", Step: 3},
		{Scene: "lessons", Problem: "mystery", Step: 1},
	} {
		u := newUser(t, lab.Spec{Problem: write(t, "a.demo", lab.Demo(spec))})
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
