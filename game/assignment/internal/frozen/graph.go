package frozen

import (
	"cmp"
	"math"
	"slices"
)

// A Graph is a search problem whose numbers are whole, so that its ties are exact.
type Graph struct {
	States []State
	Arcs   []Arc // a state's successors come in this order
	Start  int
}

// A State is a vertex. Alphabetical order is the order of the bytes of the names.
type State struct {
	Name string
	H    int64
	Goal bool
	X, Y int
}

// An Arc leads one way.
type Arc struct {
	From, To int
	Cost     int64
}

// NoPath is the true cost of a state that cannot reach a goal.
const NoPath = math.MaxInt64

// SortArcs puts each state's successors in alphabetical order.
func (g Graph) SortArcs() {
	slices.SortStableFunc(g.Arcs, func(a, b Arc) int {
		return cmp.Compare(g.States[a.To].Name, g.States[b.To].Name)
	})
}

// TrueCosts returns the cost of the cheapest path from each state to a goal.
func (g Graph) TrueCosts() []int64 {
	costs := make([]int64, len(g.States))
	for i, state := range g.States {
		if !state.Goal {
			costs[i] = NoPath
		}
	}

	for changed := true; changed; {
		changed = false
		for _, arc := range g.Arcs {
			if costs[arc.To] != NoPath && arc.Cost+costs[arc.To] < costs[arc.From] {
				costs[arc.From] = arc.Cost + costs[arc.To]
				changed = true
			}
		}
	}
	return costs
}

// Reached says of each state whether a search can come to it. No search goes on past a goal.
func (g Graph) Reached() []bool {
	reached := make([]bool, len(g.States))
	reached[g.Start] = true
	for changed := true; changed; {
		changed = false
		for _, arc := range g.Arcs {
			if reached[arc.From] && !reached[arc.To] && !g.States[arc.From].Goal {
				reached[arc.To] = true
				changed = true
			}
		}
	}
	return reached
}

// Overestimates lists the states whose h is more than their true cost. An admissible h has none.
func (g Graph) Overestimates() (states []int) {
	for state, cost := range g.TrueCosts() {
		if g.States[state].H > cost {
			states = append(states, state)
		}
	}
	return states
}

// SteepArcs lists the arcs along which h drops by more than the cost. A consistent h has none.
func (g Graph) SteepArcs() (arcs []Arc) {
	for _, arc := range g.Arcs {
		if g.States[arc.From].H-g.States[arc.To].H > arc.Cost {
			arcs = append(arcs, arc)
		}
	}
	return arcs
}
