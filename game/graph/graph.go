// Package graph is state graphs drawn by hand: their search problem, their
// Graphviz files and their layout. It also has two problems that are too large to draw.
package graph

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// A Graph is states and arcs. One that is being searched must not change: edit a Clone.
type Graph struct {
	States []State
	Arcs   []Arc // a state's successors come in this order
	Start  int   // or -1
	// Map means that positions are to scale, so that h can be measured for any goal.
	Map bool
	// Labels holds what is written on a state, by its name, where that is not its name.
	Labels map[string]string
	// Actions names the arcs, by their index. It may be shorter than Arcs, and hold "".
	Actions []string
	// Notes say what was assumed in reading the graph's file.
	Notes []string
	// Heuristics are others than the H of its States.
	Heuristics []Heuristic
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

// Clone returns a copy that shares nothing. It has no Notes, since those are about the file.
func (g *Graph) Clone() *Graph {
	c := &Graph{
		States:  slices.Clone(g.States),
		Arcs:    slices.Clone(g.Arcs),
		Start:   g.Start,
		Map:     g.Map,
		Labels:  maps.Clone(g.Labels),
		Actions: slices.Clone(g.Actions),
	}
	for _, h := range g.Heuristics {
		c.Heuristics = append(c.Heuristics, Heuristic{h.Name, slices.Clone(h.H)})
	}
	return c
}

// Title returns what is written on a state: its label, or else its name.
func (g *Graph) Title(state int) string {
	name := g.States[state].Name
	return cmp.Or(g.Labels[name], name)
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
	if g.Map && len(goals) > 0 {
		g.measureH(goals)
	}
}

// measureH sets h to the straight line to the nearest goal, shrunk until no road is shorter than it.
// Such an h is consistent.
func (g *Graph) measureH(goals []int) {
	distance := func(a, b int) float64 {
		return math.Hypot(g.States[a].X-g.States[b].X, g.States[a].Y-g.States[b].Y)
	}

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
	for i, h := range g.Heuristics {
		g.Heuristics[i].H = slices.Delete(h.H, min(state, len(h.H)), min(state+1, len(h.H)))
	}

	for i, a := range slices.Backward(g.Arcs) {
		if a.From == state || a.To == state {
			g.RemoveArc(i)
		}
	}
	for i, a := range g.Arcs {
		g.Arcs[i].From, g.Arcs[i].To = renumber(a.From), renumber(a.To)
	}

	if g.Start == state {
		g.Start = -1
	}
	g.Start = renumber(g.Start)
}

// RemoveArc deletes an arc and its name.
func (g *Graph) RemoveArc(arc int) {
	g.Arcs = slices.Delete(g.Arcs, arc, arc+1)
	if arc < len(g.Actions) {
		g.Actions = slices.Delete(g.Actions, arc, arc+1)
	}
}
