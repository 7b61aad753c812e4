package oldreaders

import (
	"cmp"
	"slices"

	"searchlab/game/graph"
	"searchlab/game/run"
)

// A builder makes a graph from arcs between names, within the limits.
type builder struct {
	file  File
	graph *graph.Graph
	index map[string]int
}

func newBuilder(f File) *builder {
	return &builder{file: f, graph: &graph.Graph{Start: -1}, index: map[string]int{}}
}

func (b *builder) state(name string) int {
	i, known := b.index[name]
	if !known {
		i = len(b.index)
		b.index[name] = i
		b.graph.States = append(b.graph.States, graph.State{Name: name, Goal: name == "G"})
		if name == "S" {
			b.graph.Start = i
		}
	}
	return i
}

func (b *builder) arc(from, to string, cost float64) error {
	b.graph.Arcs = append(b.graph.Arcs, graph.Arc{From: b.state(from), To: b.state(to), Cost: cost})
	return b.withinLimits()
}

func (b *builder) withinLimits() error {
	return graph.OverLimit(b.file.File, len(b.graph.States), len(b.graph.Arcs))
}

// finish settles which way the arcs go. ways is what the file itself says: one, two or nothing.
func (b *builder) finish(ways string) (run.Problem, error) {
	g := b.graph
	listed := make(map[[2]int]int, len(g.Arcs))
	for i, a := range g.Arcs {
		listed[[2]int{a.From, a.To}] = i + 1
	}
	back := func(a graph.Arc) int { return listed[[2]int{a.To, a.From}] - 1 } // the arc the other way, or -1

	isListedBothWays := func(a graph.Arc) bool { return a.From != a.To && back(a) >= 0 }
	if ways == "" && slices.ContainsFunc(g.Arcs, isListedBothWays) {
		ways = "one"
	}
	ways = cmp.Or(b.file.Ways, ways)
	if ways == "" {
		return run.Problem{}, errWhichWay
	}

	var joined []graph.Arc // with each pair of equal arcs as one, which is easier on the eye
	for i, a := range g.Arcs {
		g.Arcs[i].Both = ways == "two" && back(a) < 0
		if j := back(a); j < 0 || j == i || g.Arcs[j].Cost != a.Cost {
			joined = append(joined, g.Arcs[i])
		} else if j > i {
			a.Both = true
			joined = append(joined, a)
		}
	}
	if sameSuccessors(g, joined) {
		g.Arcs = joined
	}

	g.Lay()
	return run.Problem{Graph: g}, b.withinLimits()
}

// sameSuccessors reports whether other arcs would give every state the same successors, in the same order.
func sameSuccessors(g *graph.Graph, arcs []graph.Arc) bool {
	p, q := graph.NewProblem(g), graph.NewProblem(&graph.Graph{States: g.States, Arcs: arcs})
	for s := range g.States {
		if !slices.Equal(p.AppendEdges(nil, s), q.AppendEdges(nil, s)) {
			return false
		}
	}
	return true
}
