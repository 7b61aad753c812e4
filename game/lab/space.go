package lab

import (
	"cmp"
	"fmt"
	"math"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
)

// A space is a problem ready to be searched. The type of its states ends here.
type space[S comparable] struct {
	problem    search.Problem[S]
	h          search.Heuristic[S]
	heuristic  Info
	sound      soundness
	budget     int     // the default, if not search.DefaultMaxNodes
	deepBudget int     // the default for a deepening search that keeps no history, if larger
	tree       bool    // no state can be reached in two ways, so none need be remembered
	unit       float64 // how much of an edge's cost the user calls 1, if not 1
	impossible string  // why there is no path, if that is known without searching

	label    func(S) string
	place    func(S) int
	estimate func(grid.Cell) float64
	pellets  func(S) []grid.Cell
	tiles    func(S) puzzle.Tiles
}

type anySpace interface {
	open(Method, search.History) *Run
	audit(budget int, proceed func(states int) bool) Audit
}

func (sp *space[S]) open(m Method, history search.History) *Run {
	if m.Strategy.Deepen != search.Never && history == search.NoHistory {
		m.MaxNodes = cmp.Or(m.MaxNodes, sp.deepBudget)
	}
	m.MaxNodes = cmp.Or(m.MaxNodes, sp.budget, search.DefaultMaxNodes)
	r := &Run{
		Method:     m,
		Heuristic:  sp.heuristic,
		Estimate:   sp.estimate,
		impossible: sp.impossible,
		sound:      sp.sound,
		unit:       cmp.Or(sp.unit, 1),
	}
	repeats := m.Repeats
	if sp.tree {
		repeats = search.NoCheck
	}
	s := search.New(sp.problem, m.Strategy, search.Options[S]{
		Heuristic: sp.guarded(&r.Err), Repeats: repeats, MaxDepth: m.MaxDepth, MaxNodes: m.MaxNodes, History: history})
	r.Tree = &s.Tree
	r.Step = func() bool { return r.Err == nil && r.impossible == "" && s.Step() && r.Err == nil }
	r.Label, r.Place, r.Pellets, r.Tiles = ofNode(s, sp.label), ofNode(s, sp.place), ofNode(s, sp.pellets), ofNode(s, sp.tiles)
	r.Title = r.Label
	return r
}

// ofNode turns a function of states, if there is one, into a function of a search's nodes.
func ofNode[S comparable, T any](s *search.Search[S], f func(S) T) func(search.NodeID) T {
	if f == nil {
		return nil
	}
	return func(id search.NodeID) T { return f(s.State(id)) }
}

// guarded returns the heuristic, made to report a value that is no number.
func (sp *space[S]) guarded(err *error) search.Heuristic[S] {
	if sp.sound.admissible {
		return sp.h
	}
	return func(s S) float64 {
		h := sp.h(s)
		if math.IsNaN(h) || math.IsInf(h, 0) {
			*err = fmt.Errorf("heuristic %q is not a finite number at %s: it may divide by zero, or take the root of a negative number",
				sp.heuristic.Name, sp.label(s))
			return 0
		}
		return h
	}
}
