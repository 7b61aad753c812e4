package worksheet

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"searchlab/game/assignment"
	"searchlab/game/graph"
	"searchlab/game/words"
)

// judgingOf tests all that the figure shows, even what no search would come to.
// It names every state and arc that shows a fault, since a student may choose any of them.
func judgingOf(g *graph.Graph) Judging {
	j := assignment.Judge(g)
	return Judging{
		DOT:             g.DOT(),
		Admissible:      j.Admissible(),
		Consistent:      j.Consistent(),
		onAdmissibility: onAdmissibility(g, j),
		onConsistency:   onConsistency(g, j),
		trueCosts:       listCosts(g, j.TrueCosts),
		graph:           g,
	}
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

func onAdmissibility(g *graph.Graph, j assignment.Judgement) string {
	if j.Admissible() {
		return "The heuristic is admissible. No state's h is higher than its true cost."
	}

	var list []string
	for _, state := range j.Overestimates {
		list = append(list, fmt.Sprintf("%s (h is %s, true cost %s)",
			g.Title(state), words.Number(g.States[state].H), words.Number(j.TrueCosts[state])))
	}
	slices.Sort(list)
	return "The heuristic is not admissible. It is too high at " + words.List(list) + "."
}

func onConsistency(g *graph.Graph, j assignment.Judgement) string {
	if j.Consistent() {
		return "The heuristic is consistent. From one state to the next, it never drops by more than the cost."
	}

	var list []string
	for _, arc := range j.SteepArcs {
		drop := g.States[arc.From].H - g.States[arc.To].H
		list = append(list, fmt.Sprintf("from %s to %s (drop %s, cost %s)",
			g.Title(arc.From), g.Title(arc.To), words.Number(drop), words.Number(arc.Cost)))
	}
	slices.Sort(list)
	return "The heuristic is not consistent. It drops too much " + words.List(list) + "."
}
