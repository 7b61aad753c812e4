package adversarial

import (
	"cmp"
	"math"
)

// Search returns the best action in a state, and the state's value for Max if both sides play their best.
// If Chance moves in that state, it returns only the value.
//
// Pruning changes neither the action nor the value, but only how many nodes are examined.
// Without options.Depth, every line of play must come to an end.
func Search[S, A any](g Game[S, A], state S, options Options[S, A]) Decision[A] {
	return SearchWithin(g, state, options, math.Inf(-1), math.Inf(1))
}

// SearchWithin is Search for a state in the middle of a tree, which the search
// enters with some α and β. A value that is not between them is only a bound.
func SearchWithin[S, A any](g Game[S, A], state S, options Options[S, A], alpha, beta float64) Decision[A] {
	s := searcher[S, A]{Options: options, game: g, limit: cmp.Or(options.Depth, unlimited)}
	s.weighted, _ = g.(Weighted[S, A])

	value := s.value(state, alpha, beta)
	return Decision[A]{
		Action:  s.choice,
		Value:   value,
		Exact:   s.estimates == 0,
		Nodes:   s.nodes,
		Depth:   options.Depth,
		Stopped: s.stopped,
	}
}

// unlimited is a depth that no game reaches, and that a Table can hold.
const unlimited = math.MaxInt16

// A searcher does what minimax.go leaves out: it counts, limits, remembers and records.
type searcher[S, A any] struct {
	Options[S, A]
	game     Game[S, A]
	weighted Weighted[S, A] // or nil
	limit    int            // the ply at which states are estimated

	calls     []call[A] // one for each ply, reused
	ply       int       // how many are under way
	choice    A         // the best action at the root
	nodes     int
	estimates int // how many values so far rest on Evaluate
	stopped   bool
}

// A call is an inner node that is being searched.
type call[A any] struct {
	memo
	legal     []A // all the actions that there are
	actions   []A // those to try, in order
	tried     int // how many of those have been tried
	best      int // the index of the best so far
	bestValue float64
}

// enter returns a state's value if that needs no search. Otherwise it begins a call, which leave ends.
func (s *searcher[S, A]) enter(state S, alpha, beta float64) (v float64, isLeaf bool) {
	if s.stopped {
		return 0, true
	}
	s.nodes++
	if s.nodes%NodesBetweenAsks == 0 && s.Continue != nil {
		s.stopped = !s.Continue()
	}
	s.Record.enter(state, alpha, beta)

	if s.game.Terminal(state) {
		return s.Record.leaf(Utility, s.game.Utility(state)), true
	}
	if s.ply == s.limit {
		return s.Record.leaf(Estimate, s.estimate(state)), true
	}

	if s.ply == len(s.calls) {
		s.calls = append(s.calls, call[A]{})
	}
	c := &s.calls[s.ply]
	s.recall(&c.memo, state, s.limit-s.ply, alpha, beta)
	if c.settled && s.ply > 0 { // the root is searched anyway, for its action
		return s.Record.leaf(Utility, c.value), true
	}

	c.tried = 0
	c.best = 0
	s.ply++
	return 0, false
}

// estimate gives a value to a state at the depth limit. After that, the search is no longer exact.
func (s *searcher[S, A]) estimate(state S) float64 {
	s.estimates++
	if s.Evaluate == nil {
		return 0
	}
	return s.Evaluate(state)
}

// actions returns a state's actions in the order to try them.
func (s *searcher[S, A]) actions(state S) []A {
	c := &s.calls[s.ply-1]
	c.legal = s.game.AppendActions(c.legal[:0], state)
	c.actions = c.legal
	if s.Order != nil {
		c.actions = s.Order(state, c.legal)
	}

	if c.first >= len(c.actions) {
		c.first = 0
	}
	for i := c.first; i > 0; i-- { // bring last time's best to the front
		c.actions[i-1], c.actions[i] = c.actions[i], c.actions[i-1]
	}

	s.Record.branch(s.game, state, c.actions)
	return c.actions
}

// cuts notes a node's value after one more child, and reports whether to skip the rest.
func (s *searcher[S, A]) cuts(v, alpha, beta float64) bool {
	if s.stopped {
		return true
	}

	// Only a strictly better child counts. An equal one may be a mere bound on a move that is really worse.
	c := &s.calls[s.ply-1]
	if c.tried == 0 || v != c.bestValue {
		c.best = c.tried
		c.bestValue = v
	}
	c.tried++

	cut := s.crossed(alpha, beta)
	s.Record.update(v, c.best, alpha, beta, cut)
	return cut
}

// crossed reports whether α has met β, so that the rest of a node cannot matter.
func (s *searcher[S, A]) crossed(alpha, beta float64) bool {
	if s.Strict {
		return alpha > beta
	}
	return alpha >= beta
}

// weight is the probability of an action, or 1 if all are equally likely: mean then divides.
func (s *searcher[S, A]) weight(state S, action A) float64 {
	if s.weighted == nil {
		return 1
	}
	return s.weighted.Probability(state, action)
}

// mean turns a sum of weighted values into their average. If only rounding keeps that from
// being a simple fraction, it returns the fraction, so that two averages tie when they do on paper.
func (s *searcher[S, A]) mean(sum float64, actions int) float64 {
	if s.weighted == nil {
		return sum / float64(actions)
	}

	const parts = 1e6 * 81 * 7 // a common denominator of decimals, thirds and sevenths
	const roundingError = 1e-13
	simple := math.Round(sum*parts) / parts
	if math.Abs(simple-sum) < roundingError*max(math.Abs(sum), 1) {
		return simple
	}
	return sum
}

// leave ends the call that enter began, and passes on its value.
func (s *searcher[S, A]) leave(v float64) float64 {
	s.ply--
	if s.stopped {
		return 0
	}

	c := &s.calls[s.ply]
	if s.ply == 0 && c.tried > 0 {
		s.choice = c.actions[c.best]
	}
	s.remember(&c.memo, v, c.best)
	return s.Record.leave(v)
}
