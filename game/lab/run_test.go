package lab

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

func solved(t *testing.T, spec config.Spec) *run.Run {
	t.Helper()
	p, err := New().Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	r, err := New().Search(p, spec, search.KeepDropped)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(math.MaxInt)
	return r
}

func TestEachMazeAndGraphMakesItsPoint(t *testing.T) {
	t.Parallel()
	cost := func(problem, algo string) float64 {
		return solved(t, config.Spec{Source: config.Source{Problem: problem}, Search: config.Search{Algo: algo}}).Cost()
	}
	explored := func(problem, algo string) int {
		return solved(t, config.Spec{Source: config.Source{Problem: problem}, Search: config.Search{Algo: algo}}).Steps()
	}
	for point, holds := range map[string]bool{
		"greedy is fooled and A* is not": cost("false-promise", "greedy") > cost("false-promise", "astar") && cost("false-promise", "astar") == cost("false-promise", "bfs"),
		"DFS goes the long way":          cost("long-way", "dfs") > 3*cost("long-way", "bfs"),
		"BFS explores less next door":    explored("next-door", "dfs") > 4*explored("next-door", "bfs"),
		"DFS explores less at depth":     explored("deep-end", "bfs") > 4*explored("deep-end", "dfs"),
		"BFS wades in":                   cost("lagoon", "bfs") > 3*cost("lagoon", "ucs"),
		"the room is sealed":             solved(t, config.Spec{Source: config.Source{Problem: "sealed-room"}}).Status() == search.NoPath,
		"BFS and greedy pay the toll":    min(cost("toll-road", "bfs"), cost("toll-road", "greedy")) > cost("toll-road", "astar"),
		"A* must reopen": solved(t, config.Spec{
			Source: config.Source{Problem: "second-thoughts"},
			Search: config.Search{Course: "reopen=no"},
		}).Cost() > cost("second-thoughts", "astar"),
		"the tree is endless": solved(t, config.Spec{
			Source: config.Source{Problem: "endless-tree"},
			Search: config.Search{Algo: "dfs", Repeats: "none", MaxNodes: 999},
		}).Status() == search.GaveUp,
	} {
		if !holds {
			t.Error("it is not so that", point)
		}
	}
}

func TestRomaniaIsSoundForEveryGoal(t *testing.T) {
	t.Parallel()
	romania, _ := New().Open(config.Spec{Source: config.Source{Problem: "romania"}})
	for _, city := range romania.Graph.States {
		spec := config.Spec{Source: config.Source{Problem: "romania", From: "Neamt", To: city.Name}}
		astar := solved(t, spec)
		spec.Algo = "ucs"
		if !astar.Optimal() || astar.Cost() != solved(t, spec).Cost() {
			t.Errorf("to %s: %s", city.Name, astar.Ending())
		}
	}
}

func TestAResultSaysHowFarFromTheCheapestItIs(t *testing.T) {
	t.Parallel()
	r := solved(t, config.Spec{Source: config.Source{Problem: "romania"}, Search: config.Search{Algo: "greedy"}})
	r.Reference = New().Reference(r.Problem)
	r.Reference.Advance(math.MaxInt)
	if !strings.Contains(r.Ending(), "32 more than the cheapest, which costs 418") {
		t.Error(r.Ending())
	}
}

func TestJumpPointsGiveWholePaths(t *testing.T) {
	t.Parallel()
	for seed := range uint64(40) {
		spec := config.Spec{
			Source:  config.Source{Problem: "scatter:30x20", Diagonal: true},
			Players: config.Players{Seed: seed},
		}
		astar := solved(t, spec)
		spec.Algo = "jps"
		if jps := solved(t, spec); jps.Cost() != astar.Cost() || len(jps.Labels(jps.Goal())) != astar.Moves()+1 {
			t.Errorf("seed %d: %s\n%s", seed, jps.Ending(), astar.Ending())
		}
	}
}

func randomGraph(rng *rand.Rand) *graph.Graph {
	g := &graph.Graph{}
	for i := range 6 {
		g.States = append(g.States, graph.State{Name: string(rune('A' + i)), H: float64(rng.IntN(3) * (5 - i) / 2), Goal: i == 5})
		g.Arcs = append(g.Arcs, graph.Arc{From: i, To: (i + 1) % 6, Cost: float64(1 + rng.IntN(5))},
			graph.Arc{From: rng.IntN(6), To: rng.IntN(6), Cost: float64(rng.IntN(6))})
	}
	return g
}

func TestAuditAgreesWithFloydWarshall(t *testing.T) {
	t.Parallel()
	verdicts := map[[2]bool]int{}
	for seed := range uint64(500) {
		g := randomGraph(rand.New(rand.NewPCG(seed, 0)))
		var cost [6][6]float64
		for i := range 36 {
			cost[i/6][i%6] = 1e9 * float64(min((i/6-i%6)*(i/6-i%6), 1))
		}
		admissible, consistent := true, true
		for _, a := range g.Arcs {
			cost[a.From][a.To] = min(cost[a.From][a.To], a.Cost)
			consistent = consistent && g.States[a.From].H <= a.Cost+g.States[a.To].H
		}
		for n := range 216 {
			k, i, j := n/36, n/6%6, n%6
			cost[i][j] = min(cost[i][j], cost[i][k]+cost[k][j])
		}
		for i, s := range g.States {
			admissible = admissible && s.H <= cost[i][5]
		}
		verdicts[[2]bool{admissible, consistent}]++
		a, err := New().Audit(t.Context(), run.Problem{Graph: g}, config.Spec{}, nil)
		if o := a.Overestimate; err != nil || a.Admissible() != admissible || a.Consistent() != consistent || o != nil && o.TrueCost != cost[o.Place][5] {
			t.Fatalf("seed %d: %v, %v; want %v and %v", seed, a.Findings(), err, admissible, consistent)
		}
	}
	if len(verdicts) != 3 {
		t.Error("not every verdict came up:", verdicts)
	}
}

func TestAnAuditThatRunsOutProvesNothing(t *testing.T) {
	t.Parallel()
	p, _ := New().Open(config.Spec{Source: config.Source{Problem: "number-line:3"}})
	if a, _ := New().Audit(t.Context(), p, config.Spec{Search: config.Search{MaxNodes: 100}}, nil); a.Complete || a.Admissible() || a.Overestimate != nil {
		t.Error(a.Findings())
	}
}

func TestCheckFindsTheFirstWrongStep(t *testing.T) {
	t.Parallel()
	l := New()
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 1))
		p, spec := run.Problem{Graph: randomGraph(rng)}, config.Spec{Search: config.Search{Algo: l.General()[seed%7].Name, Course: randomCourse(rng).String()}}
		r, _ := l.Search(p, spec, search.NoHistory)
		var order []string
		for !r.Done() {
			r.Step()
			order = append(order, r.Label(r.Now().Current))
		}
		if c, err := l.Check(p, spec, strings.Join(order, ",")); !c.Correct {
			t.Fatalf("seed %d: its own order %v is marked %+v, %v", seed, order, c, err)
		}
		i, wrong := rng.IntN(len(order)), slices.Clone(order)
		wrong[i] = string('A' + (rune(order[i][0]-'A')+1+rng.Int32N(5))%6)
		if c, _ := l.Check(p, spec, strings.Join(wrong, ",")); c.FirstWrong != i+1 || c.Expected != order[i] || !strings.Contains(c.Reason, order[i]) {
			t.Fatalf("seed %d: %v for %v is marked %+v", seed, wrong, order, c)
		}
	}
}

func TestOrdersAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for problem, orders := range map[string][]string{
		"tiny-graph": {"S,p,d", "S p d", "s, P, D", "S -> p → d", "Spd", "[S; p; d].", "S-p-d"},
		"romania":    {"Arad,Rimnicu Vilcea", "arad rimnicu vilcea", `"Arad", "Rimnicu Vilcea"`},
		"lagoon":     {"2,6 2,5", "(2, 6), (2, 5)", "2,6,2,5"},
	} {
		p, _ := New().Open(config.Spec{Source: config.Source{Problem: problem}})
		want, _ := New().Check(p, config.Spec{Search: config.Search{Algo: "ucs"}}, orders[0])
		for _, typed := range orders {
			if got, err := New().Check(p, config.Spec{Search: config.Search{Algo: "ucs"}}, typed); want.FirstWrong < 2 || !reflect.DeepEqual(got, want) {
				t.Errorf("%s is marked %+v, %v", typed, got, err)
			}
		}
	}
}

func TestVersion1DemoOpens(t *testing.T) {
	t.Parallel()
	f, _ := textfile.Read("testdata/version1.demo")
	want := config.Spec{
		Scene:    "maze",
		Source:   config.Source{Problem: "a.txt", Text: "A  \n  B\n", From: "0,1", To: "2,0", Diagonal: true, MinFirst: true},
		Search:   config.Search{Algo: "astar", Heuristic: "2*manhattan", Course: "cs188,reopen=yes", Repeats: "path", Parameters: map[string]int{config.HybridSize: 3}, Race: []string{"bfs", "ucs"}, MaxNodes: 500, Depth: 9, Seconds: 1.5, Ordering: true},
		Players:  config.Players{Agent: "replan", Ghosts: new(2), GhostKind: "hunting", GhostAlgo: "bfs", KeepScared: true, Seed: 7, You: config.SecondSide},
		View:     config.View{Watch: true, Hints: true},
		Progress: config.Progress{Opened: []int{4, 0}, Step: 6},
	}
	if got, _, err := config.ParseDemo(f); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

// FuzzText sends one text through each of the lab's small parsers.
func FuzzText(f *testing.F) {
	for _, seed := range []string{"cs188,reopen=yes", "max(dx, dy)*2", "uniform-tree:3,2", "S p d", `{"searchlab_demo":1}`} {
		f.Add(seed)
	}
	l := New()
	tiny, _ := New().Open(config.Spec{Source: config.Source{Problem: "tiny-graph"}})
	maze, _ := New().Open(config.Spec{Source: config.Source{Problem: "next-door"}})
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := config.ParseCourse(text); err == nil {
			if back, _ := config.ParseCourse(c.String()); back != c {
				t.Errorf("%q is written as %q", text, c)
			}
		}
		if r, err := l.Search(maze, config.Spec{Search: config.Search{Heuristic: text, MaxNodes: 5000}}, search.KeepSteps); err == nil {
			r.Advance(math.MaxInt)
			if r.Explain(r.Steps()) == "" {
				t.Errorf("h = %q ends in silence", text)
			}
		}
		for _, p := range []run.Problem{tiny, maze} {
			if c, err := l.Check(p, config.Spec{}, text); err == nil && c.Reason == "" {
				t.Errorf("%q is marked with no reason", text)
			}
		}
		if !strings.ContainsAny(text, "0123456789") || len(text) < 12 || strings.Contains(text, "-") { // no huge mazes
			_, _ = New().Open(config.Spec{Source: config.Source{Problem: text}})
		}
		_, _, _ = config.ParseDemo(textfile.File{Text: text})
	})
}
