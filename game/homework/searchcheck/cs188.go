package searchcheck

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/homework/internal/course"
)

// A refusal is something that CS188's autograder does not accept, though the search may be right.
type refusal struct {
	brief   string
	why     string // a clause that is true of the search in general
	example string // a sentence on this run
	call    int    // the first that the autograder would not accept, or the number of calls if it is the return

	isARepeat bool // it is refused for expanding a state twice
}

func (r refusal) check() homework.Check {
	return homework.WrongBecause(r.brief, strings.TrimSpace("CS188's autograder refuses it, since "+r.why+". "+r.example))
}

func (r refusal) finding(run attempt) finding {
	return finding{Check: r.check(), kind: cs188Refuses, run: run, refusedForARepeat: r.isARepeat}
}

// cs188Refusal returns what the course's autograder would refuse in a run, or nil.
// That grader compares each call for successors with those of its own search. It tries
// no problem whose start is a goal, and none where a tie in cost decides the order.
// Of the ways to expand a state twice it meets only the plainest, so the others are left as wasteful.
func cs188Refusal(algorithm string, r attempt) *refusal {
	if algorithm == "ids" || r.trial.startsAtGoal() {
		return nil
	}

	calls := r.Asked()
	repeat, repeated := firstRepeat(calls)

	switch {
	case r.Plan != nil && !r.PlanIsList:
		return &refusal{
			brief: "its plan is not a list",
			why:   "its plan is not a list",
			call:  len(calls),
		}
	case repeated && !r.trial.testsRepeats:
		return nil
	case repeated:
		return &refusal{
			brief:     "it expands a state twice",
			why:       "it asks for a state's successors more than once, if only to print them",
			example:   fmt.Sprintf("Here it does so for %s.", r.name(repeat)),
			call:      repeatedCall(calls),
			isARepeat: true,
		}
	case slices.ContainsFunc(calls, r.problem.IsGoal):
		return &refusal{
			brief: "it expands the goal",
			why:   "it asks for the successors of a goal",
			call:  slices.IndexFunc(calls, r.problem.IsGoal),
		}
	case algorithm == "ucs":
		return refuseOtherStates(r, calls, r.costs())
	case algorithm == "astar":
		return refuseOtherStates(r, calls, r.totals())
	case algorithm == "bfs":
		return refuseOtherOrder(r, calls, oldestFirst, false)
	}
	return refuseOtherOrder(r, calls, newestFirst, true)
}

// refuseOtherStates asks that every state whose priority is below the goal's is expanded, and none above it.
func refuseOtherStates(r attempt, calls []int, priorities []float64) *refusal {
	best := r.leastAtAGoal(r.costs())
	for state, priority := range priorities {
		switch expanded := slices.Contains(calls, state); {
		case priority < best && !expanded:
			return &refusal{
				brief:   "it tests for the goal early",
				why:     "it stops before the goal is first in its queue",
				example: fmt.Sprintf("Here it never expands %s.", r.name(state)),
				call:    len(calls),
			}
		case priority > best && expanded:
			return &refusal{
				brief:   "it expands too much",
				why:     "it goes on after the goal is first in its queue",
				example: fmt.Sprintf("Here it need not expand %s.", r.name(state)),
				call:    slices.Index(calls, state),
			}
		}
	}
	return nil
}

// refuseOtherOrder asks for the course's own expansions, with successors taken as listed or reversed.
func refuseOtherOrder(r attempt, calls []int, priority func(*searchNode) float64,
	comparePlans bool) *refusal {
	listed := courseSearch(r.problem, priority, false)
	reversed := courseSearch(r.problem, priority, true)
	path := r.problem.Follow(r.Plan)

	var sameOrder *course.Outcome
	stopsEarly := false
	for _, ours := range []course.Outcome{listed, reversed} {
		if slices.Equal(calls, ours.Expanded) {
			if !comparePlans || slices.Equal(path, ours.Path) {
				return nil
			}
			sameOrder = &ours
		}
		if len(calls) < len(ours.Expanded) && slices.Equal(calls, ours.Expanded[:len(calls)]) {
			stopsEarly = true
		}
	}

	example := fmt.Sprintf("Here it expands %s, and the course's search expands %s.", r.names(calls), r.names(listed.Expanded))
	switch {
	case sameOrder != nil:
		return &refusal{
			brief:   "it returns another path",
			why:     "it does not return the path that it followed",
			example: fmt.Sprintf("Here it returns %s, and the course's search returns %s.", r.problem.Write(path), r.problem.Write(sameOrder.Path)),
			call:    len(calls),
		}
	case stopsEarly && !comparePlans:
		return &refusal{
			brief:   "it tests for the goal early",
			why:     "it tests for the goal when it adds a node, and not when it removes one",
			example: example,
			call:    len(calls),
		}
	}
	return &refusal{
		brief:   "it is not in CS188's order",
		why:     "it expands states in another order than the course's search",
		example: example,
		call:    max(sharedStart(calls, listed.Expanded), sharedStart(calls, reversed.Expanded)),
	}
}

// sharedStart counts the states with which two lists both begin.
func sharedStart(a, b []int) (count int) {
	for count < min(len(a), len(b)) && a[count] == b[count] {
		count++
	}
	return count
}

func (r attempt) names(states []int) string {
	var names []string
	for _, state := range states {
		names = append(names, r.name(state))
	}
	return strings.Join(names, ", ")
}

// courseSearch runs the search that the course's autograder expects, with a stack or a queue.
// It uses a model, since on so small a problem our engine spends most of its time in setting up.
func courseSearch(t course.Problem, priority func(*searchNode) float64, lastFirst bool) (o course.Outcome) {
	run := searchRun{model: model{order: order{priority: priority}, skips: skipExpanded, lastFirst: lastFirst}}
	_, plan := run.search(t, func(state int) bool {
		o.Expanded = append(o.Expanded, state)
		return true
	})
	o.Path = t.Follow(plan)
	return o
}
