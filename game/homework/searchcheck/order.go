package searchcheck

import (
	"fmt"
	"math"
	"slices"

	"searchlab/game/transcript"
)

// This file asks whether a search is the algorithm that its name says. It judges only the first expansion
// of each state, and allows any order of successors and any rule for ties.

// outOfOrder returns a sentence on the first expansion that an algorithm could not have made, or "".
func outOfOrder(algorithm string, r attempt) string {
	switch algorithm {
	case "dfs":
		return notDepthFirst(r)
	case "bfs":
		return firstDrop(r, r.depths(), "depth", "Breadth-first search expands the shallower state first.")
	case "ucs":
		return firstDrop(r, r.costs(), "g", "Uniform-cost search expands the cheaper state first.")
	case "astar":
		return firstDrop(r, r.totals(), "g + h", "A* expands the state with the lower g + h first.")
	case "greedy":
		return notGreedy(r)
	}
	return ""
}

// behavesLike names the one other algorithm that explains every run, if the search's own does not.
func behavesLike(algorithm string, runs []attempt) string {
	candidates := []string{"dfs", "bfs", "ucs"}
	if algorithm == "astar" {
		candidates = append(candidates, "greedy", "astar")
	}
	if !slices.Contains(candidates, algorithm) {
		return ""
	}

	candidates = slices.DeleteFunc(candidates, func(candidate string) bool {
		return slices.ContainsFunc(runs, func(r attempt) bool { return outOfOrder(candidate, r) != "" })
	})
	if len(candidates) != 1 || candidates[0] == algorithm {
		return ""
	}
	return candidates[0]
}

func (r attempt) firstExpansions() (states []int) {
	for _, state := range r.Expanded() {
		if !slices.Contains(states, state) {
			states = append(states, state)
		}
	}
	return states
}

// firstDrop looks for an expansion whose measure is lower than that of the one before.
func firstDrop(r attempt, measure []float64, called, rule string) string {
	order := r.firstExpansions()
	for i := 1; i < len(order); i++ {
		early, late := order[i-1], order[i]
		if measure[late] < measure[early] {
			return fmt.Sprintf("It expands %s, where %s is %g, before %s, where %s is %g. %s",
				r.name(early), called, measure[early], r.name(late), called, measure[late], rule)
		}
	}
	return ""
}

// depths returns the fewest steps to each state.
func (r attempt) depths() []float64 { return r.distances(func(transcript.Edge) float64 { return 1 }) }

// costs returns the least cost to each state.
func (r attempt) costs() []float64 {
	return r.distances(func(e transcript.Edge) float64 { return e.Cost })
}

// totals returns the least cost to each state, plus its h.
func (r attempt) totals() []float64 {
	totals := r.costs()
	for i := range totals {
		totals[i] += r.problem.States[i].H
	}
	return totals
}

// distances measures from the start. A path goes on through a goal only if the search did.
func (r attempt) distances(length func(transcript.Edge) float64) []float64 {
	distances := slices.Repeat([]float64{math.Inf(1)}, len(r.problem.States))
	distances[0] = 0
	expanded := r.firstExpansions()

	for shortened := true; shortened; {
		shortened = false
		for from, state := range r.problem.States {
			if state.Goal && !slices.Contains(expanded, from) {
				continue
			}
			for _, e := range r.problem.Edges(from) {
				if distances[from]+length(e) < distances[e.To] {
					distances[e.To] = distances[from] + length(e)
					shortened = true
				}
			}
		}
	}
	return distances
}

// notDepthFirst allows both kinds of depth-first search. In CS188's, a state that is seen again moves to
// the top of the stack. In CS50's, it stays where it was first put. One run must keep to one kind.
func notDepthFirst(r attempt) string {
	stepIfItMoves, reason := firstBacktrack(r, true)
	stepIfItStays, otherReason := firstBacktrack(r, false)
	if stepIfItStays > stepIfItMoves {
		return otherReason
	}
	return reason
}

// firstBacktrack finds the first expansion that is not a successor of the latest expanded state that
// still has one waiting. If there is none, it returns the number of expansions and no reason.
func firstBacktrack(r attempt, seenAgainMoves bool) (step int, reason string) {
	order := r.firstExpansions()
	seen := map[int]bool{0: true}
	waiting := map[int][]int{} // under each expanded state

	for step, state := range order {
		for _, parent := range slices.Backward(order[:step]) {
			children := waiting[parent]
			if len(children) > 0 && !slices.Contains(children, state) {
				return step, fmt.Sprintf(
					"It expands %s while %s is still waiting. Depth-first search goes on from %s, which it expanded more recently.",
					r.name(state), r.name(children[0]), r.name(parent))
			}
			if len(children) > 0 {
				break
			}
		}

		for parent, children := range waiting {
			waiting[parent] = slices.DeleteFunc(children, func(child int) bool { return child == state })
		}
		for _, e := range r.problem.Edges(state) {
			waitsAgain := seenAgainMoves && !slices.Contains(order[:step+1], e.To)
			if !seen[e.To] || waitsAgain {
				waiting[state] = append(waiting[state], e.To)
			}
			seen[e.To] = true
		}
	}
	return len(order), ""
}

// notGreedy looks for an expansion while a state with a lower h was waiting.
func notGreedy(r attempt) string {
	order := r.firstExpansions()
	h := func(state int) float64 { return r.problem.States[state].H }

	for step, state := range order {
		for _, parent := range order[:step] {
			for _, e := range r.problem.Edges(parent) {
				if h(e.To) < h(state) && !slices.Contains(order[:step], e.To) {
					return fmt.Sprintf("It expands %s before %s, which has a lower h.", r.name(state), r.name(e.To))
				}
			}
		}
	}
	return ""
}
