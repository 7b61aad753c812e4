package run

import (
	"fmt"

	"searchlab/game/words"
)

// An Audit is what came of testing a heuristic on the states that can be reached.
type Audit struct {
	Heuristic words.Info
	States    int  // how many were tested
	Complete  bool // that is all of them
	Err       error

	Overestimate *Overestimate // the worst found
	Negative     *Negative     // the worst found
	Violation    *Violation    // the worst found

	equalCosts bool
	problem    Problem
}

// An Overestimate is a state whose h is more than its true cost to a goal.
// After an incomplete audit, TrueCost is the cost of some path and may not be the least.
type Overestimate struct {
	State    string  `json:"state"`
	H        float64 `json:"h"`
	TrueCost float64 `json:"true_cost"`
	Place    int     `json:"-"`
}

// A Negative is a state whose h is below 0. Such an h is never too high, but it is not admissible either:
// a goal whose h is negative can leave A*'s frontier while a cheaper path is still waiting there.
type Negative struct {
	State string  `json:"state"`
	H     float64 `json:"h"`
	Place int     `json:"-"`
}

// A Violation is an edge across which h drops by more than the edge costs.
type Violation struct {
	From   string  `json:"from"`
	To     string  `json:"to"`
	HFrom  float64 `json:"h_from"`
	HTo    float64 `json:"h_to"`
	Cost   float64 `json:"cost"`
	Places [2]int  `json:"-"`
}

// Admissible reports whether h is proven to lie between 0 and the true cost.
func (a Audit) Admissible() bool { return a.Complete && !a.Inadmissible() }

// Inadmissible reports whether h is proven not to be admissible. An incomplete audit may prove neither.
func (a Audit) Inadmissible() bool { return a.Overestimate != nil || a.Negative != nil }

// InadmissibleAt returns the place of the state that [Audit.Findings] blames, if h is not admissible.
func (a Audit) InadmissibleAt() (place int, found bool) {
	switch {
	case a.Overestimate != nil:
		return a.Overestimate.Place, true
	case a.Negative != nil:
		return a.Negative.Place, true
	}
	return 0, false
}

// Consistent reports whether h is proven to drop by no more than any edge costs.
func (a Audit) Consistent() bool { return a.Complete && a.Violation == nil }

// Soundness returns what the audit has proven.
func (a Audit) Soundness() Soundness {
	return Soundness{
		EqualCosts: a.Complete && a.equalCosts,
		Admissible: a.Admissible(),
		Consistent: a.Admissible() && a.Consistent(),
	}
}

// Findings gives the verdicts on admissibility and on consistency, a sentence each.
func (a Audit) Findings() [2]string { return [2]string{a.onAdmissibility(), a.onConsistency()} }

func (a Audit) onAdmissibility() string {
	if o := a.Overestimate; o != nil {
		cost := words.Number(o.TrueCost)
		if !a.Complete {
			cost = "at most " + cost
		}
		return fmt.Sprintf("The heuristic is not admissible. At %s, h is %s but the true cost is %s.",
			a.problem.title(o.State), words.Number(o.H), cost)
	}
	if n := a.Negative; n != nil {
		return fmt.Sprintf("The heuristic is not admissible. At %s, h is %s, but a heuristic must never be below 0.",
			a.problem.title(n.State), words.Number(n.H))
	}

	tested := words.Plural(a.States, "state")
	if !a.Complete {
		return "The heuristic is admissible so far, but that is not proven. The audit's budget ended after " + tested + "."
	}
	return "The heuristic is admissible. The start can reach " + tested + ", and h is never too high there."
}

func (a Audit) onConsistency() string {
	if v := a.Violation; v != nil {
		from, to := a.problem.title(v.From), a.problem.title(v.To)
		return fmt.Sprintf("The heuristic is not consistent. From %s to %s, h drops from %s to %s, but the step costs only %s.",
			from, to, words.Number(v.HFrom), words.Number(v.HTo), words.Number(v.Cost))
	}
	if !a.Complete {
		return "The heuristic is consistent so far, but that is not proven."
	}
	return "The heuristic is consistent. The drop in h is never more than the cost of the step."
}
