package homework

import (
	"slices"
	"strings"

	"searchlab/game/python"
)

// agentsHomework is CS188's searchAgents.py. Any other file of heuristics is graded in the same way.
func agentsHomework() Kind {
	return Kind{
		File:      "searchAgents.py",
		Checks:    []string{"CornersProblem", "cornersHeuristic", "foodHeuristic"},
		Recognise: func(contents []python.Thing) bool { return len(agentsTasks(contents)) > 0 },
		Tasks:     agentsTasks,
	}
}

func agentsTasks(contents []python.Thing) (tasks []Task) {
	heuristics := heuristicsToCheck(contents)
	corners := &cornersExam{}

	for _, thing := range contents {
		task := Task{Name: thing.Name, Function: thing.Name}
		switch {
		case thing.Own && isNamed(thing, "CornersProblem"):
			corners.class = thing.Name
			task.Examine = corners.examine
		case slices.Contains(heuristics, thing):
			task.Supplied = isSupplied(thing) && slices.ContainsFunc(contents, isSetByCourse)
			task.Examine = func(e *Exam) Check { return examineHeuristic(e, thing.Name, corners) }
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
		return t.Own && t.Kind == python.HeuristicFunction && !isNamed(t, "nullHeuristic")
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
func isSetByCourse(t python.Thing) bool { return isNamed(t, agentsHomework().Checks...) }

// isSupplied reports whether a thing is one of the two heuristics that the course's file comes with.
func isSupplied(t python.Thing) bool { return isNamed(t, "manhattanHeuristic", "euclideanHeuristic") }
