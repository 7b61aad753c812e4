package lab

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"searchlab/ai/search"
	"searchlab/game/classic"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/play"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// published returns the path of one of other people's files, which are not part of this project.
func published(b *testing.B, name string) string {
	path := filepath.Join(os.Getenv("SEARCHLAB_DATA"), name)
	if _, err := os.Stat(path); err != nil {
		b.Skipf("set SEARCHLAB_DATA to a folder that holds %s: see docs/performance.md", name)
	}
	return path
}

// rooms is a map of rooms 64 cells a side, with a door in most walls.
func rooms(side int, rng *rand.Rand) *grid.Maze {
	m := grid.New(side, side)
	for c := range grid.Cell(len(m.Terrain)) {
		if x, y := m.XY(c); x%64 == 0 || y%64 == 0 {
			m.Terrain[c] = grid.Wall
		}
	}
	for y := 0; y < side; y += 64 {
		for x := 0; x < side; x += 64 {
			m.Terrain[m.At(x, y+1+rng.IntN(63))], m.Terrain[m.At(x+1+rng.IntN(63), y)] = grid.Floor, grid.Floor
		}
	}
	return m
}

// BenchmarkAgainstGonum runs the same four-way queries through both, and checks that the costs agree.
func BenchmarkAgainstGonum(b *testing.B) {
	b.Run("generated", func(b *testing.B) {
		rng := rand.New(rand.NewPCG(1, 0))
		m := rooms(512, rng)
		inRoom := func() grid.Cell { return m.At(rng.IntN(512)|1, rng.IntN(512)|1) }
		var queries [][2]grid.Cell
		for range 40 {
			queries = append(queries, [2]grid.Cell{inRoom(), inRoom()})
		}
		againstGonum(b, m, queries)
	})
	b.Run("64room_000", func(b *testing.B) {
		f, _ := textfile.Read(published(b, "movingai/64room_000.map"))
		scenario, _ := textfile.Read(published(b, "movingai/64room_000.four-way.scen"))
		m, _ := mazefile.Parse(f)
		list, _ := mazefile.ParseScenario(scenario)
		var queries [][2]grid.Cell
		for _, q := range list {
			from, _ := m.Parse(q.From)
			to, _ := m.Parse(q.To)
			queries = append(queries, [2]grid.Cell{from, to})
		}
		againstGonum(b, m, queries)
	})
}

func againstGonum(b *testing.B, m *grid.Maze, queries [][2]grid.Cell) {
	g := simple.NewUndirectedGraph()
	for c := range grid.Cell(len(m.Terrain)) {
		for _, d := range []grid.Dir{grid.South, grid.East} {
			if to := m.Step(c, d); m.Open(c) && to != grid.Nowhere {
				g.SetEdge(simple.Edge{F: simple.Node(c), T: simple.Node(to)})
			}
		}
	}
	manhattan := func(p, q graph.Node) float64 { return grid.Manhattan(m.Offset(grid.Cell(p.ID()), grid.Cell(q.ID()))) }
	route := grid.NewRoute(m, grid.Order(false))
	s := search.New(route.Between(queries[0][0]), search.AStar(search.Conventions{}), search.Options[grid.Cell]{})

	var ours, theirs time.Duration
	for b.Loop() {
		began, costs := time.Now(), make([]float64, len(queries))
		for i, q := range queries {
			trip := route.Between(q[0], q[1])
			s.Reset(trip, trip.Heuristic(grid.Manhattan))
			s.Run()
			_, costs[i] = s.Solution()
		}
		ours, began = ours+time.Since(began), time.Now()
		for i, q := range queries {
			shortest, _ := path.AStar(simple.Node(q[0]), simple.Node(q[1]), g, manhattan)
			if want := shortest.WeightTo(int64(q[1])); costs[i] != want {
				b.Fatalf("query %d costs %v, and gonum says %v", i, costs[i], want)
			}
		}
		theirs += time.Since(began)
	}
	b.ReportMetric(ours.Seconds()*1000/float64(b.N*len(queries)), "ours-ms/query")
	b.ReportMetric(theirs.Seconds()*1000/float64(b.N*len(queries)), "gonum-ms/query")
	b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
}

func BenchmarkScenario(b *testing.B) {
	b.Run("four-way", func(b *testing.B) { runScenario(b, published(b, "movingai/64room_000.four-way.scen")) })
	b.Run("eight-way", func(b *testing.B) { runScenario(b, everyTwentiethQuery(b)) })
}

// everyTwentiethQuery writes a scenario file, with its map beside it, and returns its path.
func everyTwentiethQuery(b *testing.B) string {
	board, boardErr := os.ReadFile(published(b, "movingai/64room_000.map"))
	scenario, scenarioErr := os.ReadFile(published(b, "movingai/64room_000.map.scen"))
	var chosen []string
	for i, line := range strings.Split(string(scenario), "\n") {
		if i%20 == 0 { // line 0 is the header
			chosen = append(chosen, line)
		}
	}

	folder := b.TempDir()
	path := filepath.Join(folder, "chosen.scen")
	err := errors.Join(boardErr, scenarioErr,
		os.WriteFile(filepath.Join(folder, "64room_000.map"), board, 0o600),
		os.WriteFile(path, []byte(strings.Join(chosen, "\n")), 0o600))
	if err != nil {
		b.Fatal(err)
	}
	return path
}

func runScenario(b *testing.B, path string) {
	for b.Loop() {
		result, err := New().Bench(context.Background(), path, config.Spec{}, nil)
		if err != nil || result.Wrong > 0 {
			b.Fatal(result, err)
		}
		b.ReportMetric(1000*result.Seconds/float64(result.Queries), "ms/query")
		b.ReportMetric(float64(result.Expanded), "expansions")
	}
}

// BenchmarkScale crosses a grid, and one of ten times the cells.
func BenchmarkScale(b *testing.B) {
	for _, side := range []int{512, 1619} {
		p := run.Problem{Maze: classic.Generators()[3].Make(side, side, 1)}
		for _, algo := range []string{"bfs", "ucs"} {
			b.Run(fmt.Sprint(algo, side), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					r, _ := New().Search(p, config.Spec{Search: config.Search{Algo: algo}}, search.NoHistory)
					r.Advance(math.MaxInt)
					if r.Status() != search.Solved {
						b.Fatal(r.Ending())
					}
				}
			})
		}
	}
}

func BenchmarkTours(b *testing.B) {
	for _, c := range [][2]string{{"berkeley/trickySearch.lay", "astar"}, {"berkeley/mediumSearch.lay"}, {"berkeley/bigSearch.lay"},
		{"berkeley/originalClassic.lay"}, {"braid:31x15"}, {"braid:37x15"}, {"braid:31x21"},
		{"levels/open-sparse.lay"}, {"levels/open-third.lay"}, {"levels/open-full.lay"}, {"levels/open-large.lay"}} {
		b.Run(filepath.Base(c[0]), func(b *testing.B) {
			spec := config.Spec{
				Source:  config.Source{Problem: c[0]},
				Search:  config.Search{Algo: c[1]},
				Players: config.Players{Agent: play.PlanOnce, Ghosts: new(0)},
			}
			if strings.HasSuffix(c[0], ".lay") {
				spec.Problem = published(b, c[0])
			}
			spec, _ = New().Load(spec)
			b.ReportAllocs()
			for b.Loop() {
				spec.Seed++
				p := played(b, spec)
				if !p.Optimal() && !strings.HasPrefix(c[0], "levels/") {
					b.Fatalf("seed %d is not proven", spec.Seed)
				}
				b.ReportMetric(float64(p.Thought.Cost-p.LowerBound()), "over-bound")
			}
		})
	}
}
