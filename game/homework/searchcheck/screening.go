package searchcheck

import (
	"searchlab/game/homework"
	"searchlab/game/python"
)

// These are in seconds of processor time.
const (
	// screeningSeconds is for all the trials of a screening. Most code needs a fiftieth of it.
	screeningSeconds = 5
	// A check with less than leastToScreen might run out of time in a Python of its own, which must load the file too.
	leastToScreen = screeningSeconds + python.LoadSeconds
)

// screen passes a search that is plainly right, in the Python that the file's other searches use too.
// To start a Python takes longer than to run all the trials, and most searches are right.
//
// It never reports a fault, since another may have left something in that Python.
// It gives up at the first doubt, and the search is then examined in a Python of its own.
func (e *searchExam) screen(trials []trial) (c homework.Check, passed bool) {
	if e.SecondsLeft() < leastToScreen {
		return c, false
	}

	e.File.Reuse(e.Ctx, func(shared *python.Session) {
		exam := *e.Exam
		exam.Session = shared
		screening := searchExam{&exam, e.algorithm, e.function}

		var runs []attempt
		runs, passed = screening.runWhileRight(trials)
		if passed {
			c = screening.praise(runs)
			c.Notes = append(c.Notes, shared.Notes()...)
		}
	})
	return c, passed
}

// runWhileRight runs trials until one shows a fault, or the screening's time has gone.
func (e *searchExam) runWhileRight(trials []trial) (runs []attempt, allRight bool) {
	stopAt := e.Session.Spent() + screeningSeconds
	for r := range e.attempts(trials, runLimits{calls: mostCalls, seconds: homework.QuickCallSeconds}) {
		if len(e.judge(r)) > 0 || e.hasPassed(stopAt) {
			return runs, false
		}
		runs = append(runs, r)
		e.Progress(float64(len(runs)) / float64(len(trials)))
	}
	return runs, true
}
