package searchcheck

import (
	"fmt"
	"math"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/homework"
	"searchlab/game/homework/internal/course"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A faultKind is one way for a search to be at fault. The more serious come first.
type faultKind int

const (
	didNotReturn faultKind = iota
	badPlan                // it is illegal, or ends short of a goal
	longPlan               // it has more steps or more cost than it need have
	wrongOrder             // it is not the algorithm that its name says
	cs188Refuses
	repeats
)

// A finding is one fault in one run.
type finding struct {
	homework.Check
	kind faultKind
	run  attempt

	refusedForARepeat bool // it is what CS188 makes of expanding a state twice
}

// judge returns the faults of a run on a trial that has a path, the most serious first.
func (e *searchExam) judge(r attempt) (findings []finding) {
	add := func(kind faultKind, c homework.Check) {
		findings = append(findings, finding{Check: c, kind: kind, run: r})
	}

	switch {
	case r.Failure == nil:
		if kind, c, faulty := e.judgePlan(r); faulty {
			add(kind, c)
		}
	case e.isOnlyLarge(r):
	default:
		add(didNotReturn, judgeFailure(r))
		return findings
	}

	if reason := outOfOrder(e.algorithm, r); reason != "" {
		add(wrongOrder, homework.WrongBecause("it expands in the wrong order", reason))
	}
	if e.AsCS188() {
		if refusal := cs188Refusal(e.algorithm, r); refusal != nil {
			findings = append(findings, refusal.finding(r))
		}
	}
	if state, repeated := firstRepeat(r.Expanded()); repeated && e.algorithm != "ids" {
		reason := fmt.Sprintf("It asks for the successors of %s more than once.", r.name(state))
		add(repeats, homework.Check{Verdict: homework.Wasteful, Brief: "it expands a state twice", Reason: reason})
	}
	return findings
}

func (r attempt) name(state int) string { return r.problem.States[state].Name }

// isOnlyLarge reports whether a search was stopped for its many calls on a trial where a tree search,
// which does end, may need as many. A depth-first tree search does not end.
func (e *searchExam) isOnlyLarge(r attempt) bool {
	if r.Failure.Kind != transcript.TooManyCalls || e.algorithm == "dfs" {
		return false
	}
	_, repeated := firstRepeat(r.Expanded())
	return repeated && hasLargeTree(e.algorithm, r.problem)
}

// hasLargeTree reports whether a tree search for the best path comes near the limit on calls.
func hasLargeTree(algorithm string, t course.Problem) bool {
	strategy := search.UCS(search.Conventions{})
	if countsSteps(algorithm) {
		strategy = search.BFS(search.Conventions{})
	}
	options := search.Options[int]{Repeats: search.NoCheck, MaxNodes: mostCalls / 4}
	return t.Solve(strategy, options).Status == search.GaveUp
}

func countsSteps(algorithm string) bool { return algorithm == "bfs" || algorithm == "ids" }

func judgeFailure(r attempt) homework.Check {
	c := homework.Stopped(r.Failure)
	expanded := r.Expanded()
	if _, repeated := firstRepeat(expanded); repeated && r.Failure.Kind == transcript.TooManyCalls {
		c.Reason = fmt.Sprintf("It never ends: it comes back to %s again and again.", r.name(expanded[len(expanded)-1]))
	}
	return c
}

func (e *searchExam) judgePlan(r attempt) (kind faultKind, c homework.Check, faulty bool) {
	path, fault := r.Path(r.problem.Table)
	if fault == "" && e.isGoodEnough(r, path) {
		return 0, homework.Check{}, false
	}

	best := r.problem.Cheapest().Path
	if countsSteps(e.algorithm) {
		best = r.problem.Shortest().Path
	}
	theirs, ours := r.problem.Write(path), r.problem.Write(best)

	switch {
	case fault != "" && r.trial.startsAtGoal():
		return badPlan, homework.WrongBecause("the start is a goal", "The plan should be []. It "+fault+"."), true
	case fault != "" && len(r.Plan) == 0:
		return badPlan, homework.WrongBecause("it misses a path", fmt.Sprintf("It %s. There is a path: %s.", fault, ours)), true
	case fault != "":
		return badPlan, homework.WrongBecause("an illegal plan", fmt.Sprintf("It %s. There is a path: %s.", fault, ours)), true
	case countsSteps(e.algorithm):
		reason := fmt.Sprintf("It returns %s, which has %s, but %s has %d.",
			theirs, words.Plural(len(path), "step"), ours, len(best))
		return longPlan, homework.WrongBecause("a path that is not the shortest", reason), true
	}
	reason := fmt.Sprintf("It returns %s, which costs %g, but %s costs %g.", theirs, course.CostOf(path), ours, course.CostOf(best))
	return longPlan, homework.WrongBecause("a path that is not the cheapest", reason), true
}

// isGoodEnough reports whether a path to a goal is as short or as cheap as the search promises.
func (e *searchExam) isGoodEnough(r attempt, path []transcript.Edge) bool {
	switch {
	case e.algorithm == "dfs":
		return true
	case countsSteps(e.algorithm):
		return float64(len(path)) <= r.leastAtAGoal(r.depths())
	}
	return course.CostOf(path) <= r.leastAtAGoal(r.costs())
}

func (r attempt) leastAtAGoal(measure []float64) float64 {
	least := math.Inf(1)
	for i, state := range r.problem.States {
		if state.Goal {
			least = min(least, measure[i])
		}
	}
	return least
}

// firstRepeat returns the first state that comes a second time.
func firstRepeat(states []int) (state int, repeated bool) {
	if i := repeatedCall(states); i >= 0 {
		return states[i], true
	}
	return 0, false
}

// repeatedCall returns the first place where a state comes a second time, or -1.
func repeatedCall(states []int) int {
	for i, state := range states {
		if slices.Contains(states[:i], state) {
			return i
		}
	}
	return -1
}
