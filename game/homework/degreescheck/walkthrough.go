package degreescheck

import (
	"fmt"
	"slices"

	"searchlab/game/homework"
	"searchlab/game/transcript"
)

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
