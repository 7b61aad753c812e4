package lab

import (
	"fmt"

	"searchlab/ai/search"
)

// Explain says what happened in a step and why. The run must keep a history.
func (r *Run) Explain(step int) string {
	f := r.At(step)
	switch {
	case f.Status != search.Running || r.Err != nil && f.Explored == r.Steps():
		return r.Ending()
	case f.Current == search.None:
		return fmt.Sprintf("The %s holds only the start. %s", r.FrontierName(), r.Algorithm.About)
	}
	n := r.Node(f.Current)
	text := fmt.Sprintf("Removed %s: %s.", r.mention(f.Current), r.whyFirst(f.Current))
	if n.Parent == search.None && r.Strategy.Deepen != search.Never {
		text = fmt.Sprintf("Round %s begins at the start, with %s.", Count(f.Round+1), r.BoundAt(f))
	}
	if n.Fate == search.AtLimit {
		return fmt.Sprintf("%s It is not the goal, and at depth %d it is too deep to expand.", text, n.Depth)
	}

	before := r.At(step - 1)
	joined := 0
	for id := f.Children; id < f.End; id++ {
		if f.Fate(id) == search.Waiting {
			joined++
		}
	}
	generated, why := f.Generated-before.Generated, "already seen"
	switch {
	case r.Strategy.Deepen == search.ByCost && r.Repeats == search.NoCheck:
		why = "over the bound"
	case r.Strategy.Deepen == search.ByCost:
		why = "over the bound or already on this path"
	case r.Strategy.Deepen == search.ByDepth || r.Repeats == search.CurrentPath:
		why = "already on this path"
	}
	joins := Plural(joined, "successor") + " join"
	if joined == 1 {
		joins += "s"
	}
	switch dropped := generated - joined; {
	case generated == 0:
		return text + " It is not the goal, and it has no successors."
	case joined == 0:
		return fmt.Sprintf("%s It is not the goal, and all it leads to is %s.", text, why)
	case dropped == 0:
		return fmt.Sprintf("%s It is not the goal, so %s the frontier.", text, joins)
	default:
		return fmt.Sprintf("%s It is not the goal, so %s the frontier; %d dropped as %s.", text, joins, dropped, why)
	}
}

// mention names a node in a sentence. A puzzle's tiles would be too long.
func (r *Run) mention(id search.NodeID) string {
	if r.Tiles != nil {
		return fmt.Sprintf("a position %s in", Plural(int(r.Node(id).Depth), "move"))
	}
	return r.Title(id)
}

// FrontierName says what kind of frontier the run has.
func (r *Run) FrontierName() string {
	if r.Algorithm.Frontier == "" || r.Algorithm.Name == Hybrid {
		return "frontier"
	}
	return r.Algorithm.Frontier
}

// BoundAt words a deepening search's bound. It is "" for other searches.
func (r *Run) BoundAt(f search.Frame) string {
	return [...]string{"", "depth limit " + Number(f.Bound), "g + h ≤ " + Number(f.Bound)}[r.Strategy.Deepen]
}

// priority writes the number that a node is ordered by, if there is one.
func (r *Run) priority(id search.NodeID) string {
	n := r.Node(id)
	return map[Order]string{ByG: "g = " + Number(n.G), ByH: "h = " + Number(n.H),
		ByF: fmt.Sprintf("g + h = %s + %s = %s", Number(n.G), Number(n.H), Number(n.G+n.H))}[r.Algorithm.Order]
}

func (r *Run) whyFirst(id search.NodeID) string {
	switch r.Algorithm.Order {
	case ByNewest:
		return "it was on top of the stack"
	case ByOldest:
		return "it had waited longest"
	case ByItsOwnRule:
		return "it was next on the frontier"
	}
	return "its " + r.priority(id) + " was the lowest"
}

// Ending says how the run ended.
func (r *Run) Ending() string {
	c := r.Counts()
	switch {
	case r.Err != nil:
		return Sentence(r.Err.Error()) + "."
	case r.impossible != "":
		return "No path, and no search is needed: " + r.impossible + "."
	case r.Status() == search.Solved:
		return fmt.Sprintf("Found a path of %s, costing %s, after exploring %s. %s",
			Plural(r.Moves(), "step"), Number(r.Cost()), Plural(c.Explored, "node"), r.verdict())
	case r.Status() == search.NoPath:
		return fmt.Sprintf("No path: the frontier ran empty after %s, so no goal can be reached.", Plural(c.Explored, "node"))
	case r.Status() == search.Running:
		return fmt.Sprintf("Gave up: time ran out after %s. There may still be a path.", Plural(c.Explored, "node"))
	case r.exhaustedDepth() && r.RepeatCheck().Name == "explored" && r.Algorithm.Order != ByOldest:
		return fmt.Sprintf("Gave up at the depth limit of %d. The explored set can hide a path that short, which a path check would find.", r.MaxDepth)
	case r.exhaustedDepth():
		return fmt.Sprintf("Gave up: no goal was found within the depth limit of %d. There may be one deeper.", r.MaxDepth)
	}
	return fmt.Sprintf("Gave up: its budget ended after generating %s. There may still be a path.%s",
		Plural(c.Generated, "node"), r.forgetfulness())
}

// exhaustedDepth reports whether the search ended by running out of nodes within its depth limit.
func (r *Run) exhaustedDepth() bool { return r.Counts().Frontier == 0 && r.CutOff() }

// forgetfulness is a sentence on why a search with no explored set may use so many nodes, or "".
func (m Method) forgetfulness() string {
	if m.RepeatCheck().Name == "explored" {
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
	case excess == 0:
		return "It happens to be the cheapest, which was not guaranteed."
	default:
		return fmt.Sprintf("That is %s more than the cheapest, which costs %s.", Number(excess), Number(r.Reference.Cost()))
	}
}

// Fortune gives a node's costs and says what had become of it by a step.
func (r *Run) Fortune(id search.NodeID, step int) string {
	f, n := r.At(step), r.Node(id)
	text := "g = " + Number(n.G)
	if r.Strategy.Informed {
		text += ", h = " + Number(n.H) + ", f = " + Number(n.G+n.H)
	}
	return text + ": " + [...]string{"on the frontier", "expanded", "the goal", "explored, but not expanded",
		"replaced on the frontier by another node for its state", "dropped as a repeat", "dropped as over the bound"}[f.Fate(id)]
}
