package run

import (
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/words"
)

// Ending says how the run ended. For one that could go on, it says that the time ran out.
func (r *Run) Ending() string {
	explored := words.Plural(r.Counts().Explored, "node")
	switch {
	case r.Err != nil:
		return words.Sentence(r.Err.Error()) + "."
	case r.impossible != "":
		return "There is no path, and no search is needed to show it: " + r.impossible + "."
	case r.Replay != nil && r.Done():
		return r.replayEnding()
	case r.Status() == search.Solved:
		found := fmt.Sprintf("The search found a path of %s that costs %s. It explored %s.",
			words.Plural(r.Moves(), "step"), words.Number(r.Cost()), explored)
		return sentences(found, r.explainMeeting(), r.verdict())
	case r.Status() == search.NoPath && r.Strategy.From == search.FromBoth:
		return fmt.Sprintf("There is no path. After %s, one frontier was empty, and the two searches had not met.", explored)
	case r.Status() == search.NoPath:
		return fmt.Sprintf("There is no path. The search explored %s, and now its frontier is empty.", explored)
	case r.Status() == search.Running:
		return fmt.Sprintf("The search gave up, because its time ran out after %s. There may still be a path.", explored)
	case r.Exhausted() && r.Discarded():
		return fmt.Sprintf("The search gave up after %s, because its frontier is empty. It discarded some nodes, so there may still be a path.", explored)
	case r.Exhausted():
		return fmt.Sprintf("The search gave up, because it found no goal within the depth limit of %d. There may be a deeper goal.", r.MaxDepth)
	}
	return fmt.Sprintf("The search gave up, because it used its whole budget. It generated %s. There may still be a path.%s",
		words.Plural(r.Counts().Generated, "node"), RepeatsRemark(r.Method))
}

// explainMeeting says where a search from both ends found its path. It is "" for any other search.
func (r *Run) explainMeeting() string {
	if r.Strategy.From != search.FromBoth || r.Meeting() == search.None {
		return ""
	}
	return "The two searches met at " + r.Mention(r.Meeting()) + "."
}

// Exhausted reports whether a search that gave up had run out of nodes, and not of budget.
func (r *Run) Exhausted() bool { return r.Counts().Frontier == 0 && (r.CutOff() || r.Discarded()) }

// RepeatsRemark is a sentence on why a search with no explored set may use so many nodes, or "".
func RepeatsRemark(m algo.Method) string {
	if m.ChecksBy(search.ExploredSet) || m.Strategy.Routine != nil {
		return ""
	}
	return " This search keeps no explored set, so it can explore the same state many times."
}

// verdict says whether the solution is the cheapest.
func (r *Run) verdict() string {
	switch excess, known := r.Excess(); {
	case r.Optimal():
		return "This path is sure to be the cheapest."
	case !known:
		return "This path may not be the cheapest."
	case excess == 0 && r.Replay != nil:
		return "No plan is cheaper."
	case excess == 0:
		return "This path is the cheapest, but the search does not guarantee that."
	default:
		return fmt.Sprintf("This path costs %s more than the cheapest, which costs %s.",
			words.Number(excess), words.Number(r.Reference.Cost()))
	}
}
