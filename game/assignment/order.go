package assignment

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/assignment/internal/frozen"
	"searchlab/game/graph"
	"searchlab/game/mark"
	"searchlab/game/run"
)

// This file reads and marks the order of a search.

func (q Question) trace() frozen.Trace {
	return q.exact.Trace(frozen.Search(q.Skill), q.course.rules())
}

func (q Question) readOrder(typed string) ([]int, error) {
	for _, separator := range []string{"|", "/"} {
		isInName := func(s graph.State) bool { return strings.Contains(s.Name, separator) }
		if !slices.ContainsFunc(q.Graph.States, isInName) {
			typed = strings.ReplaceAll(typed, separator, ";")
		}
	}

	order, err := mark.ReadStates(q.Graph, typed)
	if unknown, is := errors.AsType[*mark.UnknownName](err); is { // the student has the states in view
		return nil, fmt.Errorf("the graph has no state that is called %q", unknown.Word)
	}
	return order, err
}

func (q Question) markOrder(typed string) (Fault, error) {
	given, err := q.readOrder(typed)
	if err != nil {
		return Fault{}, err
	}

	// A goal that is found without being explored may fairly be left out.
	right := q.trace().Order
	leavesGoalOut := q.testsOnGeneration() && slices.Equal(given, right[:len(right)-1])
	if slices.Equal(given, right) || leavesGoalOut {
		return Fault{}, nil
	}

	step := 0
	for step < min(len(given), len(right)) && given[step] == right[step] {
		step++
	}
	r := q.Search()
	fault := Fault{Step: min(step, r.Steps())}
	fault.Where = fmt.Sprintf("Step %d is wrong.", step+1)
	fault.Why = q.whyNot(r, given, right, step)
	if step < len(given) {
		fault.Places = []int{given[step]}
	}

	fault.Mistake, fault.Like = q.otherMethod(given)
	stepMistake := q.mistakeAt(r, given, right, step)
	isMoreExact := stepMistake == OtherTie && fault.Mistake == GavePath
	if fault.Mistake == "" || isMoreExact {
		fault.Mistake = stepMistake
	}
	return fault, nil
}

// whyNot explains the first step at which two orders part.
func (q Question) whyNot(r *run.Run, given, right []int, step int) string {
	goal := q.name(right[len(right)-1])
	switch {
	case step == len(right):
		return fmt.Sprintf("The search has already ended at %s.", goal)
	case step == len(given):
		return fmt.Sprintf("The search has not ended yet, and %s comes next.", q.name(right[step]))
	case step >= r.Steps():
		return fmt.Sprintf("The search has generated the goal %s, so it stops there.", goal)
	}
	return r.WhyNot(step, q.name(given[step]))
}

// otherMethod looks for a way of working that gives the whole of a wrong order. It returns "" if none does.
func (q Question) otherMethod(given []int) (mistake Mistake, like Skill) {
	own := frozen.Search(q.Skill)
	rules := q.course.rules()
	t := q.trace()
	if slices.Equal(given, t.Early) {
		return EarlyGoal, ""
	}

	changes := []struct {
		mistake Mistake
		rule    *bool
	}{
		{LateGoal, &rules.TestOnGeneration},
		{OtherEnd, &rules.LastFirst},
		{OtherRepeats, &rules.CloseOnJoin},
		{OtherRepeats, &rules.NoReopen},
	}
	for _, change := range changes {
		rules = q.course.rules()
		*change.rule = !*change.rule
		if slices.Equal(given, q.exact.Trace(own, rules).Order) {
			return change.mistake, ""
		}
	}

	for _, other := range frozen.Searches() {
		// A search that reads h explains nothing when h is not on show.
		isPossible := q.Skill.UsesH() || !Skill(other).UsesH()
		if isPossible && slices.Equal(given, q.exact.Trace(other, q.course.rules()).Order) {
			return OtherSearch, Skill(other)
		}
	}

	if slices.Equal(given, t.Path) {
		return GavePath, ""
	}
	return "", ""
}

// mistakeAt judges the first wrong step alone.
func (q Question) mistakeAt(r *run.Run, given, right []int, step int) Mistake {
	switch {
	case step == 0:
		return NoStart
	case step == len(right):
		return WentOn
	case step == len(given):
		return StoppedShort
	case step >= r.Steps():
		return LateGoal
	}

	frame := r.At(step)
	waiting := frame.Next(len(q.Graph.States))
	place := slices.IndexFunc(waiting, func(id search.NodeID) bool { return r.Place(id) == given[step] })
	switch {
	case place < 0 && slices.Contains(right[:step], given[step]):
		return ExploredTwice
	case place < 0:
		return NotOnFrontier
	case isTie(r, waiting[0], waiting[place]):
		return OtherTie
	case q.Graph.States[given[step]].Goal:
		return EarlyGoal
	}
	return OutOfTurn
}

// isTie reports whether only a convention puts one waiting node before another.
func isTie(r *run.Run, a, b search.NodeID) bool {
	first, second := r.Tree.Node(a), r.Tree.Node(b)
	priority, hasPriority := r.Algorithm.Order.Priority(first)
	if !hasPriority {
		return first.Parent == second.Parent
	}
	other, _ := r.Algorithm.Order.Priority(second)
	return priority == other
}
