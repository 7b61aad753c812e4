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

// A Space is a problem ready to be searched: its moves, its heuristic and the names of its states.
// S is the type of a state, such as a maze's cell. The Run that Open returns hides S behind node IDs.
type Space[S comparable] struct {
	Problem    search.Problem[S]
	H          search.Heuristic[S]
	Heuristic  words.Info
	Sound      Soundness
	Budget     int     // the nodes that a search may generate by default; 0 is search.DefaultMaxNodes
	DeepBudget int     // a larger Budget, for a deepening search that keeps no history
	Tree       bool    // no state can be reached in two ways, so none need be remembered
	Unit       float64 // how much of an edge's cost the user calls 1, if not 1
	Impossible string  // why there is no path, if that is known without searching

	// These describe a state, as the fields of a Run with the same names do. Only Label is required.
	Label    func(S) string
	Action   func(from S, edge int, to S) string // if it is nil or gives "", the action is "to B"
	Picture  func(S) []Block
	Place    func(S) int
	Estimate func(grid.Cell) float64
	Pellets  func(S) []grid.Cell
	Tiles    func(S) puzzle.Tiles

	FullName func(S) string // is needed only if Label does not tell all states apart
	Err      func() error   // is needed only if the problem or the heuristic can fail
}

func (sp *Space[S]) unit() float64 { return cmp.Or(sp.Unit, 1) }

func (sp *Space[S]) err() error {
	if sp.Err == nil {
		return nil
	}
	return sp.Err()
}

// AnySpace is a Space of any type of state. Its methods are described with those of [Space].
type AnySpace interface {
	Open(Problem, algo.Method, search.History) *Run
	Audit(ctx context.Context, p Problem, budget int, progress func(states int)) Audit
	Sketch() (*graph.Graph, [][]Block)
	ShowOn(sketch *graph.Graph)
	EstimateBy(Problem, words.Info, transcript.Estimator)
}

// Open begins a search of the space, which poses p. The run has taken no step yet.
func (sp *Space[S]) Open(p Problem, m algo.Method, history search.History) *Run {
	askedBudget := m.MaxNodes
	deepens := m.Strategy.Deepen != search.Never
	if deepens && history == search.NoHistory {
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
		unit:       sp.unit(),
	}

	options := algo.Options(m, func(s S) string { return p.title(sp.Label(s)) })
	options.Heuristic = sp.Guarded(&r.Err)
	options.History = history
	if sp.Tree && !deepens {
		options.Repeats = search.NoCheck
	}

	if m.Algorithm.Outside != nil {
		sp.describeNodes(r, sp.openOutside(r, options, askedBudget))
	} else {
		sp.describeNodes(r, sp.openOurs(r, options))
	}
	return r
}

// openOurs makes each step of a run one step of the search loop in ai/search.
// The other kind of search is "outside": a user's own Python.
func (sp *Space[S]) openOurs(r *Run, options search.Options[S]) *search.Search[S] {
	s := search.New(sp.Problem, r.Strategy, options)
	r.Step = func() bool {
		more := r.Err == nil && r.impossible == "" && s.Step()
		if sp.Err != nil && r.Err == nil {
			r.Err = sp.Err()
		}
		return more && r.Err == nil
	}
	return s
}

// describeNodes gives a run its search's tree, and all that the space can say about the nodes in it.
func (sp *Space[S]) describeNodes(r *Run, s *search.Search[S]) {
	r.Tree = &s.Tree
	r.Label = ofNode(s, sp.Label)
	r.Place = ofNode(s, sp.Place)
	r.Pellets = ofNode(s, sp.Pellets)
	r.Tiles = ofNode(s, sp.Tiles)
	r.Picture = ofNode(s, sp.Picture)
	r.Title = func(id search.NodeID) string { return r.Problem.title(r.Label(id)) }
	r.givenAction = func(id search.NodeID) string { return sp.actionTo(s, id) }
	r.Action = func(id search.NodeID) string { return cmp.Or(r.givenAction(id), "to "+r.Title(id)) }
}

// actionTo finds again the edge that made a node, which saves every node from holding it.
func (sp *Space[S]) actionTo(s *search.Search[S], id search.NodeID) string {
	node := s.Node(id)
	if sp.Action == nil || node.Parent == search.None {
		return ""
	}

	from, to := s.State(node.Parent), s.State(id)
	if node.Backward {
		from, to = to, from
	}

	// Of several edges to the same state, it is the one whose cost is nearest to what was paid.
	paid := node.G - s.Node(node.Parent).G
	edges := sp.Problem.AppendEdges(nil, from)
	best := -1
	for i, e := range edges {
		nearer := best < 0 || math.Abs(e.Cost-paid) < math.Abs(edges[best].Cost-paid)
		if e.To == to && nearer {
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

// Guarded returns the heuristic, with a check. Where h is not a finite number, it sets *err and gives 0.
func (sp *Space[S]) Guarded(err *error) search.Heuristic[S] {
	if sp.Sound.Admissible { // Such a heuristic is built in or has been audited, so it needs no check.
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
