package run

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/words"
)

// ExplainRemoval is the part of Explain that says why a step's node came next. The step must have a node.
func (r *Run) ExplainRemoval(step int) string {
	return sentences(r.explainChoice(step), r.explainTie(step))
}

// explainChoice names a step's node, and the rule of the frontier that chose it.
func (r *Run) explainChoice(step int) string {
	f := r.At(step)
	if r.Node(f.Current).Parent == search.None && r.Strategy.Deepen != search.Never {
		return fmt.Sprintf("Round %s begins at the start, with %s.", words.Count(f.Round+1), r.BoundAt(f))
	}

	picks := r.Algorithm.Title + " picks " + r.Mention(f.Current)
	priority, _ := r.Algorithm.Order.Priority(r.Node(f.Current))
	switch r.Algorithm.Order {
	case algo.ByNewest:
		return picks + ", which is on top of the stack."
	case algo.ByOldest:
		return picks + ", which has waited longest."
	case algo.ByG:
		return fmt.Sprintf("%s, which has the lowest g (%s).", picks, words.Number(priority))
	case algo.ByH:
		return fmt.Sprintf("%s, which has the lowest h (%s).", picks, words.Number(priority))
	case algo.ByF:
		return fmt.Sprintf("%s, which has the lowest g + h (%s).", picks, words.Number(priority))
	}
	return picks + ", which is next on the frontier."
}

// explainTie says which node had the same priority as a step's node, and why it lost. It is "" if none had.
func (r *Run) explainTie(step int) string {
	chosen := r.At(step).Current
	rival := r.closestRival(step)
	if rival == search.None {
		return ""
	}

	name := r.Mention(rival)
	if r.Tiles != nil || r.Title(rival) == r.Title(chosen) {
		name = "another node"
	}
	return fmt.Sprintf("The tie with %s goes to %s.", name, r.tieBreaker(chosen, rival))
}

// closestRival returns the best of the other nodes that waited with the priority of a step's node, or None.
// In a very large search it looks only at the newest nodes, so that a caption stays quick.
func (r *Run) closestRival(step int) search.NodeID {
	const mostLookedAt = 50_000
	chosen := r.At(step).Current
	lowest, hasPriority := r.Algorithm.Order.Priority(r.Tree.Node(chosen))
	if !hasPriority {
		return search.None
	}

	before := r.At(step - 1)
	rival := search.None
	for id := max(before.End-mostLookedAt, before.Root); id < before.End; id++ {
		if id == chosen || before.Fate(id) != search.Waiting {
			continue
		}
		priority, _ := r.Algorithm.Order.Priority(r.Tree.Node(id))
		if priority == lowest && (rival == search.None || r.Before(id, rival)) {
			rival = id
		}
	}
	return rival
}

// tieBreaker names the rule that puts one node before another of the same priority.
func (r *Run) tieBreaker(winner, loser search.NodeID) string {
	byPath := r.tiesByName() && r.Course.Ties == search.ByPath
	switch {
	case byPath && !r.haveSameNames(r.PathTo(winner), r.PathTo(loser)):
		return "the first path from A to Z"
	case r.tiesByName() && !r.haveSameName(winner, loser):
		return "the first name from A to Z"
	case !r.tiesByName() && r.tiesByG() && r.Tree.Node(winner).G != r.Tree.Node(loser).G:
		return "the larger g"
	}
	return "the older node"
}

// haveSameName compares names as the frontier does, without letter case.
func (r *Run) haveSameName(a, b search.NodeID) bool { return strings.EqualFold(r.Title(a), r.Title(b)) }

func (r *Run) haveSameNames(a, b []search.NodeID) bool { return slices.EqualFunc(a, b, r.haveSameName) }
