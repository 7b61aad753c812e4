package transcript

import "searchlab/ai/search"

// A Replay is a transcript as the steps of a search. The program's frontier cannot be seen, so a node
// waits from when the program is told of it until it asks for its successors.
type Replay struct {
	Transcript
	*Searcher
	Table *Table

	Fault   string   // a phrase that says why its plan is no solution, or ""
	Courses []string // the titles of the courses that expand states in the same order
	Departs string   // if no course does, this says where it first differs from one

	steps  []step
	ending bool
}

// NewReplay makes a replay of what a search did on a problem.
func NewReplay(s *Searcher, table *Table, t Transcript) *Replay {
	path, fault := t.Path(table)
	finder := stepFinder{algorithm: s.Of, table: table, offers: map[int][]offer{0: {offerOfTheStart()}}}
	if fault == "" {
		finder.followPlan(t, path)
	} else {
		finder.followCalls(t.Calls)
	}
	return &Replay{Transcript: t, Searcher: s, Table: table, Fault: fault, steps: finder.steps}
}

// Steps returns how many there are.
func (r *Replay) Steps() int { return len(r.steps) }

// At returns the call of a step, counted from 1.
// The last step has all that was printed, and the line of any failure.
func (r *Replay) At(step int) (call Call) {
	step = min(step, len(r.steps))
	if step > 0 {
		call = r.steps[step-1].Call
	}
	if step == len(r.steps) {
		call.Printed = r.Printed
		if r.Failure != nil {
			call.Line = r.Failure.Line
		}
	}
	return call
}

// Ending reports whether Routine has come to the plan's end. No goal that it passes before then may stop it.
func (r *Replay) Ending() bool { return r.ending }

// Routine takes the steps, as a search of ours.
func (r *Replay) Routine(s *search.Script) {
	takenAt := map[move]int{} // the step that each move leads to
	for i, step := range r.steps {
		takenAt[step.from.move] = i
	}

	nodeOfStep := map[int]search.NodeID{0: search.Start}
	isKnown := map[int]bool{0: true} // by state
	idle := map[int]search.NodeID{}  // by state, a waiting node that no step takes
	for i, step := range r.steps {
		r.ending = r.Fault == "" && i == len(r.steps)-1
		if s.Explore(nodeOfStep[i]) {
			return
		}

		for k, next := range s.Expand(nodeOfStep[i]) {
			e := r.Table.Edges(step.State)[k]
			later, isTaken := takenAt[move{i, e.Action}]
			switch {
			case isTaken:
				if old, waits := idle[e.To]; waits {
					s.Replace(old)
					delete(idle, e.To)
				}
				nodeOfStep[later] = s.Add(next)
			case isKnown[e.To]:
				s.Skip(next)
			default:
				idle[e.To] = s.Add(next)
			}
			isKnown[e.To] = true
		}
	}
}
