package graph

import (
	"math"

	"searchlab/ai/search"
)

// Unit is what a cost of 1 is in a Problem. Counting in millionths makes sums
// of decimals exact, so 0.1 + 0.2 ties with 0.3 as it does on paper.
const Unit = 1e6

// A Problem is the search for a goal of a graph. A state is an index of its States.
type Problem struct {
	graph *Graph
	edges [][]search.Edge[int]
	names map[[2]int]string // by state and edge
}

// NewProblem poses it. The graph must have a start.
func NewProblem(g *Graph) *Problem {
	p := &Problem{g, make([][]search.Edge[int], len(g.States)), map[[2]int]string{}}
	add := func(arc, from, to int) {
		if arc < len(g.Actions) && g.Actions[arc] != "" {
			p.names[[2]int{from, len(p.edges[from])}] = g.Actions[arc]
		}
		p.edges[from] = append(p.edges[from], search.Edge[int]{To: to, Cost: math.Round(g.Arcs[arc].Cost * Unit)})
	}
	for i, a := range g.Arcs {
		add(i, a.From, a.To)
		if a.Both && a.To != a.From {
			add(i, a.To, a.From)
		}
	}
	return p
}

func (p *Problem) Start() int        { return p.graph.Start }
func (p *Problem) IsGoal(s int) bool { return p.graph.States[s].Goal }
func (p *Problem) NumStates() int    { return len(p.edges) }
func (p *Problem) Index(s int) int   { return s }

func (p *Problem) AppendEdges(dst []search.Edge[int], s int) []search.Edge[int] {
	return append(dst, p.edges[s]...)
}

// Estimate is the heuristic that the graph's states carry.
func (p *Problem) Estimate(s int) float64 { return math.Round(p.graph.States[s].H * Unit) }

// Action names one of a state's edges, or is "" if its arc has no name.
func (p *Problem) Action(s, edge int) string { return p.names[[2]int{s, edge}] }
