// Package course holds what the checks of search.py and searchAgents.py share:
// a problem as CS188 poses it, and the cells and moves of its mazes.
package course

import (
	"math"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/transcript"
)

// A Problem is what a student's code is told, in a form that our engine can search too.
type Problem struct{ *transcript.Table }

// Start, IsGoal and AppendEdges make it a [search.Problem].
func (p Problem) Start() int        { return 0 }
func (p Problem) IsGoal(s int) bool { return p.States[s].Goal }

func (p Problem) AppendEdges(dst []search.Edge[int], s int) []search.Edge[int] {
	for _, e := range p.Edges(s) {
		dst = append(dst, search.Edge[int]{To: e.To, Cost: e.Cost})
	}
	return dst
}

// CS188Conventions are those of the search that the course's project asks for.
func CS188Conventions() search.Conventions {
	return search.Conventions{LastFirst: true, OldestFirst: true, NoReopen: true}
}

// An Outcome is what one of our own searches did on a problem.
type Outcome struct {
	Status   search.Status
	Expanded []int
	Path     []transcript.Edge // to a goal, if it found one
}

// Solve runs one of our searches to its end, with the h of the problem's states.
func (p Problem) Solve(strategy search.Strategy, options search.Options[int]) (o Outcome) {
	options.Heuristic = func(s int) float64 { return p.States[s].H }
	s := search.New(p, strategy, options)
	for more := true; more; {
		more = s.Step()
		if s.Counts().Expanded > len(o.Expanded) {
			o.Expanded = append(o.Expanded, s.State(s.Now().Current))
		}
	}

	o.Status = s.Status()
	if o.Status == search.Solved {
		nodes := s.PathTo(s.Goal())
		for i, node := range nodes[1:] {
			o.Path = append(o.Path, p.cheapestEdge(s.State(nodes[i]), s.State(node)))
		}
	}
	return o
}

func (p Problem) cheapestEdge(from, to int) transcript.Edge {
	best := transcript.Edge{Cost: math.Inf(1)}
	for _, e := range p.Edges(from) {
		if e.To == to && e.Cost < best.Cost {
			best = e
		}
	}
	return best
}

// Shortest is a search for the path with the fewest steps.
func (p Problem) Shortest() Outcome {
	return p.Solve(search.BFS(search.Conventions{}), search.Options[int]{})
}

// Cheapest is a search for the path with the least cost.
func (p Problem) Cheapest() Outcome {
	return p.Solve(search.UCS(search.Conventions{}), search.Options[int]{})
}

// Write puts a path from the start in words: S → A → G.
func (p Problem) Write(path []transcript.Edge) string {
	names := []string{p.States[0].Name}
	for _, e := range path {
		names = append(names, p.States[e.To].Name)
	}
	return strings.Join(names, " → ")
}

// CostOf adds up the costs of a path's steps.
func CostOf(path []transcript.Edge) (cost float64) {
	for _, e := range path {
		cost += e.Cost
	}
	return cost
}

// More answers code that has lost a state's edges. The question has them all.
func (p Problem) More(state int) transcript.Page {
	return transcript.Page{Edges: map[int][]transcript.Edge{state: p.Edges(state)}}
}

// OnwardEdges returns those that a search could follow from a state. It stops at a goal.
func (p Problem) OnwardEdges(state int) []transcript.Edge {
	if p.IsGoal(state) {
		return nil
	}
	return p.Edges(state)
}
