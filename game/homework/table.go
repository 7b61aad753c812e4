package homework

import (
	"strings"

	"searchlab/ai/search"
	"searchlab/game/transcript"
)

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
