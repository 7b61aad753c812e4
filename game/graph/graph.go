// Package graph is state graphs drawn by hand: their search problem, their
// Graphviz files and their layout. It also has two problems that are too large to draw.
package graph

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/search"
)

// maxStates is the most states a graph may have.
const maxStates = 100_000

// A Graph is states and arcs. One that is being searched must not change: edit a Clone.
type Graph struct {
	States []State
	Arcs   []Arc // a state's successors come in this order
	Start  int   // or -1
	// Map means that positions are to scale, so that h can be measured for any goal.
	Map bool
	// Labels holds what is written on a state, by its name, where that is not its name.
	Labels map[string]string
	// Notes say what was assumed in reading the graph's file.
	Notes []string
}

// A State is a vertex.
type State struct {
	Name string
	H    float64
	X, Y float64 // y is downwards
	Goal bool
}

// An Arc is an action from one state to another, and if Both, one back.
type Arc struct {
	From, To int
	Cost     float64
	Both     bool
}

// Clone returns a copy that shares nothing.
func (g *Graph) Clone() *Graph {
	return &Graph{slices.Clone(g.States), slices.Clone(g.Arcs), g.Start, g.Map, maps.Clone(g.Labels), nil}
}

// Title returns what is written on a state: its label, or else its name.
func (g *Graph) Title(state int) string {
	name := g.States[state].Name
	return cmp.Or(g.Labels[name], name)
}

// Find returns the state with a name, or else with a label, in any letter case if only one fits.
func (g *Graph) Find(name string) (int, error) {
	if state := g.Finder()(name); state >= 0 {
		return state, nil
	}
	var titles, alike []string
	for i, s := range g.States {
		if strings.EqualFold(g.Title(i), name) && len(alike) < 40 {
			alike = append(alike, s.Name)
		}
		if i < 40 {
			titles = append(titles, g.Title(i))
		}
	}
	if len(alike) > 1 {
		return -1, fmt.Errorf("more than one node is called %q: choose from %s", name, strings.Join(alike, ", "))
	} else if len(titles) < len(g.States) {
		titles = append(titles, "and others")
	}
	return -1, fmt.Errorf("there is no node %q: choose from %s", name, strings.Join(titles, ", "))
}

// Finder returns Find for many names. It gives -1 for an error.
func (g *Graph) Finder() func(name string) int {
	type spelling struct {
		kind int
		text string
	}
	spellings := func(name, title string) [4]spelling {
		return [4]spelling{{0, name}, {1, title}, {2, strings.ToLower(name)}, {3, strings.ToLower(title)}}
	}
	index := make(map[spelling]int, 4*len(g.States))
	for i, s := range g.States {
		for _, key := range spellings(s.Name, g.Title(i)) {
			if _, shared := index[key]; shared {
				index[key] = -1
			} else {
				index[key] = i
			}
		}
	}
	return func(name string) int {
		for _, key := range spellings(name, name) {
			if state, ok := index[key]; ok {
				return state
			}
		}
		return -1
	}
}

// Goals returns the goal states.
func (g *Graph) Goals() (goals []int) {
	for i, s := range g.States {
		if s.Goal {
			goals = append(goals, i)
		}
	}
	return goals
}

// SetGoals makes exactly these states goals. If that changes a Map, h is measured anew.
func (g *Graph) SetGoals(goals ...int) {
	if slices.Equal(goals, g.Goals()) {
		return
	}
	for i := range g.States {
		g.States[i].Goal = slices.Contains(goals, i)
	}
	if !g.Map || len(goals) == 0 {
		return
	}
	// The straight line, shrunk until no road is shorter than it, is consistent.
	distance := func(a, b int) float64 { return math.Hypot(g.States[a].X-g.States[b].X, g.States[a].Y-g.States[b].Y) }
	scale := 1.0
	for _, a := range g.Arcs {
		if d := distance(a.From, a.To); d > 0 {
			scale = min(scale, a.Cost/d)
		}
	}
	for i := range g.States {
		nearest := math.Inf(1)
		for _, goal := range goals {
			nearest = min(nearest, distance(i, goal))
		}
		g.States[i].H = math.Floor(nearest * scale)
	}
}

// Remove deletes a state and its arcs.
func (g *Graph) Remove(state int) {
	renumber := func(i int) int {
		if i > state {
			return i - 1
		}
		return i
	}
	delete(g.Labels, g.States[state].Name)
	g.States = slices.Delete(g.States, state, state+1)
	g.Arcs = slices.DeleteFunc(g.Arcs, func(a Arc) bool { return a.From == state || a.To == state })
	for i, a := range g.Arcs {
		g.Arcs[i].From, g.Arcs[i].To = renumber(a.From), renumber(a.To)
	}
	if g.Start == state {
		g.Start = -1
	}
	g.Start = renumber(g.Start)
}

// ParseAmount reads a cost or an estimate. what says which, for the error.
func ParseAmount(text, what string) (float64, error) {
	x, err := strconv.ParseFloat(strings.TrimSpace(strings.Replace(text, "−", "-", 1)), 64)
	switch {
	case err != nil || math.IsNaN(x):
		return 0, fmt.Errorf("%s is %q, not a number such as 2 or 1.5", what, text)
	case x < 0:
		return 0, fmt.Errorf("%s is negative (%s); these searches need 0 or more", what, text)
	case x > 1e9:
		return 0, fmt.Errorf("%s is %s, over the limit of 1,000,000,000", what, text)
	}
	return x, nil
}

// Unit is what a cost of 1 is in a Problem. Counting in millionths makes sums
// of decimals exact, so 0.1 + 0.2 ties with 0.3 as it does on paper.
const Unit = 1e6

// A Problem is the search for a goal of a graph. A state is an index of its States.
type Problem struct {
	graph *Graph
	edges [][]search.Edge[int]
}

// NewProblem poses it. The graph must have a start.
func NewProblem(g *Graph) *Problem {
	p := &Problem{g, make([][]search.Edge[int], len(g.States))}
	for _, a := range g.Arcs {
		cost := math.Round(a.Cost * Unit)
		p.edges[a.From] = append(p.edges[a.From], search.Edge[int]{To: a.To, Cost: cost})
		if a.Both && a.To != a.From {
			p.edges[a.To] = append(p.edges[a.To], search.Edge[int]{To: a.From, Cost: cost})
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
