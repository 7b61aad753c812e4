package homework

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"searchlab/game/graph"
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
	for len(list) < n-1 {
		states := []int{3, 4, 4, 5, 5, 5, 6, 6, 6, 7}[10*len(list)/n]
		g := &graph.Graph{States: make([]graph.State, states)}
		g.States[states-1].Goal, g.States[rng.IntN(states)].Goal = true, rng.IntN(4) == 0
		costs, both := [][]float64{{1}, {1, 2}, {1, 1, 2, 3, 5}, {1, 1, 2, 4, 7, 9}, {1, 1.5, 2.5, 0.5}}[rng.IntN(5)], rng.IntN(3) == 0
		for range states - 1 + rng.IntN(2*states) {
			a := graph.Arc{From: rng.IntN(states), To: rng.IntN(states), Cost: costs[rng.IntN(len(costs))]}
			if a.From == 0 && g.States[a.To].Goal && rng.IntN(3) > 0 { // or most searches would end at once
				continue
			}
			addArc(g, a)
			if both {
				addArc(g, graph.Arc{From: a.To, To: a.From, Cost: a.Cost})
			}
		}
		for i := range g.States {
			g.States[i].H = float64(rng.IntN(12))
		}
		t := trial{g, len(list)%2 == 1}
		t.relax()
		if t.table().best("bfs").solved && (!g.States[0].Goal || len(list)%50 == 0) {
			list = append(list, t)
		}
	}
	return append(list, trial{line(24).Graph, true}) // for a limit on depth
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
		change(func(g *graph.Graph) { g.RemoveArc(i) })
		if a.Cost > 1 {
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
		nth := 0
		for _, earlier := range t.States[1:state] {
			if !earlier.Goal {
				nth++
			}
		}
		if nth < 6 {
			return string(rune('A' + nth))
		}
		return fmt.Sprint("N", state)
	}
}

// dot writes the trial as a graph file, in a ring from the start on the left to a goal on the right. Only a search that reads h gets one.
func (t trial) dot(informed bool) string {
	g, goal, placed := &graph.Graph{States: slices.Clone(t.States)}, slices.Max(t.Goals()), 0
	for i := range g.States {
		s, angle := &g.States[i], math.Pi*float64(1-min(i, 1))
		s.Name = t.name(i)
		if !informed {
			s.H = 0
		}
		if i != 0 && i != goal { // above and below in turn
			angle = math.Pi * (1 - float64(placed/2+1)/float64((len(g.States)-1)/2+1)) * float64(2*(placed%2)-1)
			placed++
		}
		s.X, s.Y = math.Round(170*math.Cos(angle)), math.Round(70*math.Sin(angle))
		for _, e := range t.table().Edges(i) {
			g.Arcs = append(g.Arcs, graph.Arc{From: i, To: e.To, Cost: e.Cost})
			if t.cells {
				g.Actions = append(g.Actions, e.Action)
			}
		}
	}
	return g.DOT()
}
