package run

import (
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
)

// WhyNot says why a state is not the one explored after a step. The run must have taken the next step.
func (r *Run) WhyNot(step int, state string) string {
	f, next := r.At(step), r.At(step+1).Current
	first, label := r.Title(next), state
	state = r.Problem.title(label)
	if step == 0 && r.Node(next).Backward {
		return fmt.Sprintf("This search begins at a goal, %s.", first)
	} else if step == 0 {
		return fmt.Sprintf("A search begins with its start, %s.", first)
	}
	if r.restartsAt(next) {
		return fmt.Sprintf("The stack has run empty, so the search starts over from %s with a larger bound.", first)
	}

	// Find the state's last node, and the first in line of those that are waiting.
	waiting, latest := search.None, search.None
	for id := f.Root; id < f.End; id++ {
		if r.Label(id) != label {
			continue
		}
		latest = id
		if f.Fate(id) != search.Waiting {
			continue
		}
		if waiting == search.None || r.Before(id, waiting) {
			waiting = id
		}
	}

	switch {
	case waiting != search.None:
		return r.whyBefore(next, waiting)
	case latest == search.None && r.Strategy.Deepen != search.Never:
		return fmt.Sprintf("%s has not joined the stack in this round, which has %s. %s is on top.", state, r.BoundAt(f), first)
	case latest == search.None:
		return fmt.Sprintf("%s is not on the frontier: no node expanded so far leads to it. %s is next.", state, first)
	case f.Fate(latest) == search.Discarded:
		return fmt.Sprintf("%s was discarded from the frontier. %s is next.", state, first)
	case f.Fate(latest) == search.OverBound:
		return fmt.Sprintf("%s was dropped, since this round needs %s. %s is next.", state, r.BoundAt(f), first)
	}
	return fmt.Sprintf("%s has been explored already, and is not on the frontier again. %s is next.", state, first)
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
		text = fmt.Sprintf("Both are on the frontier, and %s takes %s before %s.", r.Algorithm.Long, first, other)
	case order == algo.ByNewest && nodeA.Parent == nodeB.Parent:
		text = fmt.Sprintf("%s and %s joined the stack together, and %[1]s is on top. %[3]s", first, other, r.TieRule())
	case order == algo.ByNewest:
		text = fmt.Sprintf("A stack gives its newest node first, and %s joined it after %s.", first, other)
	case order == algo.ByOldest:
		text = fmt.Sprintf("A queue gives its oldest node first, and %s joined it before %s.", first, other)
	case priorityA != priorityB:
		text = fmt.Sprintf("The lowest comes first: %s has %s, and %s has %s.", first, PriorityOf(r, a), other, PriorityOf(r, b))
	case r.tiesByName() && r.Course.Ties == search.ByPath:
		text = fmt.Sprintf("%s has %s and %s has %s. %s", r.Plan(a), PriorityOf(r, a), r.Plan(b), PriorityOf(r, b), r.TieRule())
	case r.tiesByName():
		text = fmt.Sprintf("%s has %s and %s has %s. %s", first, PriorityOf(r, a), other, PriorityOf(r, b), r.TieRule())
	case r.tiesByG() && nodeA.G != nodeB.G:
		text = fmt.Sprintf("%s has %s and %s has %s. The tie goes to the larger g, so to %[1]s.",
			first, PriorityOf(r, a), other, PriorityOf(r, b))
	default:
		text = fmt.Sprintf("%s has %s and %s has %s. The tie goes to the older node, %[1]s.",
			first, PriorityOf(r, a), other, PriorityOf(r, b))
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
		return "It tries the successor with the lowest h first, and equals as they are listed."
	case r.Algorithm.Order == algo.ByNewest && r.Course.LastFirst:
		return "Here successors are pushed in order, so the last is tried first."
	case r.Algorithm.Order == algo.ByNewest:
		return "Here successors are pushed in reverse, so the first is tried first."
	case r.tiesByName():
		return r.Course.Says(config.Ties) + ", and then to the older node."
	case r.tiesByG():
		return "Ties go to the larger g, and then to the older node."
	case r.Algorithm.Order >= algo.ByG:
		return "Ties go to the older node."
	}
	return "Successors join in the order that they are listed."
}

func (r *Run) tiesByName() bool {
	return r.Course.Ties != search.ByAge && r.Algorithm.Order >= algo.ByG && r.Strategy.Routine == nil
}

func (r *Run) tiesByG() bool {
	return r.Algorithm.Order == algo.ByF && !r.Course.OldestFirst && r.Strategy.Routine == nil
}
