package adversarial

import "math"

// Search returns the best action in a state.
func Search[S, A any](g Game[S, A], state S, options Options[S, A]) Decision[A] {
	return SearchWithin(g, state, options, math.Inf(-1), math.Inf(1))
}

// SearchWithin is Search for a state in the middle of a tree, which the search
// enters with some α and β. A value that is not between them is only a bound.
func SearchWithin[S, A any](g Game[S, A], state S, options Options[S, A], alpha, beta float64) Decision[A] {
	s := searcher[S, A]{Options: options, game: g}
	depth := options.Depth
	if depth == 0 {
		depth = unlimited
	}
	value := s.value(state, 0, depth, alpha, beta)
	return Decision[A]{Action: s.choice, Value: value, Exact: s.estimates == 0,
		Nodes: s.nodes, Depth: options.Depth, Stopped: s.stopped}
}

const unlimited = math.MaxInt16

type searcher[S, A any] struct {
	Options[S, A]
	game Game[S, A]

	lists     [][]A // one list of actions for each ply, reused
	choice    A     // the best action at the root so far
	nodes     int
	estimates int // how many values so far rest on Evaluate
	stopped   bool
}

// value returns the minimax value of a state, looking depth plies further.
//
// Max can already get alpha elsewhere and Min can get beta, so only values
// between them matter. A result outside that window is a bound, not a value:
// at most alpha means "no more than this", at least beta "no less than this".
func (s *searcher[S, A]) value(state S, ply, depth int, alpha, beta float64) float64 {
	s.visit()
	s.Record.enter(state, alpha, beta)
	if s.game.Terminal(state) {
		return s.Record.leaf(s.game.Utility(state), false)
	}
	if depth == 0 {
		return s.Record.leaf(s.estimate(state), true)
	}
	memo := s.recall(state, depth, alpha, beta)
	if memo.settled && ply > 0 {
		return s.Record.leaf(memo.value, false)
	}

	player, actions := s.game.Player(state), s.actions(state, ply)
	s.Record.branch(s.game, state, actions)
	if player == Chance {
		return s.Record.leave(s.average(state, actions, ply, depth))
	}

	best, bestIndex := math.Inf(-1), 0
	if player == Min {
		best = math.Inf(1)
	}
	for n := range actions {
		i := memo.tryFirst(n, len(actions))
		v := s.value(s.game.Result(state, actions[i]), ply+1, depth-1, alpha, beta)
		if s.stopped {
			return 0
		}
		// Only a strictly better v counts. An equal one may be a mere bound
		// on a move that is really worse.
		if player == Max && v > best || player == Min && v < best {
			best, bestIndex = v, i
		}
		if s.Prune && player == Max {
			alpha = max(alpha, best)
		} else if s.Prune {
			beta = min(beta, best)
		}
		cut := alpha > beta || alpha == beta && !s.Strict
		s.Record.update(best, bestIndex, alpha, beta, cut)
		if cut {
			break
		}
	}
	if ply == 0 {
		s.choice = actions[bestIndex]
	}
	s.remember(memo, best, bestIndex)
	return s.Record.leave(best)
}

// average is the value of a chance node. Every child counts, so none is pruned.
func (s *searcher[S, A]) average(state S, actions []A, ply, depth int) float64 {
	sum := 0.0
	for _, action := range actions {
		sum += s.value(s.game.Result(state, action), ply+1, depth-1, math.Inf(-1), math.Inf(1))
		if s.stopped {
			return 0
		}
	}
	return sum / float64(len(actions))
}

func (s *searcher[S, A]) actions(state S, ply int) []A {
	if ply == len(s.lists) {
		s.lists = append(s.lists, nil)
	}
	s.lists[ply] = s.game.AppendActions(s.lists[ply][:0], state)
	if s.Order != nil {
		return s.Order(state, s.lists[ply])
	}
	return s.lists[ply]
}

func (s *searcher[S, A]) estimate(state S) float64 {
	s.estimates++
	if s.Evaluate == nil {
		return 0
	}
	return s.Evaluate(state)
}

func (s *searcher[S, A]) visit() {
	s.nodes++
	if s.nodes%1024 == 0 && s.Continue != nil && !s.Continue() {
		s.stopped = true
	}
}
