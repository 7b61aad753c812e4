package searchcheck

import (
	"cmp"
	"slices"

	"searchlab/game/homework"
	"searchlab/game/lab"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// report gives the most serious fault with its smallest graph, and the reasons for the others.
func (e *searchExam) report(s survey) homework.Check {
	faults := distinctFaults(s.findings)

	first, alone := e.smallest(faults[0])
	c := first.Check
	c.States = len(first.run.trial.States)
	c.Counterexample = first.run.trial.dot(e.isInformed())
	c.Walkthrough, c.Exhibit = e.walkThrough(first, alone)
	c.Notes = append(c.Notes, first.run.trial.unexpectedOrders()...)

	if !alone { // its other faults, too, may be only what it kept
		c.Brief = "it remembers its last call"
		c.Reason = "It is right on its first call, but it keeps something for the next, such as a global or a default argument. " + c.Reason
		return c
	}
	if c.Verdict == homework.Wasteful {
		c.Reason = "Its plans are right. " + c.Reason
	}

	if c.BehavesLike = behavesLike(e.algorithm, s.runs); c.BehavesLike != "" {
		other, _ := words.Lookup(lab.New().Algorithms, c.BehavesLike) // each is built in
		c.Brief = "it behaves like " + other.Long
		c.Reason = "It behaves like " + other.Long + ". " + c.Reason
	}

	for _, fault := range faults[1:] {
		further, _ := e.smallest(fault[:1])
		if further.run.trial.dot(e.isInformed()) != c.Counterexample {
			further.Reason = "Another graph shows one more fault. " + further.Reason
		}
		c.Also = append(c.Also, further.Reason)
	}
	return c
}

// sameFault reports whether two findings seem to have one cause.
func sameFault(a, b finding) bool {
	if a.kind == didNotReturn && b.kind == didNotReturn {
		crashElsewhere := a.run.Failure.Kind == transcript.Crash && a.Line != b.Line
		return a.run.Failure.Kind == b.run.Failure.Kind && !crashElsewhere
	}
	return a.kind == b.kind
}

// distinctFaults gathers the findings of each fault, with the most serious fault first.
// It leaves out a fault that is only another's symptom.
func distinctFaults(findings []finding) (faults [][]finding) {
	for _, f := range findings {
		i := slices.IndexFunc(faults, func(fault []finding) bool { return sameFault(fault[0], f) })
		switch {
		case i < 0:
			faults = append(faults, []finding{f})
		case faults[i][0].run.trial.startsAtGoal() == f.run.trial.startsAtGoal():
			faults[i] = append(faults[i], f)
		}
	}

	// A fault that shows only when the start is a goal is a small one,
	// so it comes after any other that is wrong.
	rank := func(fault []finding) float64 {
		if fault[0].run.trial.startsAtGoal() {
			return float64(repeats) - 0.5
		}
		return float64(fault[0].kind)
	}
	slices.SortStableFunc(faults, func(a, b []finding) int { return cmp.Compare(rank(a), rank(b)) })

	var distinct [][]finding
	for _, fault := range faults {
		if !slices.ContainsFunc(distinct, func(worse []finding) bool { return explains(worse[0], fault[0]) }) {
			distinct = append(distinct, fault)
		}
	}
	return distinct
}

// explains reports whether a lesser fault is just what would follow from a worse one.
func explains(worse, lesser finding) bool {
	if worse.run.trial.startsAtGoal() {
		return false
	}
	switch lesser.kind {
	case wrongOrder:
		return worse.kind == longPlan || worse.kind == badPlan
	case cs188Refuses:
		return true
	case repeats:
		goesRound := worse.kind == didNotReturn && worse.run.Failure.Kind != transcript.Crash
		return goesRound || worse.refusedForARepeat
	}
	return false
}

// smallest shrinks a few findings of one fault, and returns the smallest.
// alone reports whether it shows the fault in a Python that has run nothing else.
func (e *searchExam) smallest(fault []finding) (best finding, alone bool) {
	tries := homework.ShrunkForEachFault
	if homework.IsSlowToFail(fault[0].run.Failure) {
		tries = 1
	}

	// A graph with one goal makes a plainer example than one with two.
	goals := func(f finding) int { return len(f.run.trial.Goals()) }
	slices.SortStableFunc(fault, func(a, b finding) int { return goals(a) - goals(b) })

	stopAt := e.Session.Spent() + homework.ShrinkingSeconds
	best = fault[0]
	for _, f := range fault[:min(len(fault), tries)] {
		if shrunk := e.shrink(f, stopAt); shrunk.run.trial.isPlainerThan(best.run.trial) {
			best = shrunk
		}
	}

	for _, candidate := range []finding{best, fault[0]} {
		e.Session.Close()
		if again, shown := e.shows(e.run(candidate.run.trial, homework.CallSeconds), candidate); shown {
			return sayIfStartIsGoal(again), true
		}
	}
	return sayIfStartIsGoal(best), false
}

// shrink makes a trial simpler for as long as it shows the same fault, or until some processor time is spent.
func (e *searchExam) shrink(f finding, stopAt float64) finding {
	limits := runLimits{calls: mostCalls, seconds: homework.SecondsToRepeat(f.run.Failure)}
	for untried := f.run.trial.simpler(); len(untried) > 0 && !e.hasPassed(stopAt); {
		for _, r := range e.runUntilOneFails(untried, limits, stopAt) {
			untried = untried[1:]
			if again, shown := e.shows(r, f); shown {
				f = again
				untried = f.run.trial.simpler()
				break
			}
		}
	}
	return f
}

// shows looks in a run for a fault that has been found before.
func (e *searchExam) shows(r attempt, known finding) (finding, bool) {
	for _, f := range e.judge(r) {
		if sameFault(f, known) {
			return f, true
		}
	}
	return finding{}, false
}

func sayIfStartIsGoal(f finding) finding {
	if f.run.trial.startsAtGoal() {
		f.Brief = "it fails when the start is a goal"
		f.Reason = "It fails when the start is a goal. " + f.Reason
	}
	return f
}
