package run

import (
	"fmt"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/words"
)

// A replacement is a waiting node that left the frontier, and the new node for its state that took its place.
type replacement struct{ old, new search.NodeID }

// explainExpansion says what came of a step's successors. The subject is what to call the search.
func (r *Run) explainExpansion(step int, subject string) string {
	before, f := r.At(step-1), r.At(step)
	successor := r.SuccessorWord(f.Current)
	joined := childrenThatJoined(f)
	switch {
	case f.Generated == before.Generated:
		return fmt.Sprintf("This node has no %ss.", successor)
	case len(joined) == 0:
		return fmt.Sprintf("%s adds nothing, because each %s %s.", subject, successor, r.whyDropped())
	}

	replacements := r.replacements(step, joined)
	added := slices.DeleteFunc(joined, func(child search.NodeID) bool {
		return slices.ContainsFunc(replacements, func(p replacement) bool { return p.new == child })
	})
	if len(added) == 0 {
		return r.explainReplacements(replacements)
	}

	if r.addsOnlyNewStates() {
		successor = "new " + successor
	}
	adds := fmt.Sprintf("%s adds %s.", subject, words.Plural(len(added), successor))
	return sentences(adds, r.explainReplacements(replacements))
}

// childrenThatJoined lists the nodes that a frame's step put on the frontier.
func childrenThatJoined(f search.Frame) (joined []search.NodeID) {
	for id := f.Children; id < f.End; id++ {
		switch f.Fate(id) {
		case search.Waiting, search.Discarded, search.Replaced:
			joined = append(joined, id)
		}
	}
	return joined
}

// SuccessorWord is what to call the states that a node leads to.
func (r *Run) SuccessorWord(id search.NodeID) string {
	if r.Node(id).Backward {
		return "predecessor"
	}
	return "successor"
}

// addsOnlyNewStates reports whether a node that replaces no other is sure to be the first for its state.
func (r *Run) addsOnlyNewStates() bool {
	mayReopen := r.Strategy.Reopen && !r.sound.Consistent
	return r.ChecksBy(search.ExploredSet) && r.MaxDepth == 0 && !mayReopen
}

// whyDropped says what keeps a successor from the frontier in this search.
func (r *Run) whyDropped() string {
	switch {
	case r.Strategy.Deepen == search.ByCost && r.Repeats == search.NoCheck:
		return "is over the bound"
	case r.Strategy.Deepen == search.ByCost:
		return "is over the bound or already on this path"
	case r.ChecksBy(search.CurrentPath):
		return "is already on this path"
	}
	return "was reached before"
}

// replacements lists the waiting nodes that a step replaced, given the nodes that it put on the frontier.
func (r *Run) replacements(step int, joined []search.NodeID) (found []replacement) {
	for _, old := range r.leftUnexplored(step, search.Replaced) {
		label := r.Label(old)
		tookItsPlace := func(child search.NodeID) bool { return child > old && r.Label(child) == label }
		if i := slices.IndexFunc(joined, tookItsPlace); i >= 0 {
			found = append(found, replacement{old: old, new: joined[i]})
		}
	}
	return found
}

// explainReplacements says which waiting nodes gave way to new ones. It is "" if none did.
func (r *Run) explainReplacements(all []replacement) string {
	if len(all) == 0 {
		return ""
	}

	keepsCheapest := r.Strategy.Keep == search.KeepCheapest || r.Strategy.Routine != nil
	isNoCheaper := func(p replacement) bool { return r.Node(p.new).G >= r.Node(p.old).G }
	byCost := keepsCheapest && !slices.ContainsFunc(all, isNoCheaper)
	first := all[0]
	switch {
	case len(all) > 1 && byCost:
		return fmt.Sprintf("Cheaper paths replace %d waiting nodes.", len(all))
	case len(all) > 1:
		return fmt.Sprintf("Newer paths replace %d waiting nodes.", len(all))
	case byCost:
		return fmt.Sprintf("A cheaper path to %s replaces the old one: g falls from %s to %s.",
			r.Mention(first.new), words.Number(r.Node(first.old).G), words.Number(r.Node(first.new).G))
	case r.tiesByName() && r.MaxDepth == 0:
		return fmt.Sprintf("A new path to %s wins the tie with the old one, and replaces it.", r.Mention(first.new))
	}
	return fmt.Sprintf("A newer path to %s replaces the old one.", r.Mention(first.new))
}
