package searchcheck

import (
	"searchlab/game/homework"
	"searchlab/game/python"
)

// screeningSeconds is the processor time for all the trials of a screening. Most code needs a fiftieth of it.
const screeningSeconds = 5

// screen passes a search that is plainly right, in the Python that the file's other searches use too.
// To start a Python takes longer than to run all the trials, and most searches are right.
//
// It finds nothing against a search, since another may have left something in that Python.
// It gives up at the first doubt, and the search is then examined in a Python of its own.
func (e *searchExam) screen(trials []trial) (c homework.Check, passed bool) {
	e.File.Reuse(e.Ctx, func(shared *python.Session) {
		exam := *e.Exam
		exam.Session = shared
		screening := searchExam{&exam, e.algorithm, e.function}

		var runs []attempt
		runs, passed = screening.runWhileRight(trials, min(screeningSeconds, e.SecondsLeft()))
		if passed {
			c = screening.praise(runs)
			c.Notes = append(c.Notes, shared.Notes()...)
		}
	})
	return c, passed
}

// runWhileRight runs trials until one shows a fault, or some processor time has gone.
func (e *searchExam) runWhileRight(trials []trial, seconds float64) (runs []attempt, allRight bool) {
	stopAt := e.Session.Spent() + seconds
	for r := range e.attempts(trials, runLimits{calls: mostCalls, seconds: homework.QuickCallSeconds}) {
		if len(e.judge(r)) > 0 || e.hasPassed(stopAt) {
			return runs, false
		}
		runs = append(runs, r)
		e.Progress(float64(len(runs)) / float64(len(trials)))
	}
	return runs, true
}
