package degreescheck

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

func (r castRun) returnedNone() bool { return r.Failure == nil && r.Text == "None" }
func (r castRun) ranAway() bool      { return r.Failure != nil && r.Failure.Kind.RanAway() }
func (r castRun) isFaulty() bool     { return r.judge().Verdict == homework.Wrong || r.Failure != nil }

// judge gives the verdict on one run. Its reason does not say what the question was.
func (r castRun) judge() homework.Check {
	if r.Failure != nil {
		return homework.Stopped(r.Failure)
	}

	shortest := r.shortest()
	returns := "It returns " + r.Text
	switch {
	case shortest == nil && r.returnedNone():
		return homework.Check{Verdict: homework.Right}
	case shortest == nil:
		return homework.WrongBecause("with no path, it does not return None", returns+", and it should return None.")
	case r.returnedNone():
		return homework.WrongBecause("it misses a path", returns+", but "+writeLinks(shortest)+" is a path.")
	case r.Items == nil:
		return homework.WrongBecause("its answer is not a list", returns+", and it should return a list of pairs.")
	}

	path, fault := r.follow(r.Items)
	switch {
	case fault != "":
		return homework.WrongBecause("its answer is not a path", returns+". "+fault+" A right answer is "+writeLinks(shortest)+".")
	case len(path) > len(shortest):
		return homework.WrongBecause("its path is too long", fmt.Sprintf("%s, which has %s. The path %s has only %d.",
			returns, words.Plural(len(path), "step"), writeLinks(shortest), len(shortest)))
	}
	return homework.Check{Verdict: homework.Right}
}

// writeLinks writes a path as Python does.
func writeLinks(path []Link) string {
	var pairs []string
	for _, link := range path {
		pairs = append(pairs, "("+strings.Join(link.pair(), ", ")+")")
	}
	return "[" + strings.Join(pairs, ", ") + "]"
}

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

// sameFault reports whether two runs seem to be faulty for one cause.
func (r castRun) sameFault(other castRun) bool {
	if r.ranAway() || other.ranAway() {
		return r.ranAway() && other.ranAway()
	}
	ours := r.judge()
	theirs := other.judge()
	return ours.Brief == theirs.Brief && ours.Line == theirs.Line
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
	c := r.judge()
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
	options := runOptions{hurried: true, seconds: homework.CallSeconds}
	if homework.IsSlowToFail(fault.Failure) {
		options.seconds = homework.QuickCallSeconds
	}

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

func (r castRun) costars() Costars {
	exhibit := Costars{Cast: r.Cast, Shortest: r.shortest()}
	exhibit.Theirs, _ = r.follow(r.Items) // an answer that is no path is not drawn
	for _, call := range r.Calls {
		exhibit.Asked = append(exhibit.Asked, r.personCalled(call.Person))
	}
	return exhibit
}

// walkthrough has a step for each call of neighbors_for_person that was kept, and one for the run's end.
func (r castRun) walkthrough() (w homework.Walkthrough) {
	for _, call := range r.Calls {
		w.Steps = append(w.Steps, homework.Step{
			Says:      "Your code asks for the neighbors of " + call.Person + ".",
			Line:      call.Line,
			Variables: call.Variables,
			Printed:   call.Printed,
		})
	}

	end := homework.Step{Says: "Your code returns " + r.Text + ".", Variables: r.End.Variables, Printed: r.End.Printed}
	end.Line = r.End.Line
	if r.Failure != nil {
		end.Says = "Your code stops at " + r.Failure.Text + "."
		end.Line = r.Failure.Line
	}
	w.Steps = append(w.Steps, end)

	w.FirstWrong, w.Seen = r.firstWrongCall()
	if w.Seen == "" {
		w.FirstWrong = len(w.Steps) - 1
		w.Seen = r.seenAtTheEnd()
	}
	return w
}

// firstWrongCall finds the call that leads to the run's fault, and says what happened there.
// The sentence is "" if a right search could have made all the calls.
func (r castRun) firstWrongCall() (index int, seen string) {
	if len(r.Kept) > 0 {
		return 0, "This is the second call, and " + r.Kept[0].Name + " still holds what the first call put in it."
	}

	exhibit := r.costars()
	paths := r.shortestPaths()
	for i, person := range exhibit.Asked {
		if person < 0 {
			if r.Failure == nil {
				continue
			}
			return i, "Your code asks for the neighbors of " + r.Calls[i].Person + ", which is not the ID of a person."
		}

		before := exhibit.Asked[:i]
		if r.ranAway() && r.Count > len(r.Calls) && slices.Contains(before, person) {
			return i, fmt.Sprintf("Your code asks for the neighbors of person %s, and it has asked for them before.",
				PersonID(person))
		}

		// The long path is chosen when it is followed past a nearer person on the short one.
		isOnLongPath := slices.ContainsFunc(exhibit.Theirs, func(link Link) bool { return link.Person == person })
		for steps, link := range exhibit.Shortest {
			isPassedOver := steps+1 < len(paths[person]) && !slices.Contains(before, link.Person)
			if isOnLongPath && isPassedOver {
				return i, fmt.Sprintf("Your code explores person %s, who is %d steps from the source, "+
					"before person %s, who is nearer.", PersonID(person), len(paths[person]), PersonID(link.Person))
			}
		}
	}
	return 0, ""
}

// seenAtTheEnd says what is wrong with the way that a run ends.
func (r castRun) seenAtTheEnd() string {
	switch {
	case r.ranAway():
		return "Your code goes on running here, and it never returns."
	case r.Failure != nil && r.Failure.Kind == transcript.Crash && !r.isConnected():
		return "There is no path, and your code raises an exception here when it should return None."
	case r.Failure != nil:
		return "Your code stops here, before it has returned an answer."
	case !r.isConnected():
		return "There is no path, but your code returns " + r.Text + " and not None."
	case r.returnedNone():
		return "Your code returns None here, but there is a path to person " + PersonID(r.Target) + "."
	case r.Items == nil:
		return "Your code returns " + r.Text + ", which is not a list."
	}

	if path, fault := r.follow(r.Items); fault == "" {
		return fmt.Sprintf("Your code returns a path of %d steps, but there is a path of %d.", len(path), len(r.shortest()))
	}
	return fmt.Sprintf("Your code returns a list that is not a path from person %s to person %s.",
		PersonID(r.Source), PersonID(r.Target))
}
