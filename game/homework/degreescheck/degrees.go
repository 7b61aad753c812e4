// Package degreescheck checks shortest_path in CS50's degrees.py.
//
// It is run on a fixed list of small casts (trials.go), and each run is judged (judge.go).
// The cast of a fault is made as small as it can be (report.go), and is shown call by call (walkthrough.go).
// The fault gets a name if a faulty search of ours does just the same (diagnosis.go and model.go).
package degreescheck

import (
	"slices"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/transcript"
)

// These limit the calls of neighbors_for_person.
const (
	mostCallsIfTiny   = 5000 // On a larger cast, only time is limited, since a right search may be slow.
	mostCallsInAHurry = 200  // A search that goes past this is not wrong for that alone.
)

// Kind is CS50's degrees.py.
func Kind() homework.Kind {
	return homework.Kind{
		File:      "degrees.py",
		Checks:    []string{"shortest_path"},
		Recognise: definesDegrees,
		Tasks:     degreesTasks,
	}
}

func definesDegrees(contents []python.Thing) bool {
	shortestPath, found := homework.FindNamed(contents, "shortest_path")
	_, hasNeighbors := homework.FindNamed(contents, "neighbors_for_person")
	return found && shortestPath.Own && hasNeighbors
}

func degreesTasks(contents []python.Thing) []homework.Task {
	task := homework.Task{Name: "shortest_path", Function: "shortest_path"}
	if thing, found := homework.FindNamed(contents, task.Name); found {
		task.Function = thing.Name
		task.Examine = func(e *homework.Exam) homework.Check { return degreesExam{e, thing.Name}.examine() }
	}
	return []homework.Task{task}
}

// A degreesExam tests shortest_path.
type degreesExam struct {
	*homework.Exam
	function string
}

// A castRun is what shortest_path did on a trial.
type castRun struct {
	castTrial
	python.PathOutcome
}

// A runOptions says how to run some trials.
type runOptions struct {
	hurried bool    // stop each at mostCallsInAHurry
	seconds float64 // for each
	inFull  bool    // keep what a Walkthrough needs
	forget  bool    // undo what the earlier call has left behind
}

// run sends some trials together. It returns fewer runs than trials only if the last had to be stopped.
func (e degreesExam) run(trials []castTrial, options runOptions) (runs []castRun) {
	var batch []python.PathTrial
	for _, t := range trials {
		posed := t.posed()
		posed.InFull = options.inFull
		posed.Forget = options.forget
		if options.hurried {
			posed.MostCalls = mostCallsInAHurry
		} else if t.People <= mostPeopleIfTiny {
			posed.MostCalls = mostCallsIfTiny
		}
		batch = append(batch, posed)
	}

	for i, outcome := range e.Session.FindPaths(e.Ctx, e.function, batch, options.seconds) {
		runs = append(runs, castRun{trials[i], outcome})
	}
	return runs
}

// A castSurvey is what came of running the list of trials.
type castSurvey struct {
	runs     []castRun
	faulty   []castRun
	complete bool
	obstacle *homework.Check // why the list was not finished, if no fault had been found by then
}

func (e degreesExam) examine() homework.Check {
	s := e.survey()

	var c homework.Check
	switch {
	case s.obstacle != nil:
		return *s.obstacle
	case s.isUnwritten():
		return homework.NotWritten()
	case len(s.faulty) > 0:
		c = e.report(s)
	default:
		c = homework.RightOn(len(s.runs), "case")
		c.Notes = []string{e.noteOnSamePerson()}
	}
	c.Tried = len(s.runs)
	return c
}

// survey runs the trials. After a fault it goes on in a hurry, to find other faults and to test a diagnosis.
func (e degreesExam) survey() (s castSurvey) {
	batches := castTrials()
	total := len(slices.Concat(batches...))
	stopFor := func(obstacle homework.Check) castSurvey {
		if len(s.faulty) == 0 {
			obstacle.Tried = len(s.runs)
			obstacle.Untried = total - len(s.runs)
			s.obstacle = &obstacle
		}
		return s
	}

	for _, batch := range batches {
		e.Progress(float64(len(s.runs)) / float64(total))
		if e.OutOfTime() {
			return stopFor(e.CutShort(len(s.runs), total-len(s.runs), "case"))
		}

		for _, r := range e.run(batch, runOptions{hurried: len(s.faulty) > 0, seconds: homework.CallSeconds}) {
			if r.isFaulty() {
				if excuse, excused := e.Excuse(r.Failure); excused {
					return stopFor(excuse)
				}
				s.faulty = append(s.faulty, r)
			}
			s.runs = append(s.runs, r)
			if !r.Ended {
				return s
			}
		}
	}
	s.complete = true
	return s
}

// isUnwritten reports whether every run is that of a starter's function.
func (s castSurvey) isUnwritten() bool {
	didSomething := func(r castRun) bool {
		if r.Failure != nil {
			return r.Failure.Kind != transcript.Unwritten || r.Count > 1
		}
		return !r.returnedNone() || r.Count > 0
	}
	return !slices.ContainsFunc(s.runs, didSomething)
}

// noteOnSamePerson says what the function does if the source is the target.
// The course leaves that open, so it is never a fault.
func (e degreesExam) noteOnSamePerson() string {
	alone := chain(2)
	alone.Target = alone.Source

	r := e.run([]castTrial{{Cast: alone}}, runOptions{hurried: true, seconds: homework.NoteSeconds})[0]
	if r.Failure != nil {
		return "For a person and themselves, it stops at " + r.Failure.Text + "."
	}
	return "For a person and themselves, it returns " + r.Text + "."
}
