// Package worksheet makes seeded exercises, and writes them and their key as HTML.
package worksheet

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/match"
	"searchlab/game/run"
	"searchlab/game/words"
)

// Options say what goes on a sheet.
type Options struct {
	Seed                      uint64
	Course                    string
	Graphs, Heuristics, Trees int
	Chance                    int  // trees with chance nodes
	Ties                      bool // allow ties, and searches that agree
}

// A Sheet is the exercises and their answers.
type Sheet struct {
	Seed       uint64      `json:"seed"`
	Course     string      `json:"course"`
	Graphs     []Searching `json:"graphs"`
	Heuristics []Judging   `json:"heuristics"`
	Trees      []Pruning   `json:"trees"`
	Chance     []Pruning   `json:"chance"`
}

// Searching is a graph to search in five ways.
type Searching struct {
	DOT    string  `json:"dot"`
	Traces []Trace `json:"traces"`
	graph  *graph.Graph
}

// A Trace is the answer for one search.
type Trace struct {
	Algo      string   `json:"algo"`
	Title     string   `json:"-"`
	Order     []string `json:"order"`
	Frontiers []string `json:"-"` // after each step
	Path      []string `json:"path"`
	Cost      float64  `json:"cost"`
}

// Judging is a heuristic to judge.
type Judging struct {
	DOT        string    `json:"dot"`
	Admissible bool      `json:"admissible"`
	Consistent bool      `json:"consistent"`
	Findings   [2]string `json:"-"`
	TrueCosts  string    `json:"-"`
	graph      *graph.Graph
}

// Pruning is a game tree to prune.
type Pruning struct {
	Tree    string    `json:"tree"`
	Value   float64   `json:"value"`
	Move    int       `json:"move"`
	Skipped []float64 `json:"skipped"`
	story   match.TreeStory
}

type maker struct {
	Options
	lab  *lab.Lab
	rng  *rand.Rand
	size int // of its graphs: -1, 0 or 1
}

// RandomSeed returns a seed of 15 digits: too many to guess, and few enough for JSON to hold exactly.
func RandomSeed() uint64 {
	const least = 100_000_000_000_000
	return least + rand.Uint64N(9*least)
}

// New makes a sheet. The same options give the same one.
func New(l *lab.Lab, o Options) (Sheet, error) {
	const most = 20
	course, err := config.ParseCourse(o.Course)
	if min(o.Graphs, o.Heuristics, o.Trees, o.Chance) < 0 ||
		max(o.Graphs, o.Heuristics, o.Trees, o.Chance) > most || o.Graphs+o.Heuristics+o.Trees+o.Chance == 0 {
		err = fmt.Errorf("a worksheet holds from 0 to %d exercises of each kind, and at least one in all", most)
	}
	if err != nil {
		return Sheet{}, err
	}
	o.Ties = o.Ties || course.Ties != search.ByAge // such a course teaches how to break them
	m := maker{Options: o, lab: l, rng: rand.New(rand.NewPCG(o.Seed, 0x5ee7))}
	return Sheet{Seed: o.Seed, Course: course.String(),
		Graphs: several(o.Graphs, m.searching), Heuristics: several(o.Heuristics, m.judging),
		Trees: several(o.Trees, m.pruning), Chance: several(o.Chance, m.gambling)}, nil
}

// retry makes the ith exercise of a kind, again and again until it is a good one.
func retry[T any](i int, attempt func(i int) (T, bool)) T {
	for {
		if exercise, good := attempt(i); good {
			return exercise
		}
	}
}

func several[T any](n int, attempt func(i int) (T, bool)) []T {
	list := make([]T, n)
	for i := range list {
		list[i] = retry(i, attempt)
	}
	return list
}

// randomGraph draws on a fixed plan in which no arcs cross. It returns each state's true cost to the goal.
func (m maker) randomGraph() (g *graph.Graph, trueCost []float64, ok bool) {
	places, arcs := m.plan()
	g = &graph.Graph{}
	letters := m.rng.Perm(len(places) - 2)
	for i, at := range places {
		s := graph.State{Name: "S", X: at[0], Y: at[1], Goal: i == len(places)-1}
		if s.Goal {
			s.Name = "G"
		} else if i > 0 {
			s.Name = string("ABCDEFHJ"[letters[i-1]])
		}
		g.States = append(g.States, s)
	}
	for _, ends := range arcs {
		if m.rng.IntN(7) > 0 {
			g.Arcs = append(g.Arcs, graph.Arc{From: ends[0], To: ends[1], Cost: float64(1 + m.rng.IntN(9))})
		}
	}
	// Every arc leads to a later state, so one pass backwards finds the true costs.
	trueCost = append(slices.Repeat([]float64{1e9}, len(places)-1), 0)
	entered := map[int]bool{0: true}
	for _, a := range slices.SortedFunc(slices.Values(g.Arcs), func(a, b graph.Arc) int { return b.From - a.From }) {
		trueCost[a.From], entered[a.To] = min(trueCost[a.From], a.Cost+trueCost[a.To]), true
	}
	for i := range g.States {
		g.States[i].H = float64(int(trueCost[i] * (0.5 + 0.55*m.rng.Float64())))
	}
	slices.SortFunc(g.Arcs, func(a, b graph.Arc) int { return cmp.Compare(g.States[a.To].Name, g.States[b.To].Name) })
	return g, trueCost, slices.Max(trueCost) < 1e9 && len(entered) == len(places)
}

func (m maker) plan() (places [][2]float64, arcs [][2]int) {
	places = [][2]float64{{0, 0}, {110, -80}, {110, 80}, {220, 0}, {330, -80}, {330, 80}, {440, 0}, {550, -80}, {550, 80}, {660, 0}}
	arcs = [][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 3}, {2, 3}, {1, 4}, {2, 5}, {3, 4}, {3, 5}, {4, 5}, {4, 6}, {5, 6}}
	switch m.size {
	case -1:
		return append(places[:4], [2]float64{330, 0}), [][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 3}, {2, 3}, {1, 4}, {3, 4}}
	case 1:
		return places, append(arcs, [][2]int{{4, 7}, {5, 8}, {6, 7}, {6, 8}, {7, 9}, {8, 9}}...)
	}
	return places[:7], arcs
}

func (m maker) audit(g *graph.Graph) run.Audit {
	a, _ := m.lab.Audit(context.Background(), run.Problem{Graph: g}, config.Spec{}, nil) // the graph has a start and a goal
	return a
}

func (m maker) searching(int) (Searching, bool) {
	g, _, ok := m.randomGraph()
	if !ok || !m.audit(g).Consistent() {
		return Searching{}, false
	}
	e := Searching{graph: g}
	for _, algo := range []string{"astar", "greedy", "ucs", "bfs", "dfs"} {
		t, tied := m.trace(g, algo)
		if !m.Ties && (tied || slices.ContainsFunc(e.Traces, func(other Trace) bool { return slices.Equal(other.Order, t.Order) })) {
			return e, false
		}
		e.Traces = slices.Insert(e.Traces, 0, t)
	}
	e.DOT = g.DOT()
	return e, true
}

func (m maker) trace(g *graph.Graph, name string) (t Trace, tied bool) {
	r, _ := m.lab.Search(run.Problem{Graph: g}, config.Spec{Search: config.Search{Algo: name, Course: m.Course}}, search.KeepDropped) // New has checked the course
	r.Advance(1000)
	t = Trace{Algo: name, Title: r.Algorithm.Title, Path: r.Labels(r.Goal()), Cost: r.Cost()}
	for step := 1; step <= r.Steps(); step++ {
		f := r.At(step)
		waiting := f.Next(len(g.States))
		var entries []string
		for _, id := range waiting {
			entries = append(entries, strings.TrimSpace(r.Label(id)+" "+priority(r, id)))
		}
		t.Order, t.Frontiers = append(t.Order, r.Label(f.Current)), append(t.Frontiers, strings.Join(entries, ", "))
		if step < r.Steps() && len(waiting) > 1 {
			first, second := priority(r, waiting[0]), priority(r, waiting[1])
			tied = tied || first != "" && first == second
		}
	}
	// Two paths of one cost to a state are a tie as well.
	costs := map[string]bool{}
	for id := range search.NodeID(r.Len()) {
		reached := r.Label(id) + " " + priority(r, id)
		tied = tied || costs[reached] && r.Algorithm.Promise >= algo.AlwaysOptimal
		costs[reached] = true
	}
	return t, tied
}

// priority writes the number that orders a node in the frontier, or "" for a stack or a queue.
func priority(r *run.Run, id search.NodeID) string {
	if p, ok := r.Algorithm.Order.Priority(r.Node(id)); ok {
		return words.Number(p)
	}
	return ""
}

// judging goes round the three verdicts, from one that the seed picks.
func (m maker) judging(i int) (Judging, bool) {
	g, trueCost, ok := m.randomGraph()
	if !ok {
		return Judging{}, false
	}
	const consistent, inadmissible = 0, 2 // and 1 is admissible but not consistent
	verdict := (m.Seed*2654435761>>7 + uint64(i)) % 3
	state := m.rng.IntN(len(g.States) - 1)
	if verdict == inadmissible {
		g.States[state].H = trueCost[state] + float64(1+m.rng.IntN(2))
	}
	a := m.audit(g)
	var costs []string
	for i, s := range g.States {
		costs = append(costs, s.Name+" "+words.Number(trueCost[i]))
	}
	slices.Sort(costs)
	return Judging{g.DOT(), a.Admissible(), a.Consistent(), a.Findings(), strings.Join(costs, ", "), g},
		a.Admissible() == (verdict != inadmissible) && a.Consistent() == (verdict == consistent)
}

func (m maker) pruning(i int) (Pruning, bool) {
	shape := [][2]int{{3, 2}, {2, 3}, {2, 4}}[i%3]
	root := gametree.Random(shape[0], shape[1], m.rng)
	story, d, _ := match.SearchTree(root, config.Spec{Search: config.Search{Course: m.Course}})
	skipped := match.Skipped(story)
	return Pruning{root.String(), d.Value, d.Action, skipped, story}, len(skipped) >= 2
}

// gambling makes a choice among gambles, whose values are easy to work out and all different.
func (m maker) gambling(int) (Pruning, bool) {
	root, values := gametree.Random(2, 3, m.rng), map[float64]bool{}
	root.Children = append(root.Children, gametree.Random(2, 2, m.rng))
	for _, gamble := range root.Children {
		gamble.Kind, gamble.Odds = gametree.Chance, [][]string{{"1/2", "1/2"}, {"1/4", "3/4"}, {"0.8", "0.2"}, {"0.4", "0.6"}}[m.rng.IntN(4)]
	}
	story, d, _ := match.SearchTree(root, config.Spec{Search: config.Search{Algo: "minimax"}})
	for _, id := range story.Nodes[0].Children {
		e, _ := story.At(id, len(story.Events))
		values[e.Value] = true
	}
	return Pruning{root.String(), d.Value, d.Action, match.Skipped(story), story}, len(values) == len(root.Children)
}
