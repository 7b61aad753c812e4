package run

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"searchlab/ai/search"
	"searchlab/game/words"
)

// An Audit is what came of testing a heuristic on the states that can be reached.
type Audit struct {
	Heuristic words.Info
	States    int  // how many were tested
	Complete  bool // that is all of them
	Err       error

	Overestimate *Overestimate // the worst found
	Violation    *Violation    // the worst found

	equalCosts bool
	problem    Problem
}

// An Overestimate is a state whose h is more than its true cost to a goal.
// After an incomplete audit, TrueCost is the cost of some path and may not be the least.
type Overestimate struct {
	State    string  `json:"state"`
	H        float64 `json:"h"`
	TrueCost float64 `json:"true_cost"`
	Place    int     `json:"-"`
}

// A Violation is an edge across which h drops by more than the edge costs.
type Violation struct {
	From   string  `json:"from"`
	To     string  `json:"to"`
	HFrom  float64 `json:"h_from"`
	HTo    float64 `json:"h_to"`
	Cost   float64 `json:"cost"`
	Places [2]int  `json:"-"`
}

// Admissible reports whether h is proven never to overestimate.
func (a Audit) Admissible() bool { return a.Complete && a.Overestimate == nil }

// Consistent reports whether h is proven to drop by no more than any edge costs.
func (a Audit) Consistent() bool { return a.Complete && a.Violation == nil }

// SoundnessOf returns what an audit has proven.
func SoundnessOf(a Audit) Soundness {
	return Soundness{a.equalCosts, a.Admissible(), a.Admissible() && a.Consistent()}
}

// backwards is a state graph with its edges turned round, and one more state
// that leads to every goal for nothing. The cost from there is the true cost to go.
type backwards [][]search.Edge[int32]

func (b backwards) Start() int32      { return 0 }
func (b backwards) IsGoal(int32) bool { return false }
func (b backwards) NumStates() int    { return len(b) }
func (b backwards) Index(s int32) int { return int(s) }

func (b backwards) AppendEdges(dst []search.Edge[int32], s int32) []search.Edge[int32] {
	return append(dst, b[s]...)
}

// slack allows for rounding in a typed heuristic. It also keeps the first of two flaws that are as bad.
const slack = 1e-9

// An auditor numbers a space's states from 1 as it reaches them, and tests h on the way.
type auditor[S comparable] struct {
	Audit
	space    *Space[S]
	estimate search.Heuristic[S]
	unit     float64
	progress func(states int)

	ids    map[S]int32
	states []S
	h      []float64
	into   backwards
}

func (sp *Space[S]) Audit(ctx context.Context, p Problem, budget int, progress func(int)) Audit {
	if progress == nil {
		progress = func(int) {}
	}
	a := &auditor[S]{
		Audit: Audit{Heuristic: sp.Heuristic, equalCosts: true, problem: p},
		space: sp, unit: cmp.Or(sp.Unit, 1), progress: progress,
		ids: map[S]int32{}, states: make([]S, 1), h: make([]float64, 1), into: make(backwards, 1),
	}
	a.estimate = sp.Guarded(&a.Err)
	a.testEdges(ctx, budget)
	a.testStates(ctx)
	a.Err = cmp.Or(sp.err(), a.Err)
	return a.Audit
}

func (a *auditor[S]) number(s S) int32 {
	if id, seen := a.ids[s]; seen {
		return id
	}
	id := int32(len(a.states))
	a.ids[s] = id
	a.states, a.h, a.into = append(a.states, s), append(a.h, a.estimate(s)), append(a.into, nil)
	if a.space.Problem.IsGoal(s) {
		a.into[0] = append(a.into[0], search.Edge[int32]{To: id})
	}
	return id
}

func (a *auditor[S]) stopped(ctx context.Context, states int) bool {
	a.progress(states)
	return ctx.Err() != nil
}

// testEdges walks every edge that can be reached, looking for one across which h drops too far.
func (a *auditor[S]) testEdges(ctx context.Context, budget int) {
	sp, worst, firstCost := a.space, slack, math.NaN()
	var edges []search.Edge[S]
	from := a.number(sp.Problem.Start())
	for ; int(from) < len(a.states) && a.Err == nil && sp.err() == nil; from++ {
		state := a.states[from]
		edges = sp.Problem.AppendEdges(edges[:0], state)
		budget -= len(edges)
		if budget < 0 || (from%1024 == 0 || sp.Pellets != nil || sp.Err != nil) && a.stopped(ctx, int(from)) {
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
				a.Violation = &Violation{
					From: sp.describe(state), To: sp.describe(e.To),
					HFrom: a.h[from] / a.unit, HTo: a.h[to] / a.unit, Cost: e.Cost / a.unit,
					Places: [2]int{sp.locate(state), sp.locate(e.To)},
				}
			}
		}
	}
	a.States, a.Complete = int(from)-1, int(from) == len(a.states)
}

// testStates finds each state's true cost by uniform-cost search back from the goals, and compares h with it.
func (a *auditor[S]) testStates(ctx context.Context) {
	worst := slack
	s := search.New(a.into, search.UCS(search.Conventions{}), search.Options[int32]{MaxNodes: math.MaxInt})
	for more := true; more; {
		more = s.Step()
		if s.Counts().Explored%4096 == 0 && a.stopped(ctx, a.States) {
			a.Complete = false
			return
		}
		node := s.Now().Current
		id, cost := s.State(node), s.Node(node).G
		if over := a.h[id] - cost; over > worst {
			worst = over + slack
			state := a.states[id]
			a.Overestimate = &Overestimate{a.space.describe(state), a.h[id] / a.unit, cost / a.unit, a.space.locate(state)}
		}
	}
}

// describe names a state in full: a cell is not enough if there are pellets to eat.
func (sp *Space[S]) describe(s S) string {
	if sp.Pellets == nil {
		return sp.Label(s)
	}
	return fmt.Sprintf("%s with %s left", sp.Label(s), words.Plural(len(sp.Pellets(s)), "pellet"))
}

func (sp *Space[S]) locate(s S) int {
	if sp.Place == nil {
		return -1
	}
	return sp.Place(s)
}

// Findings gives the verdicts on admissibility and on consistency, a sentence each.
func (a Audit) Findings() [2]string {
	tested := words.Plural(a.States, "state")
	f := [2]string{"Admissible: h overestimates at none of the " + tested + ".",
		"Consistent: along every edge, h drops by at most its cost."}
	if !a.Complete {
		f = [2]string{"Admissible so far, but not proven: the budget ended after " + tested + ".",
			"Consistent so far, but not proven."}
	}
	if o := a.Overestimate; o != nil {
		cost := words.Number(o.TrueCost)
		if !a.Complete {
			cost = "at most " + cost
		}
		f[0] = fmt.Sprintf("Not admissible: at %s, h is %s but the true cost is %s.", a.problem.title(o.State), words.Number(o.H), cost)
	}
	if v := a.Violation; v != nil {
		f[1] = fmt.Sprintf("Not consistent: from %s to %s, h drops from %s to %s, and the step costs only %s.",
			a.problem.title(v.From), a.problem.title(v.To), words.Number(v.HFrom), words.Number(v.HTo), words.Number(v.Cost))
	}
	return f
}
