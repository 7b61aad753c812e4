package puzzle

import (
	"context"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"searchlab/ai/search"
)

// distances is the oracle: a plain breadth-first search back from the goal.
func distances(p Puzzle, most int) map[Tiles]int {
	d := map[Tiles]int{p.To: 0}
	for queue := []Tiles{p.To}; len(queue) > 0 && len(d) < most; queue = queue[1:] {
		for cell := range p.Side * p.Side {
			if next, ok := p.Slide(queue[0], cell); ok {
				if _, seen := d[next]; !seen {
					d[next], queue = d[queue[0]]+1, append(queue, next)
				}
			}
		}
	}
	return d
}

func TestEightPuzzleHeuristicsAreOrderedAndConsistent(t *testing.T) {
	t.Parallel()
	p := Solved(3)
	all := distances(p, 1e6)
	if len(all) != 181440 {
		t.Fatalf("%d positions", len(all))
	}
	misplaced, manhattan, conflict := p.Misplaced(), p.Manhattan(), p.LinearConflict()
	for tiles, d := range all {
		if a, b, c := misplaced(tiles), manhattan(tiles), conflict(tiles); a > b || b > c || c > float64(d) {
			t.Fatalf("%s is %d moves away, and estimated at %v, %v and %v", p.Name(tiles), d, a, b, c)
		}
		for _, e := range p.AppendEdges(nil, tiles) {
			if conflict(tiles) > 1+conflict(e.To) {
				t.Fatalf("linear conflict drops by more than 1 from %s", p.Name(tiles))
			}
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		p.From = 0
		for cell, tile := range rng.Perm(9) {
			p.From |= Tiles(tile) << (4 * cell)
		}
		if _, solvable := all[p.From]; solvable != (p.Impossible() == "") {
			t.Fatalf("%s: solvable is %v, but the reason is %q", p.Name(p.From), solvable, p.Impossible())
		}
	}
}

// builtPatterns builds the tables in one go, and stores nothing.
func builtPatterns(ctx context.Context, goal Tiles) *Patterns {
	return NewPatternBuilder(goal, nil).Build(ctx, func(float64) {})
}

func TestPatternsAreAdmissibleAndConsistent(t *testing.T) {
	t.Parallel()
	p, _ := Parse("1,2,3,4,5,6,7,8,9,10,0,11,12,13,14,15") // the blank at home off the corner
	p.To = p.From
	patterns, manhattan := builtPatterns(context.Background(), p.To), p.Manhattan()
	for tiles, d := range distances(p, 200_000) {
		if h := patterns.Estimate(tiles); h > float64(d) || h < manhattan(tiles) {
			t.Fatalf("%s is %d moves away, and estimated at %v", p.Name(tiles), d, h)
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200_000 { // a long walk, to reach the tables' deepest entries
		edges := p.AppendEdges(nil, p.From)
		next := edges[rng.IntN(len(edges))].To
		if change := patterns.Estimate(next) - patterns.Estimate(p.From); change != 1 && change != -1 {
			t.Fatalf("the estimate changes by %v in one move from %s", change, p.Name(p.From))
		}
		p.From = next
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if builtPatterns(stopped, p.To) != nil {
		t.Error("building did not stop when told to")
	}
}

// BenchmarkKorf100 builds the tables and solves Korf's positions: on each line 16 tiles and then the optimal length.
func BenchmarkKorf100(b *testing.B) {
	data, err := os.ReadFile(os.Getenv("SEARCHLAB_DATA") + "/puzzle/korf100.tsv")
	if err != nil {
		b.Skip("set SEARCHLAB_DATA to a folder that holds puzzle/korf100.tsv: see docs/performance.md")
	}
	const goal = Tiles(0xfedcba9876543210)
	for b.Loop() {
		patterns, generated := builtPatterns(context.Background(), goal), 0
		for line := range strings.Lines(string(data)) {
			fields := strings.Fields(line)
			p, _ := Parse(strings.Join(fields[:16], ","))
			p.To = goal
			s := search.New(p, search.IDAStar(search.Conventions{}),
				search.Options[Tiles]{Heuristic: patterns.Estimate, MaxNodes: 2e9})
			s.Run()
			if _, cost := s.Solution(); strconv.Itoa(int(cost)) != fields[16] {
				b.Errorf("%s: %v moves, want %s", p.Name(p.From), cost, fields[16])
			}
			generated += s.Counts().Generated
		}
		b.ReportMetric(float64(generated), "generated")
	}
}

// BenchmarkTransposed solves a position that needs 72 moves, of which the tables see only 54.
func BenchmarkTransposed(b *testing.B) {
	if testing.Short() {
		b.Skip("it takes minutes")
	}
	p, _ := Parse("1,5,9,13,2,6,10,14,3,7,11,15,4,8,12,0")
	for b.Loop() {
		options := search.Options[Tiles]{Heuristic: builtPatterns(context.Background(), p.To).Estimate, MaxNodes: 2e9}
		s := search.New(p, search.IDAStar(search.Conventions{}), options)
		s.Run()
		if _, cost := s.Solution(); cost != 72 {
			b.Errorf("%v moves", cost)
		}
		b.ReportMetric(float64(s.Counts().Generated), "generated")
	}
}

func FuzzParse(f *testing.F) {
	f.Add("8,6,7,2,5,4,3,0,1")
	f.Add("12345678_")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := Parse(text); err == nil {
			if back, err := Parse(p.Name(p.From)); back != p || err != nil {
				t.Errorf("%q is written as %s", text, p.Name(p.From))
			}
		}
	})
}
