package lab

import (
	"cmp"
	"fmt"
	"math"

	"searchlab/ai/search"
	"searchlab/game/grid"
)

// A Run is a search with the type of its states hidden, so that one scene or
// command can show a search of any problem.
type Run struct {
	*search.Tree
	Method
	Problem   Problem
	Heuristic Info

	// Step explores one node and reports whether there is more to do.
	Step func() bool
	// Label names a node's state.
	Label func(search.NodeID) string
	// Place is the cell of a maze or the vertex of a graph that a node stands on.
	Place func(search.NodeID) int
	// Estimate is h at a place. It is nil if a place is not a whole state.
	Estimate func(place int) float64
	// Pellets lists what a node has left to eat. It is nil for other problems.
	Pellets func(search.NodeID) []grid.Cell
	// Err is set if the heuristic failed, which ends the run.
	Err error

	sound soundness
	unit  float64
}

// Node returns a node, with its costs in the problem's own units.
func (r *Run) Node(id search.NodeID) search.Node {
	n := r.Tree.Node(id)
	n.G, n.H = n.G/r.unit, n.H/r.unit
	return n
}

// At rewinds to a step, with the bound in the problem's own units.
func (r *Run) At(step int) search.Frame {
	f := r.Tree.At(step)
	if r.Strategy.Deepen == search.ByCost {
		f.Bound /= r.unit
	}
	return f
}

// Steps returns how many steps have been taken.
func (r *Run) Steps() int { return r.Counts().Explored }

// Done reports whether the run has ended.
func (r *Run) Done() bool { return r.Status() != search.Running || r.Err != nil }

// Cost returns the cost of the solution, once there is one.
func (r *Run) Cost() float64 { return r.Node(r.Goal()).G }

// Optimal reports whether there is a solution that is sure to be the cheapest.
func (r *Run) Optimal() bool {
	// A depth limit can hide a cheaper path, but not one of fewer steps.
	hidden := r.CutOff() && r.Algorithm.Promise != IfCostsAreEqual
	return r.Status() == search.Solved && r.guarantees(r.sound) && !hidden
}

// Labels names the states from the start to a node.
func (r *Run) Labels(id search.NodeID) []string {
	labels := []string{}
	for _, on := range r.PathTo(id) {
		labels = append(labels, r.Label(on))
	}
	return labels
}

// A space is a problem ready to be searched. The type of its states ends here.
type space[S comparable] struct {
	problem   search.Problem[S]
	h         search.Heuristic[S]
	heuristic Info
	sound     soundness
	budget    int     // the default, if not search.DefaultMaxNodes
	unit      float64 // how much of an edge's cost the user calls 1, if not 1

	label   func(S) string
	place   func(S) int
	state   func(place int) S
	pellets func(S) []grid.Cell
}

type anySpace interface {
	open(Method, search.History) *Run
}

func (sp *space[S]) open(m Method, history search.History) *Run {
	m.MaxNodes = cmp.Or(m.MaxNodes, sp.budget, search.DefaultMaxNodes)
	r := &Run{Method: m, Heuristic: sp.heuristic, sound: sp.sound, unit: cmp.Or(sp.unit, 1)}
	h := sp.h
	if !sp.sound.admissible {
		h = sp.guarded(&r.Err)
	}
	s := search.New(sp.problem, m.Strategy, search.Options[S]{
		Heuristic: h, Repeats: m.Repeats, MaxDepth: m.MaxDepth, MaxNodes: m.MaxNodes, History: history})
	r.Tree = &s.Tree
	r.Step = func() bool { return r.Err == nil && s.Step() && r.Err == nil }
	r.Label = func(id search.NodeID) string { return sp.label(s.State(id)) }
	if sp.place != nil {
		r.Place = func(id search.NodeID) int { return sp.place(s.State(id)) }
	}
	if sp.state != nil {
		r.Estimate = func(place int) float64 { return sp.h(sp.state(place)) / r.unit }
	}
	if sp.pellets != nil {
		r.Pellets = func(id search.NodeID) []grid.Cell { return sp.pellets(s.State(id)) }
	}
	return r
}

// guarded returns the heuristic, made to report a value that is no number.
func (sp *space[S]) guarded(err *error) search.Heuristic[S] {
	return func(s S) float64 {
		h := sp.h(s)
		if math.IsNaN(h) || math.IsInf(h, 0) {
			*err = fmt.Errorf("heuristic %q gives %v at %s, not a finite number", sp.heuristic.Name, h, sp.label(s))
			return 0
		}
		return h
	}
}

// Search begins a search of a problem.
func (l *Lab) Search(p Problem, spec Spec, history search.History) (*Run, error) {
	m, err := l.method(spec, "astar")
	if err != nil {
		return nil, err
	}
	sp, err := l.space(p, spec, m)
	if err != nil {
		return nil, err
	}
	r := sp.open(m, history)
	r.Problem = p
	return r, r.Err
}
