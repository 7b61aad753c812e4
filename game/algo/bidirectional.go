package algo

import (
	"cmp"
	"math"

	"searchlab/ai/search"
	"searchlab/game/words"
)

func bidirectional() Algorithm {
	strategy := search.Written(fromBothEnds, search.UCS(search.Conventions{}).NewFrontier().Before)
	strategy.From = search.FromBoth

	return Algorithm{
		Info: words.Info{
			Name:  "bidirectional",
			Title: "Bidirectional",
			About: "Two uniform-cost searches grow towards each other. They stop when no cheaper path is possible.",
		},
		Strategy: func(search.Conventions) search.Strategy { return strategy },
		Long:     "bidirectional search",
		Frontier: "two frontiers",
		Order:    ByG,
		Promise:  AlwaysOptimal,
		Extra:    true,
		Needs:    Predecessors,
		Complete: "if costs are over 0",
		Optimal:  "yes",
		Time:     "b^(C*/2ε)",
		Space:    "b^(C*/2ε)",
		Code: `one frontier ← the start @start
the other frontier ← the goals @start
while the sum of their lowest g < best: @remove
  node ← remove the lowest g of the two @remove @goal
  for each successor (or predecessor): @expand
    if it is new or cheaper: add it @add @drop
    if both sides have it: update best @add
return the best path where they meet @meet
or, if they never met, no path @fail`,
	}
}

// A meeting is a path through two nodes of one state, one from each end.
type meeting struct {
	forward, backward search.NodeID
	cost              float64
}

// fromBothEnds runs uniform-cost search from the start and from the goals. Each step takes the cheaper
// of the two first nodes. It stops when no path can be cheaper than the best meeting so far.
func fromBothEnds(s *search.Script) {
	byG := search.UCS(search.Conventions{})
	forward := newSide(s, byG, false)
	backward := newSide(s, byG, true)
	best := meeting{forward: search.None, backward: search.None, cost: math.Inf(1)}

	for {
		ahead, behind := forward.first(), backward.first()
		hasBegun := s.Node(search.Start).Fate != search.Waiting // a search always explores its start
		if hasBegun && !best.canBeBeaten(s, ahead, behind) {
			break
		}

		side, node := forward, ahead
		if behind != search.None && isCheaper(s, behind, ahead) {
			side, node = backward, behind
		}
		if s.Explore(node) {
			return
		}
		for _, next := range s.Expand(node) {
			side.reach(next)
			best.improve(s, forward.at(next.State), backward.at(next.State))
		}
	}

	if best.forward != search.None {
		s.Meet(best.forward, best.backward)
	}
}

// isCheaper reports whether a has a lower g than b, or the same g and is older.
func isCheaper(s *search.Script, a, b search.NodeID) bool {
	return cmp.Or(cmp.Compare(s.Node(a).G, s.Node(b).G), cmp.Compare(a, b)) < 0
}

// canBeBeaten reports whether a cheaper path may remain, given the first node of each frontier.
// Any path not yet seen runs through both frontiers. The first meeting need not be the cheapest.
func (m *meeting) canBeBeaten(s *search.Script, ahead, behind search.NodeID) bool {
	if ahead == search.None || behind == search.None {
		return false
	}
	return s.Node(ahead).G+s.Node(behind).G < m.cost
}

// improve tries every way to join the two sides' nodes for one state.
func (m *meeting) improve(s *search.Script, forwards, backwards []search.NodeID) {
	for _, forward := range forwards {
		for _, backward := range backwards {
			cost := s.Node(forward).G + s.Node(backward).G
			if cost < m.cost && s.CanMeet(forward, backward) {
				*m = meeting{forward: forward, backward: backward, cost: cost}
			}
		}
	}
}
