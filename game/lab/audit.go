package lab

import (
	"cmp"
	"fmt"
	"math"

	"searchlab/ai/search"
)

// An Audit is what came of testing a heuristic on the states that can be reached.
type Audit struct {
	Heuristic Info
	States    int  // how many were tested
	Complete  bool // that is all of them
	Err       error

	Overestimate *Overestimate // the worst found
	Violation    *Violation    // the worst found

	equalCosts bool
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

// Audit tests the heuristic of a Spec. proceed is told how many states are
// done, and reports whether to go on.
func (l *Lab) Audit(p Problem, spec Spec, proceed func(states int) bool) (Audit, error) {
	spec.Algo = "astar"
	m, err := l.method(spec, "")
	if err != nil {
		return Audit{}, err
	}
	sp, err := l.space(p, spec, m)
	if err != nil {
		return Audit{}, err
	}
	budget := 4_000_000
	if p.Graph != nil {
		budget = max(budget, 2*len(p.Graph.Arcs))
	}
	a := sp.audit(cmp.Or(min(spec.MaxNodes, 20_000_000), budget), proceed)
	return a, a.Err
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

func (sp *space[S]) audit(budget int, proceed func(int) bool) Audit {
	const slack = 1e-9 // for rounding in a typed heuristic
	a, unit := Audit{Heuristic: sp.heuristic, equalCosts: true}, cmp.Or(sp.unit, 1)
	estimate := sp.guarded(&a.Err)
	states, h, into, ids := make([]S, 1), []float64{0}, backwards{nil}, map[S]int32{}
	number := func(s S) int32 {
		if ids[s] == 0 {
			ids[s], states, h, into = int32(len(states)), append(states, s), append(h, estimate(s)), append(into, nil)
			if sp.problem.IsGoal(s) {
				into[0] = append(into[0], search.Edge[int32]{To: ids[s]})
			}
		}
		return ids[s]
	}

	var edges []search.Edge[S]
	worst, firstCost := slack, math.NaN()
	from := number(sp.problem.Start())
	for ; int(from) < len(states) && a.Err == nil && (from%1024 != 0 || proceed(int(from))); from++ {
		edges = sp.problem.AppendEdges(edges[:0], states[from])
		if budget -= len(edges); budget < 0 {
			break
		}
		for _, e := range edges {
			to := number(e.To)
			into[to] = append(into[to], search.Edge[int32]{To: from, Cost: e.Cost})
			if math.IsNaN(firstCost) {
				firstCost = e.Cost
			}
			a.equalCosts = a.equalCosts && e.Cost == firstCost
			if over := h[from] - h[to] - e.Cost; over > worst {
				worst, a.Violation = over+slack, &Violation{sp.describe(states[from]), sp.describe(e.To), h[from] / unit, h[to] / unit, e.Cost / unit,
					[2]int{sp.locate(states[from]), sp.locate(e.To)}}
			}
		}
	}
	a.States, a.Complete = int(from)-1, int(from) == len(states)

	worst = slack
	s := search.New(into, search.UCS(search.Conventions{}), search.Options[int32]{MaxNodes: math.MaxInt})
	for more := true; more; {
		if more = s.Step(); s.Counts().Explored%4096 == 0 && !proceed(a.States) {
			a.Complete = false
			break
		}
		id := s.Now().Current
		if i, cost := s.State(id), s.Node(id).G; h[i]-cost > worst {
			worst, a.Overestimate = h[i]-cost+slack, &Overestimate{sp.describe(states[i]), h[i] / unit, cost / unit, sp.locate(states[i])}
		}
	}
	return a
}

// describe names a state in full: a cell is not enough if there are pellets to eat.
func (sp *space[S]) describe(s S) string {
	if sp.pellets == nil {
		return sp.label(s)
	}
	return fmt.Sprintf("%s with %s left", sp.label(s), Plural(len(sp.pellets(s)), "pellet"))
}

func (sp *space[S]) locate(s S) int {
	if sp.place == nil {
		return -1
	}
	return sp.place(s)
}

// Findings gives the verdicts on admissibility and on consistency, a sentence each.
func (a Audit) Findings() [2]string {
	tested := Plural(a.States, "state")
	f := [2]string{"Admissible: h overestimates at none of the " + tested + ".", "Consistent: across no edge does h drop by more than the edge costs."}
	if !a.Complete {
		f = [2]string{"Admissible so far, but not proven: the budget ended after " + tested + ".", "Consistent so far, but not proven."}
	}
	if o := a.Overestimate; o != nil {
		bound := map[bool]string{false: "at most "}[a.Complete]
		f[0] = fmt.Sprintf("Not admissible: at %s, h is %s but the true cost is %s%s.", o.State, Number(o.H), bound, Number(o.TrueCost))
	}
	if v := a.Violation; v != nil {
		f[1] = fmt.Sprintf("Not consistent: from %s to %s, h drops from %s to %s, and the step costs only %s.", v.From, v.To, Number(v.HFrom), Number(v.HTo), Number(v.Cost))
	}
	return f
}
