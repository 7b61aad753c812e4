// Package agentscheck checks CS188's searchAgents.py: its CornersProblem and its heuristics, on small boards.
package agentscheck

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// mostStates is the limit on one board, where a state that holds only what it needs makes under 2,000.
const mostStates = 50_000

// Kind is CS188's searchAgents.py. Any other file of heuristics is graded in the same way.
func Kind() homework.Kind {
	return homework.Kind{
		File:      "searchAgents.py",
		Checks:    []string{"CornersProblem", "cornersHeuristic", "foodHeuristic"},
		Recognise: func(contents []python.Thing) bool { return len(agentsTasks(contents)) > 0 },
		Tasks:     agentsTasks,
	}
}

func agentsTasks(contents []python.Thing) (tasks []homework.Task) {
	heuristics := heuristicsToCheck(contents)
	corners := &cornersExam{}

	for _, thing := range contents {
		task := homework.Task{Name: thing.Name, Function: thing.Name}
		switch {
		case thing.Own && homework.IsNamed(thing, "CornersProblem"):
			corners.class = thing.Name
			task.Examine = corners.examine
		case slices.Contains(heuristics, thing):
			task.Supplied = isSupplied(thing) && slices.ContainsFunc(contents, isSetByCourse)
			task.Examine = func(e *homework.Exam) homework.Check { return examineHeuristic(e, thing.Name, corners) }
		default:
			continue
		}
		tasks = append(tasks, task)
	}
	return tasks
}

// heuristicsToCheck tells heuristics from the helpers that they call, which often look like them.
func heuristicsToCheck(contents []python.Thing) []python.Thing {
	heuristics := only(contents, func(t python.Thing) bool {
		return t.Own && t.Kind == python.HeuristicFunction && !homework.IsNamed(t, "nullHeuristic")
	})
	if slices.ContainsFunc(contents, isSetByCourse) {
		return only(heuristics, func(t python.Thing) bool { return isSetByCourse(t) || isSupplied(t) })
	}

	saysSo := func(t python.Thing) bool { return strings.Contains(python.PlainName(t.Name), "heuristic") }
	if named := only(heuristics, saysSo); len(named) > 0 {
		return named
	}
	return heuristics
}

// isSetByCourse reports whether a thing is one that students are to write.
func isSetByCourse(t python.Thing) bool { return homework.IsNamed(t, Kind().Checks...) }

// isSupplied reports whether a thing is one of the two heuristics that the course's file comes with.
func isSupplied(t python.Thing) bool {
	return homework.IsNamed(t, "manhattanHeuristic", "euclideanHeuristic")
}

func only(things []python.Thing, keep func(python.Thing) bool) []python.Thing {
	return slices.DeleteFunc(slices.Clone(things), func(t python.Thing) bool { return !keep(t) })
}

// failed is the check of a class or a heuristic whose latest call did not return.
func failed(e *homework.Exam, err error) homework.Check {
	failure, _ := errors.AsType[*transcript.Failure](err) // which is the only error that they give
	if excuse, excused := e.Excuse(failure); excused {
		return excuse
	}
	if failure.Kind == transcript.Unwritten {
		return homework.NotWritten()
	}
	return homework.Stopped(failure)
}

func tooManyStates() homework.Check {
	return homework.UntestedBecause("it has too many states", fmt.Sprintf(
		"It could not be tested. Its problem has over %s states on a small board, so a state may hold more than it needs.",
		words.Count(mostStates)))
}
