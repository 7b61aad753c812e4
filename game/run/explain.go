package run

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/grid"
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
		return "The search begins at both ends. " + r.Algorithm.About
	case f.Current == search.None && r.Strategy.From == search.FromGoals:
		return "The search begins at the goal. " + r.Algorithm.About
	case f.Current == search.None:
		return fmt.Sprintf("The %s holds only the start. %s", r.FrontierName(), r.Algorithm.About)
	}

	choice, tie := r.explainChoice(step), r.explainTie(step)
	if n := r.Node(f.Current); n.Fate == search.AtLimit {
		return sentences(choice, tie, fmt.Sprintf("This node is at the depth limit, %d, so it is not expanded.", n.Depth))
	}

	subject := "It"
	if tie != "" || r.Strategy.Deepen != search.Never { // "It" could be the tie, or the round
		subject = r.Algorithm.Title
	}
	return sentences(choice, tie, r.explainExpansion(step, subject), r.ExplainDiscards(step))
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// ExplainDiscards counts the waiting nodes that a step threw away. It is "" if there were none.
func (r *Run) ExplainDiscards(step int) string {
	if !r.Discarded() {
		return ""
	}
	discarded := len(r.leftUnexplored(step, search.Discarded))
	if discarded == 0 {
		return ""
	}
	return fmt.Sprintf("Then the search discards %s, and keeps %d.",
		words.Plural(discarded, "waiting node"), r.At(step).Frontier)
}

// leftUnexplored lists the nodes that a step took off the frontier as Discarded, or as Replaced.
// The newest is first.
func (r *Run) leftUnexplored(step int, fate search.Fate) (nodes []search.NodeID) {
	before, f := r.At(step-1), r.At(step)

	// The size of the frontier says how many have left it, so the scan can end early.
	const explored = 1
	missing := before.Frontier - explored + len(childrenThatJoined(f)) - f.Frontier
	for id := f.End - 1; id >= f.Root && missing > 0; id-- {
		newOrWaiting := id >= before.End || before.Fate(id) == search.Waiting
		hasLeft := f.Fate(id) == search.Discarded || f.Fate(id) == search.Replaced
		if !newOrWaiting || !hasLeft {
			continue
		}

		missing--
		if f.Fate(id) == fate {
			nodes = append(nodes, id)
		}
	}
	return nodes
}

// Mention names a node in a sentence. A puzzle's tiles would be too long.
func (r *Run) Mention(id search.NodeID) string {
	n := r.Node(id)
	switch {
	case r.Tiles != nil && n.Backward:
		return fmt.Sprintf("a position %s from the goal", words.Plural(int(n.Depth), "move"))
	case r.Tiles != nil:
		return fmt.Sprintf("a position at depth %d", n.Depth)
	case r.isCell(id):
		return "(" + strings.Replace(r.Title(id), ",", ", ", 1) + ")"
	}
	return r.Title(id)
}

// isCell reports whether a node's state is a cell of a maze, and nothing more.
func (r *Run) isCell(id search.NodeID) bool {
	maze := r.Problem.Maze
	return maze != nil && r.Place != nil && r.Title(id) == maze.Name(grid.Cell(r.Place(id)))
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
func (r *Run) PriorityOf(id search.NodeID) string {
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

// ExplainNode gives a node's costs and says what had become of it by a step.
func (r *Run) ExplainNode(id search.NodeID, step int) string {
	f, n := r.At(step), r.Node(id)
	text := "g = " + words.Number(n.G)
	if r.Strategy.Informed {
		text += ", h = " + words.Number(n.H) + ", f = " + words.Number(n.G+n.H)
	}

	fates := [...]string{
		search.Waiting:   "on the frontier",
		search.Expanded:  "expanded",
		search.Goal:      "the goal",
		search.AtLimit:   "explored, but not expanded",
		search.Replaced:  "replaced on the frontier by another node for its state",
		search.Repeat:    "dropped, because its state was reached before",
		search.OverBound: "dropped, because g + h is over the bound",
		search.Discarded: "discarded before it was explored",
		search.Joined:    "on the path, which the search from the goal has found",
	}
	return text + ": " + fates[f.Fate(id)]
}
