package transcript

import (
	"cmp"
	"slices"
)

// A step is one expansion of a replay: a call, and the node that it was about.
type step struct {
	Call
	from offer
}

// A move is an action of the state that some step expanded.
type move struct {
	step   int
	action string
}

// An offer is a node that the program has been told of: the move that leads to it, and its path's cost.
type offer struct {
	move
	g float64
}

// offerOfTheStart is the node that no step leads to.
func offerOfTheStart() offer { return offer{move: move{step: -1}} }

// A stepFinder works out which node each call was about. A call names only a state,
// and the program may have been told of several ways to that state.
type stepFinder struct {
	algorithm string
	table     *Table
	steps     []step
	offers    map[int][]offer // by state, those that no step has taken
}

// followCalls finds the steps of a search that returned no solution.
func (f *stepFinder) followCalls(calls []Call) {
	for i, call := range calls {
		if !asksTwice(calls, i) {
			f.takeLikeliest(call)
		}
	}
}

// followPlan finds the steps of a search that returned a path to a goal.
// That path settles the node of each state on it, and the goal is the last step.
func (f *stepFinder) followPlan(t Transcript, path []Edge) {
	f.take(Call{}, offerOfTheStart())
	if len(path) == 0 { // the start is a goal
		return
	}

	goal := path[len(path)-1].To
	latest := 0 // the latest step that is on the path
	advance := func(call Call) {
		edge := path[0]
		from := offer{move{latest, edge.Action}, f.steps[latest].from.g + edge.Cost}
		call.State = edge.To
		latest = len(f.steps)
		path = path[1:]
		f.take(call, from)
	}

	for i, call := range t.Calls {
		switch {
		case asksTwice(t.Calls, i):
		case i == 0 && call.State == 0: // the start has its step already
			f.steps[0].Call = call
		case len(path) > 1 && call.State == path[0].To:
			advance(call)
		case call.State != goal:
			f.takeLikeliest(call)
		}
	}
	for len(path) > 1 { // it knew the way without asking
		advance(Call{})
	}
	advance(t.GoalTest)
}

// asksTwice reports whether a call is for the same state as the one before.
func asksTwice(calls []Call, i int) bool { return i > 0 && calls[i].State == calls[i-1].State }

// takeLikeliest takes the offer that a frontier of the algorithm's kind would give.
// It does nothing if the call's state has no offer.
func (f *stepFinder) takeLikeliest(call Call) {
	offers := f.offers[call.State]
	switch {
	case len(offers) == 0:
	case f.algorithm == "dfs":
		f.take(call, offers[len(offers)-1])
	case f.algorithm == "bfs":
		f.take(call, offers[0])
	default:
		f.take(call, slices.MinFunc(offers, func(a, b offer) int { return cmp.Compare(a.g, b.g) }))
	}
}

// take adds a step, and offers each of its successors.
func (f *stepFinder) take(call Call, from offer) {
	// Only a search that runs away has more offers of one state. The oldest and the newest are kept.
	const mostOffers, middle = 16, 8

	f.offers[call.State] = slices.DeleteFunc(f.offers[call.State], func(o offer) bool { return o == from })
	for _, e := range f.table.Edges(call.State) {
		offers := append(f.offers[e.To], offer{move{len(f.steps), e.Action}, from.g + e.Cost})
		if len(offers) > mostOffers {
			offers = slices.Delete(offers, middle, middle+1)
		}
		f.offers[e.To] = offers
	}
	f.steps = append(f.steps, step{call, from})
}
