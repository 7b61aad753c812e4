package run

import (
	"cmp"
	"fmt"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/words"
)

// Explain says what happened in a step and why. The run must keep a history.
func (r *Run) Explain(step int) string {
	f := r.At(step)
	failedHere := r.Err != nil && f.Explored == r.Steps()
	switch {
	case f.Status != search.Running || failedHere:
		return r.Ending()
	case r.Algorithm.Outside != nil:
		return r.explainCall(f.Explored)
	case f.Current == search.None && r.Strategy.From == search.FromBoth:
		return "It begins at both ends. " + r.Algorithm.About
	case f.Current == search.None && r.Strategy.From == search.FromGoals:
		return "It begins at the goal. " + r.Algorithm.About
	case f.Current == search.None:
		return fmt.Sprintf("The %s holds only the start. %s", r.FrontierName(), r.Algorithm.About)
	}

	n := r.Node(f.Current)
	text := r.ExplainRemoval(step)
	if n.Fate == search.AtLimit {
		return fmt.Sprintf("%s It is not the goal, and at depth %d it is too deep to expand.", text, n.Depth)
	}

	before := r.At(step - 1)
	joined := 0
	for id := f.Children; id < f.End; id++ {
		switch f.Fate(id) {
		case search.Waiting, search.Discarded, search.Replaced:
			joined++
		}
	}
	successors := r.explainSuccessors(n.Backward, joined, f.Generated-before.Generated)
	return strings.TrimSpace(text + " " + successors + " " + r.ExplainDiscards(step))
}

// ExplainRemoval is the part of Explain that says why a step's node came next. The step must have a node.
func (r *Run) ExplainRemoval(step int) string {
	f := r.At(step)
	if r.Node(f.Current).Parent == search.None && r.Strategy.Deepen != search.Never {
		return fmt.Sprintf("Round %s begins at the start, with %s.", words.Count(f.Round+1), r.BoundAt(f))
	}
	return fmt.Sprintf("Removed %s: %s.", r.mention(f.Current), r.whyFirst(f.Current))
}

// ExplainDiscards counts the waiting nodes that a step threw away. It is "" if there were none.
func (r *Run) ExplainDiscards(step int) string {
	if !r.Discarded() {
		return ""
	}

	const mostLookedAt = 10_000
	before, f := r.At(step-1), r.At(step)
	discarded := 0
	for id := max(f.End-mostLookedAt, f.Root); id < f.End; id++ {
		newOrWaiting := id >= before.End || before.Fate(id) == search.Waiting
		if newOrWaiting && f.Fate(id) == search.Discarded {
			discarded++
		}
	}
	if discarded == 0 {
		return ""
	}
	return fmt.Sprintf("Then it discards %s, and keeps %d.", words.Plural(discarded, "waiting node"), f.Frontier)
}

// explainSuccessors says what came of expanding a node, which may be in a search back from the goal.
func (r *Run) explainSuccessors(backward bool, joined, generated int) string {
	opening := "It is not the goal"
	successor := "successor"
	allOfThem := "all it leads to"
	frontier := "the frontier"
	if backward {
		opening = "It is not the start"
		successor = "predecessor"
		allOfThem = "all that leads to it"
		frontier = "the goal's frontier"
	}
	joins := words.Plural(joined, successor) + " join"
	if joined == 1 {
		joins += "s"
	}

	switch dropped := generated - joined; {
	case generated == 0:
		return fmt.Sprintf("%s, and it has no %ss.", opening, successor)
	case joined == 0:
		return fmt.Sprintf("%s, and %s is %s.", opening, allOfThem, r.whyDropped())
	case dropped == 0:
		return fmt.Sprintf("%s, so %s %s.", opening, joins, frontier)
	default:
		return fmt.Sprintf("%s, so %s %s; %d dropped as %s.", opening, joins, frontier, dropped, r.whyDropped())
	}
}

// whyDropped says what keeps a successor from the frontier in this search.
func (r *Run) whyDropped() string {
	switch {
	case r.Strategy.Routine != nil:
		return "already seen"
	case r.Strategy.Deepen == search.ByCost && r.Repeats == search.NoCheck:
		return "over the bound"
	case r.Strategy.Deepen == search.ByCost:
		return "over the bound or already on this path"
	case r.Strategy.Deepen == search.ByDepth || r.Repeats == search.CurrentPath:
		return "already on this path"
	}
	return "already seen"
}

// mention names a node in a sentence. A puzzle's tiles would be too long.
func (r *Run) mention(id search.NodeID) string {
	if r.Tiles != nil {
		where := "in"
		if r.Node(id).Backward {
			where = "from the goal"
		}
		return fmt.Sprintf("a position %s %s", words.Plural(int(r.Node(id).Depth), "move"), where)
	}
	return r.Title(id)
}

// FrontierName says what kind of frontier the run has.
func (r *Run) FrontierName() string {
	return cmp.Or(r.Algorithm.Frontier, "frontier")
}

// BoundAt words a deepening search's bound. It is "" for other searches.
func (r *Run) BoundAt(f search.Frame) string {
	switch r.Strategy.Deepen {
	case search.ByDepth:
		return "depth limit " + words.Number(f.Bound)
	case search.ByCost:
		return "g + h ≤ " + words.Number(f.Bound)
	}
	return ""
}

// PriorityOf writes the number that a node is ordered by, or "" if there is none.
func PriorityOf(r *Run, id search.NodeID) string {
	n := r.Node(id)
	switch r.Algorithm.Order {
	case algo.ByG:
		return "g = " + words.Number(n.G)
	case algo.ByH:
		return "h = " + words.Number(n.H)
	case algo.ByF:
		return fmt.Sprintf("g + h = %s + %s = %s", words.Number(n.G), words.Number(n.H), words.Number(n.G+n.H))
	}
	return ""
}

// whyFirst says why a node left the frontier before the others.
func (r *Run) whyFirst(id search.NodeID) string {
	switch r.Algorithm.Order {
	case algo.ByNewest:
		return "it was on top of the stack"
	case algo.ByOldest:
		return "it had waited longest"
	case algo.ByItsOwnRule:
		return "it was next on the frontier"
	}
	return "its " + PriorityOf(r, id) + " was the lowest"
}

// ExplainNode gives a node's costs and says what had become of it by a step.
func (r *Run) ExplainNode(id search.NodeID, step int) string {
	f, n := r.At(step), r.Node(id)
	text := "g = " + words.Number(n.G)
	if r.Strategy.Informed {
		text += ", h = " + words.Number(n.H) + ", f = " + words.Number(n.G+n.H)
	}

	fates := [...]string{ // in the order of search.Fate
		"on the frontier",
		"expanded",
		"the goal",
		"explored, but not expanded",
		"replaced on the frontier by another node for its state",
		"dropped as a repeat",
		"dropped as over the bound",
		"discarded unexplored",
		"on the path, which the search from the goal has found",
	}
	return text + ": " + fates[f.Fate(id)]
}
