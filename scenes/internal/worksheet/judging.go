package worksheet

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
)

// rounding is the most by which two sums of the same costs may differ.
const rounding = 1e-9

// judgingOf names every state and arc that shows a fault, since a student may choose any of them.
func judgingOf(g *graph.Graph, a run.Audit) Judging {
	costs := trueCosts(g)
	e := Judging{
		DOT:        g.DOT(),
		Admissible: a.Admissible(),
		Consistent: a.Consistent(),
		Findings:   a.Findings(),
		TrueCosts:  listCosts(g, costs),
		graph:      g,
	}

	if states := overestimates(g, costs); !e.Admissible && states != "" {
		e.Findings[0] = "The heuristic is not admissible. Any state in this list shows it: " + states + "."
	}
	if arcs := steepDrops(g); !e.Consistent && arcs != "" {
		e.Findings[1] = "The heuristic is not consistent. Any arc in this list shows it: " + arcs + "."
	}
	return e
}

// oneWayArcs lists an arc that goes both ways as two.
func oneWayArcs(g *graph.Graph) (arcs []graph.Arc) {
	for _, arc := range g.Arcs {
		arcs = append(arcs, graph.Arc{From: arc.From, To: arc.To, Cost: arc.Cost})
		if arc.Both {
			arcs = append(arcs, graph.Arc{From: arc.To, To: arc.From, Cost: arc.Cost})
		}
	}
	return arcs
}

// trueCosts gives each state's least cost to a goal, which is infinite if it can reach none.
func trueCosts(g *graph.Graph) []float64 {
	costs := slices.Repeat([]float64{math.Inf(1)}, len(g.States))
	for _, goal := range g.Goals() {
		costs[goal] = 0
	}

	arcs := oneWayArcs(g)
	for range g.States { // no cheapest path has more arcs than there are states
		for _, arc := range arcs {
			costs[arc.From] = min(costs[arc.From], arc.Cost+costs[arc.To])
		}
	}
	return costs
}

func listCosts(g *graph.Graph, costs []float64) string {
	var list []string
	for state, cost := range costs {
		written := "(no path)"
		if !math.IsInf(cost, 1) {
			written = words.Number(cost)
		}
		list = append(list, g.Title(state)+" "+written)
	}
	slices.Sort(list)
	return strings.Join(list, ", ")
}

// overestimates lists the states whose h is more than their true cost.
func overestimates(g *graph.Graph, costs []float64) string {
	var list []string
	for i, state := range g.States {
		if state.H > costs[i]+rounding {
			const fault = "%s (h is %s, true cost %s)"
			list = append(list, fmt.Sprintf(fault, g.Title(i), words.Number(state.H), words.Number(costs[i])))
		}
	}
	slices.Sort(list)
	return strings.Join(list, "; ")
}

// steepDrops lists the arcs along which h drops by more than they cost.
func steepDrops(g *graph.Graph) string {
	var list []string
	for _, arc := range oneWayArcs(g) {
		if drop := g.States[arc.From].H - g.States[arc.To].H; drop > arc.Cost+rounding {
			list = append(list, fmt.Sprintf("%s → %s (h drops by %s, cost %s)",
				g.Title(arc.From), g.Title(arc.To), words.Number(drop), words.Number(arc.Cost)))
		}
	}
	slices.Sort(list)
	return strings.Join(list, "; ")
}
