package run

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/words"
)

// slack allows for rounding in a typed heuristic. It also keeps the first of two flaws that are as bad.
const slack = 1e-9

// An auditor numbers a space's states from 1 as it reaches them, and tests h on the way.
type auditor[S comparable] struct {
	Audit
	space    *Space[S]
	estimate search.Heuristic[S]
	unit     float64
	progress func(states int)

	// The slices are by a state's number. Number 0 is the extra state of a reversedGraph.
	ids    map[S]int32
	states []S
	h      []float64
	into   reversedGraph
}

// Audit tests the space's heuristic along at most budget edges. If that or ctx ends first,
// the audit is not Complete. progress, which may be nil, is told how many states are done.
func (sp *Space[S]) Audit(ctx context.Context, p Problem, budget int, progress func(states int)) Audit {
	a := &auditor[S]{
		Audit:    Audit{Heuristic: sp.Heuristic, equalCosts: true, problem: p},
		space:    sp,
		unit:     sp.unit(),
		progress: progress,
		ids:      map[S]int32{},
		states:   make([]S, 1),
		h:        make([]float64, 1),
		into:     make(reversedGraph, 1),
	}
	a.estimate = sp.Guarded(&a.Err)

	a.testEdges(ctx, budget)
	a.testStates(ctx)
	a.testSigns()
	a.Err = cmp.Or(sp.err(), a.Err)
	return a.Audit
}

// number returns a state's number, and gives it the next one if it has none.
func (a *auditor[S]) number(s S) int32 {
	if id, seen := a.ids[s]; seen {
		return id
	}
	id := int32(len(a.states))
	a.ids[s] = id
	a.states = append(a.states, s)
	a.h = append(a.h, a.estimate(s))
	a.into = append(a.into, nil)
	if a.space.Problem.IsGoal(s) {
		a.into[0] = append(a.into[0], search.Edge[int32]{To: id})
	}
	return id
}

// stopped reports progress, and then whether the audit must end.
func (a *auditor[S]) stopped(ctx context.Context, states int) bool {
	if a.progress != nil {
		a.progress(states)
	}
	return ctx.Err() != nil
}

// testEdges walks every edge that can be reached, looking for one across which h drops too far.
func (a *auditor[S]) testEdges(ctx context.Context, budget int) {
	const statesBetweenReports = 1024
	sp := a.space
	slowHeuristic := sp.Pellets != nil || sp.Err != nil
	worst := slack
	firstCost := math.NaN()
	var edges []search.Edge[S]

	from := a.number(sp.Problem.Start())
	for ; int(from) < len(a.states) && a.Err == nil && sp.err() == nil; from++ {
		edges = sp.Problem.AppendEdges(edges[:0], a.states[from])
		budget -= len(edges)
		if budget < 0 {
			break
		}
		reportIsDue := slowHeuristic || from%statesBetweenReports == 0
		if reportIsDue && a.stopped(ctx, int(from)) {
			break
		}

		for _, e := range edges {
			to := a.number(e.To)
			a.into[to] = append(a.into[to], search.Edge[int32]{To: from, Cost: e.Cost})
			if math.IsNaN(firstCost) {
				firstCost = e.Cost
			}
			a.equalCosts = a.equalCosts && e.Cost == firstCost
			if over := a.h[from] - a.h[to] - e.Cost; over > worst {
				worst = over + slack
				a.Violation = a.violation(from, to, e.Cost)
			}
		}
	}

	a.States = int(from) - 1
	a.Complete = int(from) == len(a.states)
}

func (a *auditor[S]) violation(from, to int32, cost float64) *Violation {
	return &Violation{
		From:   a.space.describe(a.states[from]),
		To:     a.space.describe(a.states[to]),
		HFrom:  a.h[from] / a.unit,
		HTo:    a.h[to] / a.unit,
		Cost:   cost / a.unit,
		Places: [2]int{a.space.locate(a.states[from]), a.space.locate(a.states[to])},
	}
}

// testStates finds each state's true cost by uniform-cost search back from the goals, and compares h with it.
func (a *auditor[S]) testStates(ctx context.Context) {
	const stepsBetweenReports = 4096
	worst := slack
	s := search.New(a.into, search.UCS(search.Conventions{}), search.Options[int32]{MaxNodes: math.MaxInt})
	for more := true; more; {
		more = s.Step()
		if s.Counts().Explored%stepsBetweenReports == 0 && a.stopped(ctx, a.States) {
			a.Complete = false
			return
		}

		node := s.Now().Current
		id, cost := s.State(node), s.Node(node).G
		if over := a.h[id] - cost; over > worst {
			worst = over + slack
			state := a.states[id]
			a.Overestimate = &Overestimate{
				State:    a.space.describe(state),
				H:        a.h[id] / a.unit,
				TrueCost: cost / a.unit,
				Place:    a.space.locate(state),
			}
		}
	}
}

// testSigns looks for the state whose h is furthest below 0.
func (a *auditor[S]) testSigns() {
	lowest := slices.Min(a.h)
	if lowest >= -slack {
		return
	}
	state := a.states[slices.Index(a.h, lowest)]
	a.Negative = &Negative{State: a.space.describe(state), H: lowest / a.unit, Place: a.space.locate(state)}
}

// describe names a state in full: a cell is not enough if there are pellets to eat.
func (sp *Space[S]) describe(s S) string {
	if sp.Pellets == nil {
		return sp.Label(s)
	}
	return fmt.Sprintf("%s with %s left", sp.Label(s), words.Plural(len(sp.Pellets(s)), "pellet"))
}

// locate returns a state's Place, or -1 if the space has none.
func (sp *Space[S]) locate(s S) int {
	if sp.Place == nil {
		return -1
	}
	return sp.Place(s)
}

// A reversedGraph is a state graph with its edges turned round. It has an extra state, 0, which leads
// to every goal at no cost. So the cost from 0 to a state is that state's true cost to a goal.
type reversedGraph [][]search.Edge[int32]

func (b reversedGraph) Start() int32 { return 0 }

func (b reversedGraph) IsGoal(int32) bool { return false }

func (b reversedGraph) NumStates() int { return len(b) }

func (b reversedGraph) Index(s int32) int { return int(s) }

func (b reversedGraph) AppendEdges(dst []search.Edge[int32], s int32) []search.Edge[int32] {
	return append(dst, b[s]...)
}
