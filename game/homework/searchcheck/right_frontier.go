package searchcheck

import (
	"cmp"
	"slices"

	"searchlab/game/homework/internal/course"
	"searchlab/game/transcript"
)

// This file works out the frontier of a right search that makes the student's expansions.
// It breaks each tie as they did, so that the two frontiers differ only where theirs is at fault.

// A route is a node of a search, as the edges that lead to it from the start.
type route []transcript.Edge

func (r route) state() int {
	if len(r) == 0 {
		return 0
	}
	return r[len(r)-1].To
}

func (r route) then(e transcript.Edge) route { return append(slices.Clip(r), e) }

// parent is the state before the last, or -1 at the start.
func (r route) parent() int {
	if len(r) == 0 {
		return -1
	}
	return r[:len(r)-1].state()
}

func weighsCosts(algorithm string) bool { return algorithm == "ucs" || algorithm == "astar" }

// measure is what a right search takes the lowest of.
func (s story) measure(r route) float64 {
	switch s.algorithm {
	case "dfs":
		return -float64(slices.Index(s.firstExpansions(), r.parent()))
	case "ucs":
		return course.CostOf(r)
	case "astar":
		return course.CostOf(r) + s.problem.States[r.state()].H
	}
	return float64(len(r))
}

// rightFrontiers returns the frontier after each call, next first, until a call that no right search makes.
func (s story) rightFrontiers() (frontiers [][]route) {
	if s.algorithm == "ids" { // which starts again at each depth, and so has no one frontier
		return nil
	}

	waiting := []route{{}}
	keepsTwins := weighsCosts(s.algorithm)
	if s.algorithm == "dfs" {
		keepsTwins = s.movesWhatItSeesAgain()
	}
	for step, call := range s.calls {
		if !slices.Contains(s.expandedBefore(step), call.State) {
			isTaken := func(r route) bool { return r.state() == call.State }
			i := slices.IndexFunc(waiting, isTaken)
			if i < 0 || s.measure(waiting[i]) > s.measure(waiting[0]) {
				break
			}

			taken := waiting[i]
			waiting = slices.DeleteFunc(slices.Clone(waiting), isTaken)
			for _, e := range s.problem.Edges(call.State) {
				waits := slices.ContainsFunc(waiting, func(r route) bool { return r.state() == e.To })
				if !slices.Contains(s.expandedBefore(step+1), e.To) && (keepsTwins || !waits) {
					waiting = append(waiting, taken.then(e))
				}
			}
			s.sortAsTheyWould(waiting, step)
		}
		frontiers = append(frontiers, waiting)
	}
	return frontiers
}

// movesWhatItSeesAgain reports which kind of depth-first search the run keeps to for longer.
func (s story) movesWhatItSeesAgain() bool {
	stepIfItMoves, _ := firstBacktrack(s.attempt, true)
	stepIfItStays, _ := firstBacktrack(s.attempt, false)
	return stepIfItMoves >= stepIfItStays
}

// sortAsTheyWould puts a frontier in order. A tie goes to the state that the student's code has first
// in its own frontier after a step, or else to the one that it goes on to first.
func (s story) sortAsTheyWould(waiting []route, step int) {
	var theirOrder []int
	if seen := s.calls[step].Frontier; seen != nil && seen.Ordered {
		for _, node := range seen.Nodes {
			theirOrder = append(theirOrder, node.State)
		}
	}
	theirOrder = slices.Concat(theirOrder, s.Asked()[step:], statesOf(s.plan))

	place := func(r route) int {
		if i := slices.Index(theirOrder, r.state()); i >= 0 {
			return i
		}
		return len(theirOrder)
	}
	slices.SortStableFunc(waiting, func(a, b route) int {
		return cmp.Or(cmp.Compare(s.measure(a), s.measure(b)), place(a)-place(b))
	})
}
