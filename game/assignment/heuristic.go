package assignment

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"searchlab/game/assignment/internal/frozen"
	"searchlab/game/graph"
	"searchlab/game/words"
)

// This file judges a heuristic, and reads and marks a student's verdict on one.

// A Judgement is what comes of testing a graph's h at every state and along every arc, as a student who
// sees the whole graph would. It does not matter whether the start can reach them.
type Judgement struct {
	TrueCosts     []float64   // from each state to a goal; infinite if there is no path
	Overestimates []int       // the states whose h is more than their true cost
	SteepArcs     []graph.Arc // along which h drops by more than the cost; each leads one way
}

// Admissible reports whether h is nowhere more than the true cost.
func (j Judgement) Admissible() bool { return len(j.Overestimates) == 0 }

// Consistent reports whether h nowhere drops by more than an arc costs.
func (j Judgement) Consistent() bool { return len(j.SteepArcs) == 0 }

// Judge tests the H of a graph's states. It is meant for a graph that is small enough to work by hand.
func Judge(g *graph.Graph) Judgement {
	exact := exactOf(g, course{}, strings.ToLower)
	j := Judgement{Overestimates: exact.Overestimates()}
	for _, cost := range exact.TrueCosts() {
		j.TrueCosts = append(j.TrueCosts, fromMillionths(cost))
	}
	for _, arc := range exact.SteepArcs() {
		j.SteepArcs = append(j.SteepArcs, graph.Arc{From: arc.From, To: arc.To, Cost: fromMillionths(arc.Cost)})
	}
	return j
}

func (q Question) holds() bool {
	if q.Skill == Admissible {
		return len(q.exact.Overestimates()) == 0
	}
	return len(q.exact.SteepArcs()) == 0
}

func yesOrNo(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}

func (q Question) readYesOrNo(typed string) (bool, error) {
	property := string(q.Skill)
	switch strings.Trim(strings.ToLower(typed), ` .,;!"'()[]`) {
	case "yes", "y", "true", property:
		return true, nil
	case "no", "n", "false", "not " + property, "in" + property:
		return false, nil
	}
	return false, errors.New("the answer must be yes or no, with nothing after it")
}

func (q Question) markYesOrNo(typed string) (Fault, error) {
	given, err := q.readYesOrNo(typed)
	switch {
	case err != nil || given == q.holds():
		return Fault{}, err
	case q.Skill == Admissible:
		return q.admissibilityFault(), nil
	}
	return q.consistencyFault(), nil
}

// admissibilityFault is that of whoever gives the wrong one of yes and no.
func (q Question) admissibilityFault() Fault {
	costs := q.exact.TrueCosts()
	if over := q.exact.Overestimates(); len(over) > 0 {
		state := over[0]
		why := fmt.Sprintf("The heuristic is not admissible. At %s, h is %s, but the true cost is only %s.",
			q.name(state), amount(q.exact.States[state].H), amount(costs[state]))
		return Fault{Mistake: MissedOverestimate, Why: why, Places: []int{state}}
	}

	var listed []string
	for state, cost := range costs {
		if cost != frozen.NoPath {
			listed = append(listed, q.name(state)+" "+amount(cost))
		}
	}
	why := "The heuristic is admissible, because no h is higher than the true cost. The true costs are "
	return Fault{Mistake: DeniedAdmissible, Why: why + words.List(listed) + "."}
}

// consistencyFault is that of whoever gives the wrong one of yes and no.
func (q Question) consistencyFault() Fault {
	steep := q.exact.SteepArcs()
	if len(steep) == 0 {
		const why = "The heuristic is consistent. Along each arrow, h drops by no more than the arrow costs."
		return Fault{Mistake: DeniedConsistent, Why: why}
	}

	arc := steep[0]
	fault := Fault{Mistake: MissedDrop, Places: []int{arc.From, arc.To}}
	fault.Why = fmt.Sprintf(
		"The heuristic is not consistent. From %s to %s, h drops from %s to %s, but the arrow costs only %s.",
		q.name(arc.From), q.name(arc.To),
		amount(q.exact.States[arc.From].H), amount(q.exact.States[arc.To].H), amount(arc.Cost))
	if len(q.exact.Overestimates()) == 0 {
		fault.Mistake = AdmissibleAsConsistent
	}
	return fault
}

func fromMillionths(millionths int64) float64 {
	if millionths == frozen.NoPath {
		return math.Inf(1)
	}
	return float64(millionths) / graph.Unit
}

func amount(millionths int64) string { return words.Number(fromMillionths(millionths)) }
