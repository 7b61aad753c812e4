package adversarial

import "math"

// value returns the minimax value of a state.
//
// Max can already get alpha elsewhere and Min can get beta, so only values
// between them matter. A result outside that window is a bound, not a value:
// at most alpha means "no more than this", at least beta "no less than this".
func (s *searcher[S, A]) value(state S, alpha, beta float64) float64 {
	if v, isLeaf := s.enter(state, alpha, beta); isLeaf {
		return v
	}

	switch s.game.Player(state) {
	case Max:
		return s.leave(s.maxValue(state, alpha, beta))
	case Min:
		return s.leave(s.minValue(state, alpha, beta))
	}
	return s.leave(s.expectedValue(state))
}

// maxValue is the highest of the children's values. It stops early if Min would never let play come here.
func (s *searcher[S, A]) maxValue(state S, alpha, beta float64) float64 {
	v := math.Inf(-1)
	for _, action := range s.actions(state) {
		child := s.game.Result(state, action)
		v = max(v, s.value(child, alpha, beta))
		if s.Prune {
			alpha = max(alpha, v)
		}
		if s.cuts(v, alpha, beta) { // v ≥ beta
			break
		}
	}
	return v
}

// minValue is the lowest of the children's values. It stops early if Max would never let play come here.
func (s *searcher[S, A]) minValue(state S, alpha, beta float64) float64 {
	v := math.Inf(1)
	for _, action := range s.actions(state) {
		child := s.game.Result(state, action)
		v = min(v, s.value(child, alpha, beta))
		if s.Prune {
			beta = min(beta, v)
		}
		if s.cuts(v, alpha, beta) { // v ≤ alpha
			break
		}
	}
	return v
}

// expectedValue is the average of the children's values. It prunes nothing, since every child counts.
func (s *searcher[S, A]) expectedValue(state S) float64 {
	actions := s.actions(state)
	sum := 0.0
	for _, action := range actions {
		child := s.game.Result(state, action)
		sum += s.weight(state, action) * s.value(child, math.Inf(-1), math.Inf(1))
		s.Record.weigh()
	}
	return s.mean(sum, len(actions))
}
