package homework

import (
	"iter"

	"searchlab/game/transcript"
)

// mostInABatch is how many trials go to Python at once. The first goes alone, and then each batch is
// twice as large as what was run of the last, so that little is sent in vain to code that fails or is slow.
const mostInABatch = 256

// attempts runs trials in order, with a limit on the calls in each.
// If a run has failed, or has asked for something that we lack, it is the latest that the Session has made.
func (e *searchExam) attempts(trials []trial, mostCalls int) iter.Seq[attempt] {
	return func(yield func(attempt) bool) {
		largest := mostInABatch
		for done, size := 0, 1; done < len(trials); {
			runs := e.runBatch(trials[done:min(done+size, len(trials))], mostCalls)
			if len(runs) == 0 {
				// Python ended without saying at which trial. A new one comes to the same point, and goes on singly.
				e.catchUp(trials[:done], mostCalls)
				largest = 1
			}

			for _, r := range runs {
				if !yield(r) {
					return
				}
			}
			done += len(runs)
			size = min(max(2*len(runs), 1), largest)
		}
	}
}

// catchUp runs trials again, for the sake of whatever the code keeps between calls.
func (e *searchExam) catchUp(trials []trial, mostCalls int) {
	for range e.attempts(trials, mostCalls) {
		if e.OutOfTime() {
			return
		}
	}
}

// runBatch runs the first of some trials, and as many more as Python does before it answers.
func (e *searchExam) runBatch(trials []trial, mostCalls int) []attempt {
	runs := make([]attempt, len(trials))
	questions := make([]transcript.Question, len(trials))
	for i, t := range trials {
		runs[i] = attempt{trial: t, problem: t.problem()}
		questions[i] = e.question(runs[i].problem)
		questions[i].MostCalls = mostCalls
	}

	transcripts := e.Session.SearchEach(e.Ctx, e.function, questions, callSeconds)
	for i, t := range transcripts {
		runs[i].Transcript = t
		runs[i].isLatest = i == len(transcripts)-1
	}
	return runs[:len(transcripts)]
}
