package run

import (
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/words"
)

// Ending says how the run ended.
func (r *Run) Ending() string {
	c := r.Counts()
	explored := words.Plural(c.Explored, "node")
	switch {
	case r.Err != nil:
		return words.Sentence(r.Err.Error()) + "."
	case r.impossible != "":
		return "No path, and no search is needed: " + r.impossible + "."
	case r.Replay != nil && r.Done():
		return r.replayEnding()
	case r.Status() == search.Solved:
		met := ""
		if r.Strategy.From == search.FromBoth && r.Meeting() != search.None {
			met = " The two halves meet at " + r.Mention(r.Meeting()) + "."
		}
		return fmt.Sprintf("Found a path of %s, costing %s, after exploring %s.%s %s",
			words.Plural(r.Moves(), "step"), words.Number(r.Cost()), explored, met, r.verdict())
	case r.Status() == search.NoPath && r.Strategy.From == search.FromBoth:
		return fmt.Sprintf("No path: one frontier ran empty after %s, and never met the other.", explored)
	case r.Status() == search.NoPath:
		return fmt.Sprintf("No path: the frontier ran empty after %s, so no goal can be reached.", explored)
	case r.Status() == search.Running:
		return fmt.Sprintf("Gave up: time ran out after %s. There may still be a path.", explored)
	case r.Counts().Frontier == 0 && r.Discarded():
		return fmt.Sprintf("Gave up: the frontier ran empty after %s, but nodes were discarded on the way. There may still be a path.", explored)
	case r.exhaustedDepth():
		return fmt.Sprintf("Gave up: no goal was found within the depth limit of %d. There may be one deeper.", r.MaxDepth)
	}
	return fmt.Sprintf("Gave up: its budget ended after generating %s. There may still be a path.%s",
		words.Plural(c.Generated, "node"), RepeatsRemark(r.Method))
}

// Exhausted reports whether a search that gave up had run out of nodes, and not of budget.
func Exhausted(r *Run) bool { return r.Counts().Frontier == 0 && (r.CutOff() || r.Discarded()) }

// exhaustedDepth reports whether the search ended by running out of nodes within its depth limit.
func (r *Run) exhaustedDepth() bool { return r.Counts().Frontier == 0 && r.CutOff() }

// RepeatsRemark is a sentence on why a search with no explored set may use so many nodes, or "".
func RepeatsRemark(m algo.Method) string {
	if m.RepeatCheck().Name == "explored" || m.Strategy.Routine != nil {
		return ""
	}
	return " It keeps no explored set, so it searches a state again for each path to it."
}

// verdict says whether the solution is the cheapest.
func (r *Run) verdict() string {
	switch excess, known := r.Excess(); {
	case r.Optimal():
		return "It is sure to be the cheapest."
	case !known:
		return "It may not be the cheapest."
	case excess == 0 && r.Replay != nil:
		return "No plan is cheaper."
	case excess == 0:
		return "It happens to be the cheapest, which was not guaranteed."
	default:
		return fmt.Sprintf("That is %s more than the cheapest, which costs %s.", words.Number(excess), words.Number(r.Reference.Cost()))
	}
}
