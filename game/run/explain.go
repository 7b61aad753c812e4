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
	switch {
	case f.Status != search.Running || r.Err != nil && f.Explored == r.Steps():
		return r.Ending()
	case r.Algorithm.Outside != nil:
		return r.explainCall(f.Explored)
	case f.Current == search.None && r.Strategy.From != search.FromStart:
		return fmt.Sprintf("It begins at %s. %s", [...]string{"", "both ends", "the goal"}[r.Strategy.From], r.Algorithm.About)
	case f.Current == search.None:
		return fmt.Sprintf("The %s holds only the start. %s", r.FrontierName(), r.Algorithm.About)
	}
	n := r.Node(f.Current)
	text := fmt.Sprintf("Removed %s: %s.", r.mention(f.Current), r.whyFirst(f.Current))
	if n.Parent == search.None && r.Strategy.Deepen != search.Never {
		text = fmt.Sprintf("Round %s begins at the start, with %s.", words.Count(f.Round+1), r.BoundAt(f))
	}
	if n.Fate == search.AtLimit {
		return fmt.Sprintf("%s It is not the goal, and at depth %d it is too deep to expand.", text, n.Depth)
	}

	before := r.At(step - 1)
	joined := 0
	for id := f.Children; id < f.End; id++ {
		if fate := f.Fate(id); fate == search.Waiting || fate == search.Discarded || fate == search.Replaced {
			joined++
		}
	}
	successors := r.explainSuccessors(joined, f.Generated-before.Generated)
	if n.Backward {
		successors = strings.NewReplacer("the goal", "the start", "successor", "predecessor", "all it leads to", "all that leads to it",
			"the frontier", "the goal's frontier").Replace(successors)
	}
	return text + " " + successors + r.explainDiscards(before, f)
}

func (r *Run) explainDiscards(before, f search.Frame) string {
	discarded := 0
	for id := f.End - 1; r.Discarded() && id >= max(f.End-10_000, f.Root); id-- {
		if f.Fate(id) == search.Discarded && (id >= before.End || before.Fate(id) == search.Waiting) {
			discarded++
		}
	}
	if discarded == 0 {
		return ""
	}
	return fmt.Sprintf(" Then it discards %s, and keeps %d.", words.Plural(discarded, "waiting node"), f.Frontier)
}

func (r *Run) explainSuccessors(joined, generated int) string {
	why := "already seen"
	switch {
	case r.Strategy.Routine != nil:
	case r.Strategy.Deepen == search.ByCost && r.Repeats == search.NoCheck:
		why = "over the bound"
	case r.Strategy.Deepen == search.ByCost:
		why = "over the bound or already on this path"
	case r.Strategy.Deepen == search.ByDepth || r.Repeats == search.CurrentPath:
		why = "already on this path"
	}
	joins := words.Plural(joined, "successor") + " join"
	if joined == 1 {
		joins += "s"
	}
	switch dropped := generated - joined; {
	case generated == 0:
		return "It is not the goal, and it has no successors."
	case joined == 0:
		return fmt.Sprintf("It is not the goal, and all it leads to is %s.", why)
	case dropped == 0:
		return fmt.Sprintf("It is not the goal, so %s the frontier.", joins)
	default:
		return fmt.Sprintf("It is not the goal, so %s the frontier; %d dropped as %s.", joins, dropped, why)
	}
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
	return [...]string{"", "depth limit " + words.Number(f.Bound), "g + h ≤ " + words.Number(f.Bound)}[r.Strategy.Deepen]
}

// PriorityOf writes the number that a node is ordered by, if there is one.
func PriorityOf(r *Run, id search.NodeID) string {
	n := r.Node(id)
	return map[algo.Order]string{algo.ByG: "g = " + words.Number(n.G), algo.ByH: "h = " + words.Number(n.H),
		algo.ByF: fmt.Sprintf("g + h = %s + %s = %s", words.Number(n.G), words.Number(n.H), words.Number(n.G+n.H))}[r.Algorithm.Order]
}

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

// Ending says how the run ended.
func (r *Run) Ending() string {
	c := r.Counts()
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
			met = " The two halves meet at " + r.mention(r.Meeting()) + "."
		}
		return fmt.Sprintf("Found a path of %s, costing %s, after exploring %s.%s %s",
			words.Plural(r.Moves(), "step"), words.Number(r.Cost()), words.Plural(c.Explored, "node"), met, r.verdict())
	case r.Status() == search.NoPath && r.Strategy.From == search.FromBoth:
		return fmt.Sprintf("No path: one frontier ran empty after %s, and never met the other.", words.Plural(c.Explored, "node"))
	case r.Status() == search.NoPath:
		return fmt.Sprintf("No path: the frontier ran empty after %s, so no goal can be reached.", words.Plural(c.Explored, "node"))
	case r.Status() == search.Running:
		return fmt.Sprintf("Gave up: time ran out after %s. There may still be a path.", words.Plural(c.Explored, "node"))
	case r.Counts().Frontier == 0 && r.Discarded():
		return fmt.Sprintf("Gave up: the frontier ran empty after %s, but nodes were discarded on the way. There may still be a path.", words.Plural(c.Explored, "node"))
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

// ExplainNode gives a node's costs and says what had become of it by a step.
func (r *Run) ExplainNode(id search.NodeID, step int) string {
	f, n := r.At(step), r.Node(id)
	text := "g = " + words.Number(n.G)
	if r.Strategy.Informed {
		text += ", h = " + words.Number(n.H) + ", f = " + words.Number(n.G+n.H)
	}
	return text + ": " + [...]string{"on the frontier", "expanded", "the goal", "explored, but not expanded",
		"replaced on the frontier by another node for its state", "dropped as a repeat", "dropped as over the bound", "discarded unexplored",
		"on the path, which the search from the goal has found"}[f.Fate(id)]
}
