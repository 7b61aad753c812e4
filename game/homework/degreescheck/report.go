package degreescheck

import (
	"fmt"
	"slices"

	"searchlab/game/homework"
)

// question says in sentences what a trial asks.
func (t castTrial) question() string {
	source := PersonID(t.Source)
	target := PersonID(t.Target)
	asks := fmt.Sprintf("The source is person %s and the target is person %s.", source, target)
	if !t.isConnected() {
		asks = fmt.Sprintf("There is no path from person %s to person %s.", source, target)
	}

	const remembers = "It is right on its first call, but not on its second. "
	switch t.earlier {
	case sameQuestion:
		return remembers + "Both calls ask the same question. " + asks
	case oppositeQuestion:
		return remembers + fmt.Sprintf("The first call goes from %s to %s, and the second goes back. ", target, source) + asks
	}
	return asks
}

// report gives the most serious fault with its smallest cast, and the reason for a second one.
func (e degreesExam) report(s castSurvey) homework.Check {
	var shown []castRun
	for i, fault := range s.distinctFaults() {
		// The first fault was found with all the time that a right answer could need. Another has to show again.
		if smallest, showsAgain := e.smallest(fault); showsAgain || i == 0 {
			shown = append(shown, smallest)
		}
	}
	if len(shown) > 1 && shown[1].isConnected() { // which matters more than a fault where there is no path
		slices.Reverse(shown)
	}

	r := shown[0]
	c := r.judge().Check
	c.Reason = r.question() + " " + c.Reason
	if r.earlier != noEarlierCall {
		c.Brief = "it remembers its last call"
	}
	for _, further := range shown[1:] {
		c.Also = append(c.Also, further.question()+" "+further.judge().Reason)
	}

	c.States = r.People
	c.Counterexample = r.Graph().DOT()
	c.Exhibit = r.costars()
	c.Walkthrough = r.walkthrough()
	c.Diagnosis = e.diagnose(s, r)
	return c
}

// distinctFaults returns the first faulty run, and then the first with another fault where the opposite is
// true of there being a path. Further faults are most often symptoms of those.
func (s castSurvey) distinctFaults() []castRun {
	first := s.faulty[0]
	for _, r := range s.faulty {
		if r.earlier == noEarlierCall && r.isConnected() != first.isConnected() && !r.sameFault(first) {
			return []castRun{first, r}
		}
	}
	return []castRun{first}
}

// smallest shrinks a faulty run, and runs it again in full. It reports whether the fault showed again.
func (e degreesExam) smallest(fault castRun) (_ castRun, showsAgain bool) {
	for _, candidate := range []castRun{e.shrink(fault), fault} {
		again := e.run([]castTrial{candidate.castTrial}, runOptions{seconds: homework.CallSeconds, inFull: true})[0]
		if again.sameFault(fault) {
			return again, true
		}
	}
	return fault, false
}

// shrink makes a trial simpler for as long as it shows the same fault, or until some processor time is spent.
func (e degreesExam) shrink(fault castRun) castRun {
	options := runOptions{hurried: true, seconds: homework.SecondsToRepeat(fault.Failure)}
	stopAt := e.Session.Spent() + homework.ShrinkingSeconds
	for e.Session.Spent() < stopAt && e.Ctx.Err() == nil {
		changesTheQuestion := func(t castTrial) bool { return t.isConnected() != fault.isConnected() }
		simpler := slices.DeleteFunc(fault.simpler(), changesTheQuestion)
		if len(simpler) == 0 {
			break
		}

		runs := e.run(simpler, options)
		i := slices.IndexFunc(runs, fault.sameFault)
		if i < 0 {
			break
		}
		fault = runs[i]
	}
	return fault
}
