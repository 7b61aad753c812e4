package lab

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/run"
)

func randomQuestion(rng *rand.Rand) *graph.Graph {
	g := &graph.Graph{}
	names := []string{"a", "A", "B", "b2", "c", "D", "e", "F", "Ab", "h"}
	for _, i := range rng.Perm(len(names))[:3+rng.IntN(7)] {
		g.States = append(g.States, graph.State{Name: names[i], H: float64(rng.IntN(3))})
	}
	g.States[len(g.States)-1].Goal = true
	for range 3 * len(g.States) {
		g.Arcs = append(g.Arcs, graph.Arc{From: rng.IntN(len(g.States)), To: rng.IntN(len(g.States)), Cost: float64(rng.IntN(3))})
	}
	return g
}

// asOnPaper pushes every successor, and skips a closed state when it comes off.
func asOnPaper(g *graph.Graph, algo, ties string) (order, path []string) {
	type plan struct {
		names []string
		state int
		g     float64
	}
	f := func(p plan) float64 {
		return map[string]float64{"ucs": p.g, "greedy": g.States[p.state].H, "astar": p.g + g.States[p.state].H}[algo]
	}
	key := func(p plan) string {
		return strings.ToLower(map[string]string{"path": strings.Join(p.names, " "), "alphabetical": g.States[p.state].Name}[ties])
	}
	for waiting := []plan{{names: []string{g.States[0].Name}}}; len(waiting) > 0; {
		best := 0
		for i, p := range waiting {
			if f(p) < f(waiting[best]) || f(p) == f(waiting[best]) && key(p) < key(waiting[best]) {
				best = i
			}
		}
		p := waiting[best]
		if waiting = slices.Delete(waiting, best, best+1); slices.Contains(order, g.States[p.state].Name) {
			continue
		}
		if order = append(order, g.States[p.state].Name); g.States[p.state].Goal {
			return order, p.names
		}
		for _, a := range g.Arcs {
			if a.From == p.state {
				waiting = append(waiting, plan{append(slices.Clone(p.names), g.States[a.To].Name), a.To, p.g + a.Cost})
			}
		}
	}
	return order, nil
}

func orderOf(t *testing.T, p run.Problem, spec config.Spec) (r *run.Run, order []string) {
	r, err := New().Search(p, spec, search.KeepDropped)
	if err != nil {
		t.Fatal(err)
	}
	for !r.Done() {
		before := r.Now()
		next := before.Next(1)
		if r.Step(); spec.Algo != "ids" && next[0] != r.Now().Current {
			t.Fatalf("%+v: the frontier is listed out of order after %v", spec, order)
		}
		order = append(order, r.Label(r.Now().Current))
	}
	return r, order
}

func TestTiesByNameGiveTheTraceOnPaper(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 3000 {
		g, algo, ties := randomQuestion(rng), []string{"ucs", "greedy", "astar"}[i%3], []string{"alphabetical", "path"}[i%2]
		r, order := orderOf(t, run.Problem{Graph: g}, config.Spec{Search: config.Search{Algo: algo, Course: "reopen=no,ties=" + ties}})
		if want, path := asOnPaper(g, algo, ties); !slices.Equal(order, want) || !slices.Equal(r.Labels(r.Goal()), path) {
			t.Fatalf("%s, ties=%s: %v by %v, want %v by %v\n%s", algo, ties, order, r.Labels(r.Goal()), want, path, g.DOT())
		}
	}
}

func TestCheckFindsTheSettingsOfAnyOrder(t *testing.T) {
	t.Parallel()
	rng, mended := rand.New(rand.NewPCG(2, 0)), 0
	maze, _ := New().Open(config.Spec{Source: config.Source{Problem: "scatter:7x7"}})
	for i := range 150 {
		scheme := randomCourse(rng)
		if back, err := config.ParseCourse(scheme.String()); back != scheme {
			t.Fatalf("%s is read back as %s, %v", scheme, back, err)
		}
		p, algo := []run.Problem{maze, {Graph: randomQuestion(rng)}}[min(i%4, 1)], []string{"dfs", "bfs", "ucs", "greedy", "astar"}[i%5]
		_, order := orderOf(t, p, config.Spec{Search: config.Search{Algo: algo, Course: scheme.String()}})
		c, err := New().Check(p, config.Spec{Search: config.Search{Algo: algo}}, strings.Join(order, "; "))
		if !c.Correct && c.RightSettings != nil {
			mended++
			c, err = New().Check(p, config.Spec{Search: config.Search{Algo: algo, Course: c.RightSettings.Course, Repeats: c.RightSettings.Repeats}}, strings.Join(order, "; "))
		}
		if !c.Correct {
			t.Fatalf("%s under %s: %+v, %v", algo, scheme, c, err)
		}
	}
	if mended < 40 {
		t.Errorf("only %d orders needed other settings", mended)
	}
}

func TestGridMovesComeInAnyOrder(t *testing.T) {
	p, _ := New().Open(config.Spec{Source: config.Source{Problem: "a.txt", Text: "#####\n#  B#\n# A #\n#   #\n#####"}})
	if _, order := orderOf(t, p, config.Spec{Search: config.Search{Algo: "bfs", Course: "successors=wsen"}}); fmt.Sprint(order[:5]) != "[2,2 1,2 2,3 3,2 2,1]" {
		t.Error(order)
	}
}

func TestAProblemSearchesTheSameAsAGraph(t *testing.T) {
	t.Parallel()
	for name, heuristic := range map[string]string{"crumbs": "mst", "errands": "mst", "lagoon": "manhattan", "puzzle:8,5,3,2,0,7,4,1,6": "conflict"} {
		p, _ := New().Open(config.Spec{Source: config.Source{Problem: name}})
		pictured, err := New().AsGraph(p)
		if err != nil {
			t.Fatal(err)
		}
		a, _ := orderOf(t, p, config.Spec{Search: config.Search{Course: "cs50"}})
		b, _ := orderOf(t, pictured, config.Spec{Search: config.Search{Course: "cs50"}})
		if a.Counts() != b.Counts() || b.Heuristic.Name != heuristic || !slices.Equal(a.Actions(a.Goal()), b.Actions(b.Goal())) {
			t.Errorf("%s: %+v, but as a graph %+v by %s", name, a.Counts(), b.Counts(), b.Heuristic.Name)
		}
	}
}

func TestBidirectionalSearchAgreesWithUCS(t *testing.T) {
	t.Parallel()
	specs := []config.Spec{{Source: config.Source{Problem: "pancakes:5,2,4,1,3"}}, {Source: config.Source{Problem: "hanoi:5"}}, {Source: config.Source{Problem: "river:5,3"}}, {Source: config.Source{Problem: "number-line:-9"}}, {Source: config.Source{Problem: "uniform-tree:3,4"}}}
	for seed := range uint64(20) {
		specs = append(specs, config.Spec{
			Source:  config.Source{Problem: "lakes:15x11", Diagonal: seed%2 == 0},
			Players: config.Players{Seed: seed},
		})
	}
	for _, spec := range specs {
		p, _ := New().Open(spec)
		want, _ := orderOf(t, p, config.Spec{Search: config.Search{Algo: "ucs"}})
		for _, algo := range []string{"bidirectional", "dstar"} {
			if algo == "dstar" && p.Maze == nil {
				continue
			}
			if got, _ := orderOf(t, p, config.Spec{Search: config.Search{Algo: algo}}); !got.Optimal() || got.Cost() != want.Cost() || len(got.Actions(got.Goal())) != got.Moves() {
				t.Errorf("%s on %+v: %s, but UCS pays %v", algo, spec, got.Ending(), want.Cost())
			}
		}
	}
	for _, name := range []string{"jugs:4,3,2", "errands"} {
		p, _ := New().Open(config.Spec{Source: config.Source{Problem: name}})
		if _, err := New().Search(p, config.Spec{Search: config.Search{Algo: "bidirectional"}}, search.NoHistory); err == nil || !strings.Contains(err.Error(), "backwards") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func randomCourse(rng *rand.Rand) (course config.Course) {
	for _, c := range config.Conventions() {
		course = course.With(c.Name, c.Values[rng.IntN(len(c.Values))])
	}
	return course
}
