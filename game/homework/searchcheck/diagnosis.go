package searchcheck

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/transcript"
)

const (
	mostFaults = 2 // in one model

	// A survey stops early at a search that keeps failing. A diagnosis needs the other trials too,
	// and has this much processor time for them, and this many calls on each.
	diagnosisSeconds = 30
	diagnosisCalls   = 50
)

// diagnose names the faults of the simplest model that does just what the student's search does on every
// trial. It returns "" if there is none, or if two that are as simple have different faults.
// runs are those of the first trials, and the Session must have run nothing since.
func (e *searchExam) diagnose(runs []attempt, trials []trial) string {
	runs = slices.Clone(runs)
	for faults := 0; faults <= mostFaults; faults++ {
		models := modelsOf(e.algorithm, e.AsCS188(), faults)
		fitting := e.fittingFaults(models, runs)
		if len(fitting) > 0 && len(runs) < len(trials) {
			runs = append(runs, e.runTheRest(trials[len(runs):])...)
			if len(runs) < len(trials) {
				return ""
			}
			fitting = e.fittingFaults(models, runs)
		}

		if len(fitting) == 1 {
			return e.describe(fitting[0])
		}
		if len(fitting) > 1 {
			return ""
		}
	}
	return ""
}

func (e *searchExam) runTheRest(trials []trial) (runs []attempt) {
	stopAt := e.Session.Spent() + diagnosisSeconds
	limits := runLimits{calls: diagnosisCalls, seconds: homework.CallSeconds, pastFailures: true}
	for r := range e.attempts(trials, limits) {
		if e.Session.Spent() > stopAt || e.OutOfTime() || homework.IsSlowToFail(r.Failure) {
			break
		}
		runs = append(runs, r)
	}
	return runs
}

// fittingFaults lists the faults of the models that reproduce every run, each set of faults once.
func (e *searchExam) fittingFaults(models []model, runs []attempt) (fitting [][]fault) {
	var telling []attempt // runs that have ruled out a model, and so are likely to rule out the next
	for _, m := range models {
		isRuledOut := func(r attempt) bool { return !(&searchRun{model: m}).reproduces(r) }
		if m.memory == (carryOver{}) && slices.ContainsFunc(telling, isRuledOut) {
			continue
		}
		faults := m.faults(e.algorithm, e.AsCS188())
		if slices.ContainsFunc(fitting, func(known []fault) bool { return slices.Equal(known, faults) }) {
			continue
		}

		run := &searchRun{model: m}
		differs := slices.IndexFunc(runs, func(r attempt) bool { return !run.reproduces(r) })
		if differs < 0 {
			fitting = append(fitting, faults)
		} else if m.memory == (carryOver{}) {
			telling = append(telling, runs[differs])
		}
	}
	return fitting
}

// reproduces reports whether the model expands the same states as a run, and ends in the same way.
func (m *searchRun) reproduces(r attempt) bool {
	left := r.Expanded()
	mayBeALook := len(left) == 0 // then its one call, if it made any, may be an expansion or not
	if m.asksAgain || mayBeALook {
		left = r.Asked()
	}
	agrees := true
	end, plan := m.search(r.problem, func(state int) bool {
		calls := 0
		for calls < len(left) && left[calls] == state && (calls == 0 || m.asksAgain) {
			calls++
		}
		if m.asksAgain && calls == 1 && len(r.problem.Edges(state)) > 0 {
			agrees = false
		}
		left = left[calls:]
		return calls > 0
	})

	switch {
	case len(left) > 0 && !mayBeALook, !agrees:
		return false
	case end == foundGoal:
		return r.Failure == nil && r.Plan != nil && slices.Equal(plan, r.Plan)
	case end == stopped:
		return r.Failure != nil && r.Failure.Kind == transcript.TooManyCalls
	case r.Failure != nil: // as when it takes from an empty frontier, or comes to the starter's last line
		return r.Failure.Kind == transcript.Crash || r.Failure.Kind == transcript.Unwritten
	}
	return len(r.Plan) == 0
}

// describe puts faults in words. It names a default argument only if that is seen to hold what was kept.
func (e *searchExam) describe(faults []fault) string {
	const keptByDefault = "The default argument %s keeps its value between calls, so %s."

	var defaults transcript.Defaults
	if slices.Contains(faults, keepsExplored) || slices.Contains(faults, keepsPlan) {
		e.Session.Close()
		defaults = e.trace(line(3), homework.CallSeconds).Defaults
	}

	var sentences []string
	for _, f := range faults {
		sentence := f.sentence()
		if f == keepsExplored && defaults.WithStates != "" {
			sentence = fmt.Sprintf(keptByDefault, defaults.WithStates, "a new search skips the states of the last one")
		}
		if f == keepsPlan && defaults.WithActions != "" {
			sentence = fmt.Sprintf(keptByDefault, defaults.WithActions, "a new plan starts with the actions of the last one")
		}
		sentences = append(sentences, sentence)
	}
	return strings.Join(sentences, " ")
}
