package transcript

import (
	"cmp"
	"slices"

	"searchlab/ai/search"
)

// A Replay is a transcript as the steps of a search. The program's frontier cannot be seen, so a node
// waits from when the program is told of it until it asks for its successors.
type Replay struct {
	Transcript
	*Searcher
	Table *Table

	Fault   string   // why its plan is no solution, if it is not
	Courses []string // those whose order of expansion it has
	Departs string   // if there are none: where it first leaves Berkeley's

	steps  []step
	offers map[int][]offer // by state, those that no step has taken up
	ending bool
}

// An offer is an action of the state that a step expanded.
type offer struct {
	step   int // -1 for the start, which nothing offers
	action string
	g      float64
}

type step struct {
	Call
	from offer
}

// NewReplay works out which node each call was about. The plan settles that for the states on it.
func NewReplay(s *Searcher, table *Table, t Transcript) *Replay {
	r := &Replay{Transcript: t, Searcher: s, Table: table, offers: map[int][]offer{0: {{step: -1}}}}
	var path []Edge
	path, r.Fault = t.Path(table)
	onPlan := 0 // the step that the plan has come to
	follow := func(call Call) {
		from := offer{onPlan, path[0].Action, r.steps[onPlan].from.g + path[0].Cost}
		call.State = path[0].To
		onPlan, path = len(r.steps), path[1:]
		r.take(call, from)
	}
	if r.Fault == "" {
		r.take(Call{}, offer{step: -1})
	}
	for i, call := range t.Calls {
		switch {
		case r.Fault == "" && len(path) == 0: // the start is a goal
		case i > 0 && call.State == t.Calls[i-1].State: // it asked twice
		case r.Fault == "" && i == 0 && call.State == 0: // the start has its step already
			r.steps[0].Call = call
		case len(path) > 1 && call.State == path[0].To:
			follow(call)
		case len(r.offers[call.State]) > 0 && (len(path) == 0 || call.State != path[len(path)-1].To):
			r.take(call, r.likeliest(r.offers[call.State]))
		}
	}
	for len(path) > 1 { // it knew the way without asking
		follow(Call{})
	}
	if len(path) == 1 {
		follow(t.GoalTest)
	}
	return r
}

func (r *Replay) take(call Call, from offer) {
	r.offers[call.State] = slices.DeleteFunc(r.offers[call.State], func(o offer) bool { return o == from })
	for _, e := range r.Table.Edges(call.State) {
		r.offers[e.To] = append(r.offers[e.To], offer{len(r.steps), e.Action, from.g + e.Cost})
		if n := len(r.offers[e.To]); n > 16 { // only a search that runs away has so many
			r.offers[e.To] = slices.Delete(r.offers[e.To], 8, 9)
		}
	}
	r.steps = append(r.steps, step{call, from})
}

// likeliest picks the offer that a frontier of the search's kind would give.
func (r *Replay) likeliest(offers []offer) offer {
	switch r.Of {
	case "dfs":
		return offers[len(offers)-1]
	case "bfs":
		return offers[0]
	}
	return slices.MinFunc(offers, func(a, b offer) int { return cmp.Compare(a.g, b.g) })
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

// Routine takes the steps.
func (r *Replay) Routine(s *search.Script) {
	taken := map[offer]int{} // by which step
	for i, step := range r.steps {
		taken[offer{step.from.step, step.from.action, 0}] = i
	}
	nodes := map[int]search.NodeID{0: search.Start} // by step
	known := map[int]bool{0: true}                  // by state
	idle := map[int]search.NodeID{}                 // by state, a waiting node that no step takes
	for i, step := range r.steps {
		r.ending = r.Fault == "" && i == len(r.steps)-1
		if s.Explore(nodes[i]) {
			return
		}
		for k, next := range s.Expand(nodes[i]) {
			e := r.Table.Edges(step.State)[k]
			if later, isTaken := taken[offer{i, e.Action, 0}]; isTaken {
				if old, waits := idle[e.To]; waits {
					s.Replace(old)
					delete(idle, e.To)
				}
				nodes[later] = s.Add(next)
			} else if !known[e.To] {
				idle[e.To] = s.Add(next)
			} else {
				s.Skip(next)
			}
			known[e.To] = true
		}
	}
}
