package homework

import (
	"math"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/transcript"
)

// A problem is what a student's code is told, in a form that our engine can search too.
type problem struct{ *transcript.Table }

func (t problem) Start() int        { return 0 }
func (t problem) IsGoal(s int) bool { return t.States[s].Goal }

func (t problem) AppendEdges(dst []search.Edge[int], s int) []search.Edge[int] {
	for _, e := range t.Edges(s) {
		dst = append(dst, search.Edge[int]{To: e.To, Cost: e.Cost})
	}
	return dst
}

// cs188Conventions are those of the search that the course's project asks for.
func cs188Conventions() search.Conventions {
	return search.Conventions{LastFirst: true, OldestFirst: true, NoReopen: true}
}

// An outcome is what one of our own searches did on a problem.
type outcome struct {
	status   search.Status
	expanded []int
	path     []transcript.Edge // to a goal, if it found one
}

// solve runs one of our searches to its end, with the h of the problem's states.
func (t problem) solve(strategy search.Strategy, options search.Options[int]) (o outcome) {
	options.Heuristic = func(s int) float64 { return t.States[s].H }
	s := search.New(t, strategy, options)
	for more := true; more; {
		more = s.Step()
		if s.Counts().Expanded > len(o.expanded) {
			o.expanded = append(o.expanded, s.State(s.Now().Current))
		}
	}

	o.status = s.Status()
	if o.status == search.Solved {
		nodes := s.PathTo(s.Goal())
		for i, node := range nodes[1:] {
			o.path = append(o.path, t.cheapestEdge(s.State(nodes[i]), s.State(node)))
		}
	}
	return o
}

func (t problem) cheapestEdge(from, to int) transcript.Edge {
	best := transcript.Edge{Cost: math.Inf(1)}
	for _, e := range t.Edges(from) {
		if e.To == to && e.Cost < best.Cost {
			best = e
		}
	}
	return best
}

func (t problem) shortest() outcome {
	return t.solve(search.BFS(search.Conventions{}), search.Options[int]{})
}

func (t problem) cheapest() outcome {
	return t.solve(search.UCS(search.Conventions{}), search.Options[int]{})
}

// write puts a path from the start in words: S → A → G.
func (t problem) write(path []transcript.Edge) string {
	names := []string{t.States[0].Name}
	for _, e := range path {
		names = append(names, t.States[e.To].Name)
	}
	return strings.Join(names, " → ")
}

func costOf(path []transcript.Edge) (cost float64) {
	for _, e := range path {
		cost += e.Cost
	}
	return cost
}
