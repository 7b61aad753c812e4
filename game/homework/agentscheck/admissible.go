package agentscheck

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"searchlab/game/homework"
	"searchlab/game/homework/internal/course"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

const slack = 1e-9 // for rounding in a sum of square roots

// inadmissible looks for the first state whose h is negative, or is more than its true cost.
func inadmissible(t course.Problem) (c homework.Check, at []transcript.State) {
	for i, cost := range trueCosts(t) {
		state := t.States[i]
		number := writerFor(state.H - cost)
		h := number(state.H)
		switch {
		case state.H < -slack:
			c = homework.WrongBecause("it is negative", fmt.Sprintf("At %s, h is %s. A heuristic is never below 0.", state.Name, h))
		case state.H > slack && state.Goal:
			c = homework.WrongBecause("it is not 0 at a goal", fmt.Sprintf("At the goal %s, h is %s. It must be 0 at a goal.", state.Name, h))
		case state.H > cost+slack:
			c = homework.WrongBecause("it overestimates", fmt.Sprintf("It is not admissible: at %s, h is %s but the true cost is %s.",
				state.Name, h, number(cost)))
		default:
			continue
		}
		return c, []transcript.State{state}
	}
	return homework.Check{}, nil
}

// inconsistency looks for the first move across which h drops by more than the move costs.
func inconsistency(t course.Problem) (c homework.Check, ends []transcript.State) {
	for i, from := range t.States {
		for _, e := range t.OnwardEdges(i) {
			if to := t.States[e.To]; from.H > e.Cost+to.H+slack {
				number := writerFor(from.H - e.Cost - to.H)
				reason := fmt.Sprintf("It is not consistent: from %s to %s, h drops from %s to %s, and the step costs only %s.",
					from.Name, to.Name, number(from.H), number(to.H), number(e.Cost))
				return homework.WrongBecause("not consistent", reason), []transcript.State{from, to}
			}
		}
	}
	return homework.Check{}, nil
}

// trueCosts returns the least cost from each state to a goal.
func trueCosts(t course.Problem) []float64 {
	costs := make([]float64, len(t.States))
	for state := range costs {
		if !t.IsGoal(state) {
			costs[state] = math.Inf(1)
		}
	}

	for lowered := true; lowered; {
		lowered = false
		for state := range slices.Backward(costs) { // goals are numbered late, so this way needs few passes
			for _, e := range t.OnwardEdges(state) {
				if e.Cost+costs[e.To] < costs[state] {
					costs[state] = e.Cost + costs[e.To]
					lowered = true
				}
			}
		}
	}
	return costs
}

// writerFor returns a way to write numbers that does not round away some excess of one over another.
func writerFor(excess float64) func(float64) string {
	const hiddenByRounding = 0.02
	if excess <= slack || excess > hiddenByRounding {
		return words.Number
	}

	const digits = 12
	return func(x float64) string { return strconv.FormatFloat(x, 'g', digits, 64) }
}
