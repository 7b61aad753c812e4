package searchcheck

import (
	"iter"
	"slices"

	"searchlab/game/python"
)

// The first trial goes to Python alone. Then each batch is a few times as large as what was run of the last,
// so that little is sent in vain to code that fails or is slow.
const (
	batchGrowth  = 4
	mostInABatch = 512
)

// runLimits say when a run is stopped, and whether that ends its batch.
type runLimits struct {
	calls        int
	seconds      float64
	pastFailures bool
}

// attempts runs trials in order. If a run has asked for something that we lack, it is the latest that the
// Session has made. So is one that has failed, unless the limits say to go past it.
func (e *searchExam) attempts(trials []trial, limits runLimits) iter.Seq[attempt] {
	return func(yield func(attempt) bool) {
		largest := mostInABatch
		for done, size := 0, 1; done < len(trials); {
			runs := e.runBatch(trials[done:min(done+size, len(trials))], limits)
			if len(runs) == 0 {
				// Python ended without saying at which trial. A new one comes to the same point, and goes on singly.
				e.catchUp(trials[:done], limits)
				largest = 1
			}

			for _, r := range runs {
				if !yield(r) {
					return
				}
			}
			done += len(runs)
			size = min(max(batchGrowth*len(runs), 1), largest)
		}
	}
}

// catchUp runs trials again, for the sake of whatever the code keeps between calls.
func (e *searchExam) catchUp(trials []trial, limits runLimits) {
	for range e.attempts(trials, limits) {
		if e.OutOfTime() {
			return
		}
	}
}

// runUntilOneFails runs trials in order, unless some processor time is spent first. How far it goes does not
// depend on when Python answers, which matters to code that keeps something between calls.
func (e *searchExam) runUntilOneFails(trials []trial, limits runLimits, stopAt float64) (runs []attempt) {
	size := len(trials)
	hasFailed := func(r attempt) bool { return r.Failure != nil }
	for len(runs) < len(trials) && !slices.ContainsFunc(runs, hasFailed) && !e.hasPassed(stopAt) {
		further := e.runBatch(trials[len(runs):min(len(runs)+size, len(trials))], limits)
		if len(further) == 0 { // Python ended without saying at which trial
			size = 1
		}
		runs = append(runs, further...)
	}
	return runs
}

// hasPassed reports whether work that may go on until some processor time must stop.
func (e *searchExam) hasPassed(stopAt float64) bool {
	return e.Session.Spent() > stopAt || e.Ctx.Err() != nil
}

// runBatch runs the first of some trials, and as many more as Python does before it answers.
func (e *searchExam) runBatch(trials []trial, limits runLimits) []attempt {
	runs := make([]attempt, len(trials))
	batch := python.Batch{
		MostCalls:    limits.calls,
		Informed:     e.isInformed(),
		Seconds:      limits.seconds,
		PastFailures: limits.pastFailures,
	}
	for i, t := range trials {
		runs[i] = attempt{trial: t, problem: t.problem()}
		batch.Problems = append(batch.Problems, runs[i].problem.Table)
	}

	transcripts := e.Session.SearchEach(e.Ctx, e.function, batch)
	for i, t := range transcripts {
		runs[i].Transcript = t
		runs[i].isLatest = i == len(transcripts)-1
	}
	return runs[:len(transcripts)]
}
