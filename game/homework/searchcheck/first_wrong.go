package searchcheck

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/homework/internal/course"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// This file finds the first step at which a faulty run can no longer be right, for any order of successors
// and any rule for ties. Its sentences say only what was seen.

// A turn is the step at which a run goes wrong.
type turn struct {
	step   int
	seen   string
	theirs []int // the places, in their frontier, of the nodes at fault
	right  route // the node of a right frontier that theirs lacks, or has too late
}

func (s story) firstWrong() turn {
	var signs []func(step int) (turn, bool)
	switch s.fault.kind {
	case didNotReturn:
		if s.Failure.Kind == transcript.TooManyCalls {
			signs = append(signs, s.expandsAgain)
		}
	case badPlan:
		signs = append(signs, s.spoilsAPlan, s.losesAWay)
	case longPlan, wrongOrder:
		signs = append(signs, s.losesAWay, s.takesTheWrongNode)
	case cs188Refuses:
		refusal := cs188Refusal(s.algorithm, s.attempt)
		return turn{step: min(refusal.call, s.end()), seen: refusal.check().Reason}
	case repeats:
		signs = append(signs, s.expandsAgain)
	}

	for step := range s.end() {
		for _, sign := range signs {
			if t, found := sign(step); found {
				return t
			}
		}
	}
	return turn{step: s.end(), seen: s.endsBadly()}
}

// asksAgainAtOnce reports whether the next call is for the same state, so that this one was only a look.
func (s story) asksAgainAtOnce(step int) bool {
	return step+1 < s.end() && s.calls[step+1].State == s.calls[step].State
}

func (s story) expandsAgain(step int) (turn, bool) {
	state := s.calls[step].State
	earlier := slices.Index(s.Asked()[:step], state)
	afterAFirstLook := step == 1 && state == 0
	if earlier < 0 || afterAFirstLook || s.algorithm == "ids" {
		return turn{}, false
	}
	seen := fmt.Sprintf("Your code expands %s again. It has already done that at call %d.", s.name(state), earlier+1)
	return turn{step: step, seen: seen}, true
}

// spoilsAPlan looks for a waiting node that already holds the illegal start of the plan that is returned.
func (s story) spoilsAPlan(step int) (turn, bool) {
	frontier := s.calls[step].Frontier
	if frontier == nil {
		return turn{}, false
	}

	for i, node := range frontier.Nodes {
		isReturned := len(node.Actions) <= len(s.Plan) && slices.Equal(node.Actions, s.Plan[:len(node.Actions)])
		if isReturned && len(node.Actions) > len(s.plan) {
			seen := fmt.Sprintf("Your node for %s now holds the plan %s, which does not lead from %s to %[1]s.",
				s.name(node.State), writeActions(node.Actions), s.name(0))
			return turn{step: step, seen: seen, theirs: []int{i}}, true
		}
	}
	return turn{}, false
}

// losesAWay looks for a successor that a right plan needs, and that leaves their frontier as it was.
func (s story) losesAWay(step int) (turn, bool) {
	call := s.calls[step]
	if call.Frontier == nil || step >= len(s.right) || s.asksAgainAtOnce(step) || len(s.plan) < len(s.Plan) {
		return turn{}, false
	}
	var before *transcript.Frontier
	if step > 0 {
		before = s.calls[step-1].Frontier
	}

	for _, r := range s.right[step] {
		state := r.state()
		waited := nodesOf(before, state)
		isUnchanged := slices.EqualFunc(waited, nodesOf(call.Frontier, state), sameNode)
		isIgnored := r.parent() == call.State && isUnchanged
		if !isIgnored || !s.isNeeded(r) || s.returnsAtOnce(step) {
			continue
		}

		seen := fmt.Sprintf("Your code was told of a way to %s, but %[1]s is not in its frontier after this call.", s.name(state))
		if len(waited) > 0 {
			seen = fmt.Sprintf("Your code was told of a cheaper way to %s, and added nothing.", s.name(state))
		}
		return turn{step: step, seen: seen + s.whatHolds(call, state), right: r}, true
	}
	return turn{}, false
}

// returnsAtOnce reports whether the code may have returned before it had seen all of a call's successors.
func (s story) returnsAtOnce(step int) bool {
	isLast := step == s.end()-1
	left := s.End.Frontier
	tookNoMore := left == nil || len(left.Nodes) == len(s.calls[step].Frontier.Nodes)
	return isLast && len(s.Plan) > 0 && tookNoMore
}

func nodesOf(frontier *transcript.Frontier, state int) []transcript.Node {
	if frontier == nil {
		return nil
	}
	isOther := func(n transcript.Node) bool { return n.State != state }
	return slices.DeleteFunc(slices.Clone(frontier.Nodes), isOther)
}

func sameNode(a, b transcript.Node) bool {
	samePriority := a.Priority == nil || b.Priority == nil || *a.Priority == *b.Priority
	return samePriority && slices.Equal(a.Path, b.Path)
}

// isNeeded reports whether every right plan takes the last edge of a route, and theirs does not.
func (s story) isNeeded(r route) bool {
	last := r[len(r)-1]
	theirStates := statesOf(s.plan)
	for i, e := range s.plan {
		if e == last && theirStates[i] == r.parent() {
			return false
		}
	}

	isLast := func(from, to int) bool { return from == r.parent() && to == last.To }
	without := s.trial.edited(func(other *trial) {
		for i, a := range slices.Backward(s.trial.Arcs) {
			if isLast(a.From, a.To) {
				other.RemoveArc(i)
			}
		}
	})
	switch {
	case !without.hasPath():
		return true
	case weighsCosts(s.algorithm):
		return course.CostOf(without.problem().Cheapest().Path) > course.CostOf(s.problem.Cheapest().Path)
	}
	isLonger := len(without.problem().Shortest().Path) > len(s.problem.Shortest().Path)
	return s.algorithm != "dfs" && isLonger
}

// whatHolds names a variable besides the frontier that held a state as a call was made.
// It returns a further sentence, or "".
func (s story) whatHolds(call transcript.Call, state int) string {
	for _, holder := range call.Holders {
		if holder.Variable != call.Frontier.Variable && slices.Contains(holder.States, state) {
			return fmt.Sprintf(" %s is already in %s.", s.name(state), holder.Variable)
		}
	}
	return ""
}

// takesTheWrongNode looks at what the code goes on to after a step, while a better node is waiting.
// If their frontier shows that node next, the run is wrong at this step. If not, it is wrong at the next.
func (s story) takesTheWrongNode(step int) (turn, bool) {
	if step >= len(s.right) {
		return turn{}, false
	}
	taken, known := s.takenAfter(step)
	if !known {
		return turn{}, false
	}
	i := slices.IndexFunc(s.right[step], func(r route) bool {
		return s.measure(r) < s.measure(taken) && s.cannotWait(r, step)
	})
	if i < 0 {
		return turn{}, false
	}
	better := s.right[step][i]

	place, next := s.nextInTheirs(step)
	if mayBe(next, taken) && !s.returnsAtOnce(step) {
		seen := "Your frontier has " + s.problem.Write(taken) + " next"
		if next.Priority != nil && weighsCosts(s.algorithm) {
			seen += fmt.Sprintf(", with priority %g", *next.Priority)
		}
		seen += ", but " + s.mustComeFirst(better, taken)
		return turn{step: step, seen: seen, theirs: []int{place}, right: better}, true
	}

	does := "expands " + s.name(taken.state())
	if step+1 == s.end() {
		does = "returns " + s.problem.Write(taken)
	}
	return turn{step: step + 1, seen: "Your code " + does + ", but " + s.mustComeFirst(better, taken), right: better}, true
}

// mayBe reports whether a node of theirs is a route, as far as can be seen.
func mayBe(node *transcript.Node, r route) bool {
	if node == nil || node.State != r.state() {
		return false
	}
	return node.Path == nil || slices.Equal(node.Path, statesOf(r))
}

// takenAfter returns the node that the code first expands or returns after a step, if that is a new one.
func (s story) takenAfter(step int) (taken route, known bool) {
	if step+1 == s.end() {
		return s.plan, s.fault.kind == longPlan && len(s.Calls) == s.end()
	}

	state := s.calls[step+1].State
	ways := slices.DeleteFunc(slices.Clone(s.right[step]), func(r route) bool { return r.state() != state })
	if len(ways) == 0 {
		return nil, false
	}

	// A worse way to that state counts only if their frontier shows it, and their plan takes it.
	if _, next := s.nextInTheirs(step); next != nil && s.fault.kind == longPlan {
		for _, r := range ways {
			if slices.Equal(next.Path, statesOf(r)) && s.plan.startsWith(r) {
				return r, true
			}
		}
	}
	return ways[0], true
}

func (r route) startsWith(start route) bool {
	return len(start) <= len(r) && slices.Equal(r[:len(start)], start)
}

// cannotWait reports whether passing over a node dooms the run: the code comes back to it too late,
// or it is on the way to a better plan than theirs.
func (s story) cannotWait(r route, step int) bool {
	if s.algorithm == "dfs" || slices.Contains(s.Asked()[step+1:], r.state()) {
		return true
	}
	isOnTheWay := s.fault.kind == longPlan && slices.Contains(statesOf(s.rightPlan()), r.state())
	return isOnTheWay && (!s.problem.IsGoal(r.state()) || step+1 == s.end())
}

// nextInTheirs returns the first node of their frontier after a step whose state is not yet expanded.
func (s story) nextInTheirs(step int) (place int, next *transcript.Node) {
	frontier := s.calls[step].Frontier
	if frontier == nil || !frontier.Ordered {
		return 0, nil
	}
	for place, node := range frontier.Nodes {
		if !slices.Contains(s.expandedBefore(step+1), node.State) {
			return place, &node
		}
	}
	return 0, nil
}

// mustComeFirst is the end of a sentence, which says why a right search takes one node before another.
func (s story) mustComeFirst(better, taken route) string {
	first := s.problem.Write(better) + " must come first: "
	switch s.algorithm {
	case "dfs":
		return first + fmt.Sprintf("depth-first search goes on from %s.", s.name(better.parent()))
	case "ucs":
		return first + fmt.Sprintf("its cost, %g, is less than %g.", s.measure(better), s.measure(taken))
	case "astar":
		return first + fmt.Sprintf("its g + h, %g, is less than %g.", s.measure(better), s.measure(taken))
	}
	return first + fmt.Sprintf("it has %s, and the other has %d.", words.Plural(len(better), "step"), len(taken))
}

// endsBadly says what is wrong with the way that the run ends.
func (s story) endsBadly() string {
	returns := "Your code returns " + s.returned()
	at := s.name(s.plan.state())
	best := s.rightPlan()

	switch {
	case s.Failure != nil:
		return "Your code stops at " + s.Failure.Text + "."
	case s.trial.startsAtGoal() && s.fault.kind != wrongOrder:
		return returns + ", but the start is a goal, so the plan has no steps."
	case len(s.Plan) == 0:
		return returns + ", but " + s.problem.Write(best) + " leads to a goal."
	case len(s.plan) < len(s.Plan):
		return fmt.Sprintf("%s, but '%.40s' is not an action at %s.", returns, s.Plan[len(s.plan)], at)
	case s.fault.kind == badPlan:
		return fmt.Sprintf("%s, but %s is not a goal.", returns, at)
	case s.fault.kind == longPlan && weighsCosts(s.algorithm):
		return fmt.Sprintf("%s, which costs %g, but %s costs %g.", returns, course.CostOf(s.plan), s.problem.Write(best), course.CostOf(best))
	case s.fault.kind == longPlan:
		return fmt.Sprintf("%s, but %s has fewer steps.", returns, s.problem.Write(best))
	}
	return s.fault.Reason
}

// writeActions writes a list of actions as Python does, and cuts a long one short.
func writeActions(actions []string) string {
	const mostShown = 6

	var shown []string
	for _, action := range actions[:min(len(actions), mostShown)] {
		shown = append(shown, fmt.Sprintf("'%.40s'", action))
	}
	if len(actions) > mostShown {
		shown = append(shown, "...")
	}
	return "[" + strings.Join(shown, ", ") + "]"
}
