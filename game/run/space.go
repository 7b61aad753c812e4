package run

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A Space is a problem ready to be searched. The type of its states ends here.
type Space[S comparable] struct {
	Problem    search.Problem[S]
	H          search.Heuristic[S]
	Heuristic  words.Info
	Sound      Soundness
	Budget     int     // the default, if not search.DefaultMaxNodes
	DeepBudget int     // the default for a deepening search that keeps no history, if larger
	Tree       bool    // no state can be reached in two ways, so none need be remembered
	Unit       float64 // how much of an edge's cost the user calls 1, if not 1
	Impossible string  // why there is no path, if that is known without searching

	Label    func(S) string
	FullName func(S) string                      // if Label does not tell all states apart
	Action   func(from S, edge int, to S) string // nil or "" is "to B"
	Picture  func(S) []Block
	Place    func(S) int
	Estimate func(grid.Cell) float64
	Pellets  func(S) []grid.Cell
	Tiles    func(S) puzzle.Tiles
	Err      func() error // if the problem or the heuristic can fail
}

func (sp *Space[S]) err() error {
	if sp.Err == nil {
		return nil
	}
	return sp.Err()
}

// AnySpace is a Space of any type of state.
type AnySpace interface {
	Open(Problem, algo.Method, search.History) *Run
	Audit(ctx context.Context, p Problem, budget int, progress func(states int)) Audit
	Sketch() (*graph.Graph, [][]Block)
	ShowOn(sketch *graph.Graph)
	EstimateBy(Problem, words.Info, transcript.Estimator)
}

func (sp *Space[S]) Open(p Problem, m algo.Method, history search.History) *Run {
	budget := m.MaxNodes
	if m.Strategy.Deepen != search.Never && history == search.NoHistory {
		m.MaxNodes = cmp.Or(m.MaxNodes, sp.DeepBudget)
	}
	m.MaxNodes = cmp.Or(m.MaxNodes, sp.Budget, search.DefaultMaxNodes)
	r := &Run{
		Method:     m,
		Problem:    p,
		Heuristic:  sp.Heuristic,
		Estimate:   sp.Estimate,
		impossible: sp.Impossible,
		sound:      sp.Sound,
		unit:       cmp.Or(sp.Unit, 1),
	}
	options := algo.Options(m, func(s S) string { return p.title(sp.Label(s)) })
	options.Heuristic, options.History = sp.Guarded(&r.Err), history
	if sp.Tree && m.Strategy.Deepen == search.Never {
		options.Repeats = search.NoCheck
	}
	var s *search.Search[S]
	if m.Algorithm.Outside != nil {
		s = sp.openOutside(r, options, budget)
	} else {
		s = search.New(sp.Problem, m.Strategy, options)
		r.Step = func() bool {
			more := r.Err == nil && r.impossible == "" && s.Step()
			if sp.Err != nil && r.Err == nil {
				r.Err = sp.Err()
			}
			return more && r.Err == nil
		}
	}
	r.Tree = &s.Tree
	r.Label, r.Place, r.Pellets, r.Tiles = ofNode(s, sp.Label), ofNode(s, sp.Place), ofNode(s, sp.Pellets), ofNode(s, sp.Tiles)
	r.Title = func(id search.NodeID) string { return p.title(r.Label(id)) }
	r.Picture = ofNode(s, sp.Picture)
	r.Action = func(id search.NodeID) string { return cmp.Or(sp.actionTo(s, id), "to "+r.Title(id)) }
	return r
}

// actionTo finds again the edge that made a node, which saves every node from holding it.
func (sp *Space[S]) actionTo(s *search.Search[S], id search.NodeID) string {
	node := s.Node(id)
	if sp.Action == nil || node.Parent == search.None {
		return ""
	}
	from, to, paid := s.State(node.Parent), s.State(id), node.G-s.Node(node.Parent).G
	if node.Backward {
		from, to = to, from
	}
	best, edges := -1, sp.Problem.AppendEdges(nil, from)
	for i, e := range edges {
		if e.To == to && (best < 0 || math.Abs(e.Cost-paid) < math.Abs(edges[best].Cost-paid)) {
			best = i
		}
	}
	if best < 0 {
		return ""
	}
	return sp.Action(from, best, to)
}

// ofNode turns a function of states, if there is one, into a function of a search's nodes.
func ofNode[S comparable, T any](s *search.Search[S], f func(S) T) func(search.NodeID) T {
	if f == nil {
		return nil
	}
	return func(id search.NodeID) T { return f(s.State(id)) }
}

// Guarded returns the heuristic, made to report a value that is no number.
func (sp *Space[S]) Guarded(err *error) search.Heuristic[S] {
	if sp.Sound.Admissible {
		return sp.H
	}
	return func(s S) float64 {
		h := sp.H(s)
		if math.IsNaN(h) || math.IsInf(h, 0) {
			*err = fmt.Errorf("heuristic %q is not a finite number at %s: it may divide by zero, or take the root of a negative number",
				sp.Heuristic.Name, sp.Label(s))
			return 0
		}
		return h
	}
}

// Soundness is what is known of a problem and its heuristic.
type Soundness struct{ EqualCosts, Admissible, Consistent bool }

// guarantees reports whether a solution found this way is sure to be the cheapest.
func guarantees(m algo.Method, s Soundness) bool {
	switch m.Algorithm.Promise {
	case algo.IfCostsAreEqual:
		return s.EqualCosts
	case algo.IfHeuristicIsSound:
		closesForGood := m.Repeats == search.ExploredSet && m.Strategy.Deepen == search.Never && !m.Strategy.Reopen
		return s.Consistent || s.Admissible && !closesForGood
	}
	return m.Algorithm.Promise == algo.AlwaysOptimal
}
