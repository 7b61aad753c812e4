package graph

import (
	"math"
	"slices"
	"strings"

	"searchlab/ai/search"
)

// Unit is what a cost of 1 is in a Problem. Counting in millionths makes sums
// of decimals exact, so 0.1 + 0.2 ties with 0.3 as it does on paper.
const Unit = 1e6

// A Problem is the search for a goal of a graph. A state is an index of its States.
type Problem struct {
	graph *Graph
	edges [][]namedEdge
	into  [][]search.Edge[int] // made when first asked for
}

type namedEdge struct {
	search.Edge[int]
	arc int
}

// NewProblem returns the search of a graph. The graph must have a start.
func NewProblem(g *Graph) *Problem {
	p := &Problem{graph: g, edges: make([][]namedEdge, len(g.States))}
	add := func(arc, from, to int) {
		edge := search.Edge[int]{To: to, Cost: math.Round(g.Arcs[arc].Cost * Unit)}
		p.edges[from] = append(p.edges[from], namedEdge{edge, arc})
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
	for _, e := range p.edges[s] {
		dst = append(dst, e.Edge)
	}
	return dst
}

// SortSuccessors lists each state's successors by what is written on them, without letter case.
func (p *Problem) SortSuccessors() {
	titles := make([]string, len(p.edges))
	for s := range titles {
		titles[s] = strings.ToLower(p.graph.Title(s))
	}

	byTitle := func(a, b namedEdge) int { return strings.Compare(titles[a.To], titles[b.To]) }
	for _, edges := range p.edges {
		slices.SortStableFunc(edges, byTitle)
	}
}

// Goals returns the graph's goal states.
func (p *Problem) Goals() []int { return p.graph.Goals() }

// AppendEdgesInto appends the states that have an arc to s.
func (p *Problem) AppendEdgesInto(dst []search.Edge[int], s int) []search.Edge[int] {
	if p.into == nil {
		p.into = make([][]search.Edge[int], len(p.edges))
		for from, edges := range p.edges {
			for _, e := range edges {
				p.into[e.To] = append(p.into[e.To], search.Edge[int]{To: from, Cost: e.Cost})
			}
		}
	}
	return append(dst, p.into[s]...)
}

// Estimate is the heuristic that the graph's states carry.
func (p *Problem) Estimate(s int) float64 { return math.Round(p.graph.States[s].H * Unit) }

// Action names one of a state's edges, or is "" if its arc has no name.
func (p *Problem) Action(s, edge int) string {
	if arc := p.edges[s][edge].arc; arc < len(p.graph.Actions) {
		return p.graph.Actions[arc]
	}
	return ""
}
