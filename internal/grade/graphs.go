package grade

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/graph"
	"searchlab/internal/transcript"
)

// A trial is a small graph to search. Its start is state 0, and its heuristic is consistent.
type trial struct {
	*graph.Graph
	cells bool // its states are given as (x, y), and not by name
}

// line returns a path from the start to a goal.
func line(states int) trial {
	g := &graph.Graph{States: make([]graph.State, states)}
	for i := 1; i < states; i++ {
		g.Arcs = append(g.Arcs, graph.Arc{From: i - 1, To: i, Cost: 1})
	}
	g.States[states-1].Goal = true
	return trial{Graph: g}
}

// trials returns seeded graphs that have a path, the smallest first. Low costs make ties, and mixed ones a cheaper path that is found late.
func trials(n int) []trial {
	list, rng := []trial{line(2), line(3), line(1)}, rand.New(rand.NewPCG(188, 50))
	for len(list) < n {
		states := []int{3, 4, 4, 5, 5, 5, 6, 6, 6, 7}[10*len(list)/n]
		g := &graph.Graph{States: make([]graph.State, states)}
		g.States[states-1].Goal, g.States[rng.IntN(states)].Goal = true, rng.IntN(4) == 0
		costs, both := [][]float64{{1}, {1, 2}, {1, 1, 2, 3, 5}, {1, 1, 2, 4, 7, 9}}[rng.IntN(4)], rng.IntN(3) == 0
		for range states - 1 + rng.IntN(2*states) {
			a := graph.Arc{From: rng.IntN(states), To: rng.IntN(states), Cost: costs[rng.IntN(len(costs))]}
			if a.From == 0 && g.States[a.To].Goal && rng.IntN(3) > 0 { // or most searches would end at once
				continue
			}
			if addArc(g, a); both {
				addArc(g, graph.Arc{From: a.To, To: a.From, Cost: a.Cost})
			}
		}
		for i := range g.States {
			g.States[i].H = float64(rng.IntN(12))
		}
		t := trial{g, len(list)%2 == 1}
		if t.relax(); t.table().best("bfs").solved && (!g.States[0].Goal || len(list)%50 == 0) {
			list = append(list, t)
		}
	}
	return list
}

func addArc(g *graph.Graph, a graph.Arc) {
	if a.From != a.To && !slices.ContainsFunc(g.Arcs, func(b graph.Arc) bool { return b.From == a.From && b.To == a.To }) {
		g.Arcs = append(g.Arcs, a)
	}
}

// relax lowers h until it is consistent.
func (t trial) relax() {
	for _, goal := range t.Goals() {
		t.States[goal].H = 0
	}
	for range t.States {
		for _, a := range t.Arcs {
			t.States[a.From].H = min(t.States[a.From].H, a.Cost+t.States[a.To].H)
		}
	}
}

// simpler lists the trials that are one change simpler, the largest changes first.
func (t trial) simpler() (list []trial) {
	change := func(edit func(g *graph.Graph)) {
		other := trial{t.Clone(), t.cells}
		edit(other.Graph)
		other.relax()
		list = append(list, other)
	}
	for state := 1; state < len(t.States); state++ {
		change(func(g *graph.Graph) { g.Remove(state) })
	}
	for _, merged := range t.Arcs { // its two ends become one state
		from, to := min(merged.From, merged.To), max(merged.From, merged.To)
		for _, extra := range []float64{0, merged.Cost} {
			change(func(g *graph.Graph) {
				g.Arcs, g.States[from].Goal = nil, g.States[from].Goal || g.States[to].Goal
				for _, a := range t.Arcs {
					if a.From == to {
						a.From, a.Cost = from, a.Cost+extra
					} else if a.To == to {
						a.To = from
					}
					addArc(g, a)
				}
				g.Remove(to)
			})
		}
	}
	for i, a := range t.Arcs {
		if change(func(g *graph.Graph) { g.RemoveArc(i) }); a.Cost > 1 {
			change(func(g *graph.Graph) { g.Arcs[i].Cost = 1 })
			change(func(g *graph.Graph) { g.Arcs[i].Cost-- })
		}
	}
	for i, s := range t.States {
		if s.Goal {
			change(func(g *graph.Graph) { g.States[i].Goal = false })
		} else if s.H > 0 {
			change(func(g *graph.Graph) { g.States[i].H-- })
		}
	}
	if t.cells {
		list = append(list, trial{t.Graph, false})
	}
	return list
}

// name calls the start S and the first goal G. As cells, the states are named as the course writes them.
func (t trial) name(state int) string {
	switch goals := t.Goals(); {
	case t.cells:
		return fmt.Sprintf("(%d, %d)", state%3+1, state/3+1)
	case state == 0:
		return "S"
	case t.States[state].Goal:
		return string(rune('G' + slices.Index(goals, state)))
	default:
		before, _ := slices.BinarySearch(goals, state)
		return string(rune('A' + state - 1 - before + map[bool]int{true: 1}[t.States[0].Goal]))
	}
}

// dot writes the trial as a graph file. Only a search that reads h gets one.
func (t trial) dot(informed bool) string {
	g := t.Clone()
	for i := range g.States {
		if g.States[i].Name = t.name(i); !informed {
			g.States[i].H = 0
		}
	}
	g.Lay()
	return g.DOT()
}

// A table is a trial as their code is told it, and as our engine searches it.
type table struct{ *transcript.Table }

func (t trial) table() table {
	out := &transcript.Table{List: func(state int) (edges []transcript.Edge) {
		for _, a := range t.Arcs {
			if a.From == state {
				action := t.name(state) + "->" + t.name(a.To)
				if t.cells && len(edges) < 4 { // as in a maze, where states share the names of their actions
					action = []string{"North", "South", "East", "West"}[len(edges)]
				}
				edges = append(edges, transcript.Edge{To: a.To, Action: action, Cost: a.Cost})
			}
		}
		return edges
	}}
	for i, s := range t.States {
		state := transcript.State{Name: t.name(i), Goal: s.Goal, H: s.H}
		if t.cells {
			state.At = &[2]int{i%3 + 1, i/3 + 1}
		}
		out.States = append(out.States, state)
	}
	return table{out}
}

func (t table) Start() int        { return 0 }
func (t table) IsGoal(s int) bool { return t.States[s].Goal }

func (t table) AppendEdges(dst []search.Edge[int], s int) []search.Edge[int] {
	for _, e := range t.Edges(s) {
		dst = append(dst, search.Edge[int]{To: e.To, Cost: e.Cost})
	}
	return dst
}

// A route is a path in words and numbers.
type route struct {
	solved bool
	text   string
	steps  int
	cost   float64
}

// best returns the path of fewest steps for BFS, and the cheapest for the others.
func (t table) best(algorithm string) route {
	s := t.search(algorithm, search.Options[int]{})
	if s.Status() != search.Solved {
		return route{}
	}
	var names []string
	for _, id := range s.PathTo(s.Goal()) {
		names = append(names, t.States[s.State(id)].Name)
	}
	return route{true, strings.Join(names, " → "), len(names) - 1, s.Node(s.Goal()).G}
}

func (t table) search(algorithm string, options search.Options[int]) *search.Search[int] {
	strategy := search.UCS(search.Conventions{})
	if algorithm == "bfs" {
		strategy = search.BFS(search.Conventions{})
	}
	s := search.New(t, strategy, options)
	for s.Step() {
	}
	return s
}

func (t table) route(path []transcript.Edge) route {
	r := route{solved: true, text: t.States[0].Name, steps: len(path)}
	for _, e := range path {
		r.text, r.cost = r.text+" → "+t.States[e.To].Name, r.cost+e.Cost
	}
	return r
}
