package match

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/words"
)

// Mark finds the first mistake, in the order of the search. It returns its node
// and the reason, or -1.
func (w Working) Mark(s TreeStory) (node int, reason string) { return w.mark(s, 0) }

// mark is Mark for the subtree under one node.
func (w Working) mark(s TreeStory, id int) (int, string) {
	if reason := w.faultInCut(s, id); reason != "" {
		return id, reason
	}
	n := s.Nodes[id]
	if wasPruned := len(n.Events) == 0; wasPruned {
		return -1, ""
	}

	for _, child := range n.Children {
		if node, reason := w.mark(s, child); node >= 0 {
			return node, reason
		}
	}

	if reason := cmp.Or(w.faultInValue(s, id), w.faultInWindow(s, id)); reason != "" {
		return id, reason
	}
	return -1, ""
}

// faultInCut says why a branch should have been cut, or should not. It is "" if the working is right.
func (w Working) faultInCut(s TreeStory, id int) string {
	n := s.Nodes[id]
	switch wasPruned := len(n.Events) == 0; {
	case wasPruned && !w.covers(s, id):
		events := s.Nodes[n.Parent].Events
		return "This branch should be cut. " + s.Explain(events[len(events)-1]+1)
	case wasPruned || !w.Cuts[id]:
		return ""
	case !s.Prunes:
		return "You pruned too much. Minimax examines every branch."
	}

	first := s.Events[n.Events[0]]
	return fmt.Sprintf("You pruned too much. The search comes to this branch with α = %s and β = %s, "+
		"which do not allow pruning, so this branch could still change the answer.",
		s.Number(first.Alpha), s.Number(first.Beta))
}

// faultInValue says what is wrong with the value given to a node that was searched, or "".
func (w Working) faultInValue(s TreeStory, id int) string {
	n := s.Nodes[id]
	last := s.Events[n.Events[len(n.Events)-1]]
	rule := [...]string{
		adversarial.Max:    "MAX passes up the highest of the values that it has examined",
		adversarial.Min:    "MIN passes up the lowest of the values that it has examined",
		adversarial.Chance: "Chance passes up the sum of each value times its probability",
	}[s.Game.Player(n.State)]

	value, given := w.Values[id]
	isInner := len(n.Children) > 0
	mayBeLower := w.Bounds[id] == adversarial.AtLeast && last.Low < last.Value
	mayBeHigher := w.Bounds[id] == adversarial.AtMost && last.High > last.Value
	switch {
	case isInner && !given:
		return "This node has no value yet. " + rule + "."
	case isInner && !agrees(value, last.Value):
		return fmt.Sprintf("%s: that is %s, not %s.", rule, s.Number(last.Value), s.Number(value))
	case mayBeLower || mayBeHigher:
		return fmt.Sprintf("That bound is the wrong way round: this node is worth %s.", s.worth(last))
	}
	return ""
}

// agrees allows a value that has no end of decimals to be given to two or more.
func agrees(given, value float64) bool {
	const halfAHundredth = 0.00501
	inFull := strings.Replace(strconv.FormatFloat(value, 'f', -1, 64), "-", "−", 1)
	needsRounding := words.Number(value) != inFull
	return given == value || (needsRounding && math.Abs(given-value) < halfAHundredth)
}

// faultInWindow says what is wrong with a node's α and β, or "".
// At a cut it takes either form, since some courses return before they update α or β.
func (w Working) faultInWindow(s TreeStory, id int) string {
	if w.Windows == nil || !s.HasWindow(id) {
		return ""
	}
	window, given := w.Windows[id]
	if !given {
		return "This node has no α and β yet. Give them as they stand when the search leaves it."
	}

	events := s.Nodes[id].Events
	first := s.Events[events[0]]
	beforeLast := s.Events[events[len(events)-2]]
	last := s.Events[events[len(events)-1]]
	matches := func(e adversarial.Event) bool { return agrees(window[0], e.Alpha) && agrees(window[1], e.Beta) }
	wasCut := last.Alpha >= last.Beta
	if matches(last) || (wasCut && matches(beforeLast)) {
		return ""
	}

	rule := "MAX can only raise α"
	if s.minMoves(last) {
		rule = "MIN can only lower β"
	}
	return fmt.Sprintf("The search comes here with α = %s and β = %s, and %s. It leaves with α = %s and β = %s.",
		s.Number(first.Alpha), s.Number(first.Beta), rule, s.Number(last.Alpha), s.Number(last.Beta))
}

// covers reports whether the cuts keep the search from every leaf under a node.
func (w Working) covers(s TreeStory, id int) bool {
	all := len(s.Nodes[id].Children) > 0
	for _, child := range s.Nodes[id].Children {
		all = all && w.covers(s, child)
	}
	return all || w.Cuts[id]
}
