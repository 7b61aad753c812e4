package run

import (
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
)

// WhyNot says why a state is not the one explored after a step. The run must have taken the next step.
func (r *Run) WhyNot(step int, label string) string {
	f, next := r.At(step), r.At(step+1).Current
	first, state := r.Title(next), r.Problem.title(label)
	if step == 0 && r.Node(next).Backward {
		return fmt.Sprintf("This search works backwards, so it explores the goal, %s, first.", first)
	}
	if step == 0 {
		return fmt.Sprintf("The search explores the start, %s, first.", first)
	}
	if r.restartsAt(next) {
		return fmt.Sprintf("The stack is empty, so the search starts again from %s with a larger bound.", first)
	}

	switch waiting, latest := r.nodesOf(f, label); {
	case waiting != search.None:
		return r.whyBefore(next, waiting)
	case latest == search.None && r.Strategy.Deepen != search.Never:
		return fmt.Sprintf("%s has not joined the stack in this round (%s). %s is on top of the stack.", state, r.BoundAt(f), first)
	case latest == search.None:
		return fmt.Sprintf("%s is not on the frontier yet, because no expanded node leads to it. %s is next.", state, first)
	case f.Fate(latest) == search.Discarded:
		return fmt.Sprintf("The search has discarded %s from the frontier. %s is next.", state, first)
	case f.Fate(latest) == search.OverBound:
		return fmt.Sprintf("The search dropped %s, because this round keeps only nodes with %s. %s is next.", state, r.BoundAt(f), first)
	}
	return fmt.Sprintf("The search has already explored %s, so it is not on the frontier now. %s is next.", state, first)
}

// nodesOf returns two of a state's nodes in a frame: the first in line of those that wait, and the newest.
// Either may be None.
func (r *Run) nodesOf(f search.Frame, label string) (waiting, latest search.NodeID) {
	waiting, latest = search.None, search.None
	for id := f.Root; id < f.End; id++ {
		if r.Label(id) != label {
			continue
		}
		latest = id
		isFirstInLine := waiting == search.None || r.Before(id, waiting)
		if f.Fate(id) == search.Waiting && isFirstInLine {
			waiting = id
		}
	}
	return waiting, latest
}

// restartsAt reports whether a node is the root of a round of deepening.
func (r *Run) restartsAt(id search.NodeID) bool {
	return r.Node(id).Parent == search.None && r.Strategy.Routine == nil
}

// WhyNotNode is WhyNot for one node of the tree. It returns "" if that node is the next.
func (r *Run) WhyNotNode(step int, id search.NodeID) string {
	f, next := r.At(step), r.At(step+1).Current
	switch restarts := r.restartsAt(next); {
	case id == next, restarts && id == f.Root:
		return ""
	case restarts:
		return r.WhyNot(step, r.Label(id))
	case f.Fate(id) == search.Waiting:
		return r.whyBefore(next, id)
	}
	return fmt.Sprintf("%s is not on the frontier (%s). %s is next.", r.Plan(id), r.ExplainNode(id, step), r.Plan(next))
}

// Plan writes the end of a node's path: S→d→e.
func (r *Run) Plan(id search.NodeID) string {
	const mostArrows = 12
	plan, arrow := r.Title(id), "→"
	if r.Node(id).Backward {
		arrow = "←"
	}
	for n := 0; r.Node(id).Parent != search.None; n++ {
		id = r.Node(id).Parent
		if n == mostArrows {
			return "…" + plan
		}
		plan = r.Title(id) + arrow + plan
	}
	return plan
}

// whyBefore compares two waiting nodes, of which a comes first.
func (r *Run) whyBefore(a, b search.NodeID) string {
	first, other := r.Title(a), r.Title(b)
	if first == other {
		first, other = r.Plan(a), r.Plan(b)
	}
	nodeA, nodeB := r.Tree.Node(a), r.Tree.Node(b)
	priorityA, _ := r.Algorithm.Order.Priority(nodeA)
	priorityB, _ := r.Algorithm.Order.Priority(nodeB)

	var text string
	switch order := r.Algorithm.Order; {
	case order == algo.ByItsOwnRule:
		text = fmt.Sprintf("Both nodes are on the frontier, but %s picks %s before %s.", r.Algorithm.Long, first, other)
	case order == algo.ByNewest && nodeA.Parent == nodeB.Parent:
		text = fmt.Sprintf("%s and %s joined the stack together, and %[1]s is on top. %[3]s", first, other, r.TieRule())
	case order == algo.ByNewest:
		text = fmt.Sprintf("The newest node leaves a stack first. %s joined the stack after %s.", first, other)
	case order == algo.ByOldest:
		text = fmt.Sprintf("The oldest node leaves a queue first. %s joined the queue before %s.", first, other)
	case priorityA != priorityB:
		text = fmt.Sprintf("The search picks the lowest value first. %s has %s, and %s has %s.",
			first, r.PriorityOf(a), other, r.PriorityOf(b))
	case r.tiesByName() && r.Course.Ties == search.ByPath:
		text = fmt.Sprintf("%s has %s and %s has %s. %s", r.Plan(a), r.PriorityOf(a), r.Plan(b), r.PriorityOf(b), r.TieRule())
	case r.tiesByName():
		text = fmt.Sprintf("%s has %s and %s has %s. %s", first, r.PriorityOf(a), other, r.PriorityOf(b), r.TieRule())
	case r.tiesByG() && nodeA.G != nodeB.G:
		text = fmt.Sprintf("%s has %s and %s has %s. %[1]s wins the tie, because its g is larger.",
			first, r.PriorityOf(a), other, r.PriorityOf(b))
	default:
		text = fmt.Sprintf("%s has %s and %s has %s. %[1]s wins the tie, because it joined the frontier first.",
			first, r.PriorityOf(a), other, r.PriorityOf(b))
	}

	if r.Strategy.From == search.FromStart && r.isKnownGoal(r.Label(b)) {
		text += " A goal must also wait for its turn. The goal test comes when a node leaves the frontier."
	}
	return text
}

// isKnownGoal reports whether a state is the goal that was found, or one that the problem's graph marks.
func (r *Run) isKnownGoal(label string) bool {
	found := r.Status() == search.Solved && r.Label(r.Goal()) == label
	return found || r.Problem.isGoal(label)
}

// TieRule says what decides between nodes that the algorithm itself does not tell apart.
func (r *Run) TieRule() string {
	switch {
	case r.Strategy.LowestHFirst:
		return "The search tries the successor with the lowest h first. In a tie, it tries the one that is listed first."
	case r.Algorithm.Order == algo.ByNewest && r.Course.LastFirst:
		return "The search pushes successors in the listed order, so it tries the last one first."
	case r.Algorithm.Order == algo.ByNewest:
		return "The search pushes successors in reverse order, so it tries the first one first."
	case r.tiesByName():
		return r.Course.Says(config.Ties) + ", and then to the older node."
	case r.tiesByG():
		return "Ties go to the larger g, and then to the older node."
	case r.Algorithm.Order.HasPriority():
		return "Ties go to the older node."
	}
	return "Successors join the frontier in the order in which they are listed."
}

// tiesByName reports whether the names of states, or of their paths, break the search's ties.
func (r *Run) tiesByName() bool {
	return r.Course.Ties != search.ByAge && r.Algorithm.Order.HasPriority() && r.Strategy.Routine == nil
}

// tiesByG reports whether the larger g wins a tie, in a search whose ties do not go by name.
func (r *Run) tiesByG() bool {
	return r.Algorithm.Order == algo.ByF && !r.Course.OldestFirst && r.Strategy.Routine == nil
}
