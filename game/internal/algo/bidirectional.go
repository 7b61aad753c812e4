package algo

import (
	"cmp"
	"math"

	"searchlab/ai/search"
	"searchlab/game/internal/prose"
)

func bidirectional() Algorithm {
	strategy := search.Written(fromBothEnds, search.UCS(search.Conventions{}).NewFrontier().Before)
	strategy.From = search.FromBoth
	return Algorithm{
		Info: prose.Info{Name: "bidirectional", Title: "Bidirectional",
			About: "Uniform-cost search from both ends. It stops when no path can beat the best meeting so far."},
		Strategy: func(search.Conventions) search.Strategy { return strategy },
		Long:     "bidirectional search", Frontier: "two frontiers", Order: ByG, Promise: AlwaysOptimal, Extra: true, Needs: Predecessors,
		Complete: "if costs are over 0", Optimal: "yes", Time: "b^(C*/2ε)", Space: "b^(C*/2ε)",
		Code: `one frontier ← the start @start
the other ← the goals
while their lowest g's sum to < best:
  node ← remove the lowest g of either @remove @goal
  for each neighbour, on its side: @expand
    if new or cheaper: add it @add @drop
    if both sides have it: update best
return the best meeting @meet
or, if they never met, no path @fail`,
	}
}

func fromBothEnds(s *search.Script) {
	byG := search.UCS(search.Conventions{})
	forward, backward := newSide(s, byG, false), newSide(s, byG, true)
	best, meeting := math.Inf(1), [2]search.NodeID{search.None, search.None}
	for {
		f, b := forward.first(), backward.first()
		// Any path not yet seen runs through both frontiers. The first meeting need not be the cheapest.
		if s.Node(search.Start).Fate != search.Waiting && (f == search.None || b == search.None || s.Node(f).G+s.Node(b).G >= best) {
			break
		}
		side, node := forward, f
		if b != search.None && cmp.Or(cmp.Compare(s.Node(b).G, s.Node(f).G), cmp.Compare(b, f)) < 0 {
			side, node = backward, b
		}
		if s.Explore(node) {
			return
		}
		for _, next := range s.Expand(node) {
			side.reach(next)
			if f, b := forward.at(next.State), backward.at(next.State); f != search.None && b != search.None && s.Node(f).G+s.Node(b).G < best {
				best, meeting = s.Node(f).G+s.Node(b).G, [2]search.NodeID{f, b}
			}
		}
	}
	if meeting[0] != search.None {
		s.Meet(meeting[0], meeting[1])
	}
}

// A side is a best-first search from one end: its frontier, and its cheapest node for each state.
type side struct {
	*search.Script
	frontier search.Frontier
	waiting  int
	cheapest []search.NodeID // by state
}

func newSide(s *search.Script, order search.Strategy, backward bool) *side {
	d := &side{Script: s, frontier: order.NewFrontier()}
	for _, root := range s.Roots() {
		if s.Node(root).Backward == backward {
			d.push(root)
		}
	}
	return d
}

func (d *side) at(state search.StateID) search.NodeID {
	for int(state) >= len(d.cheapest) {
		d.cheapest = append(d.cheapest, search.None)
	}
	return d.cheapest[state]
}

// reach keeps a successor if it is the cheapest way to its state so far.
func (d *side) reach(next search.Successor) {
	if old := d.at(next.State); old != search.None && d.Node(old).G <= next.G {
		d.Skip(next)
	} else {
		d.push(d.Add(next))
	}
}

func (d *side) push(id search.NodeID) {
	d.Replace(d.at(d.State(id)))
	d.cheapest[d.State(id)] = id
	d.enqueue(id)
}

func (d *side) enqueue(id search.NodeID) {
	d.frontier.Push(search.Entry{ID: id, G: d.Node(id).G, H: d.Node(id).H})
	d.waiting++
}

// first returns the node that is next on this side, and leaves it there; or None.
func (d *side) first() search.NodeID {
	for d.waiting > 0 {
		id := d.frontier.Pop()
		d.waiting--
		if d.Node(id).Fate == search.Waiting {
			d.enqueue(id)
			return id
		}
	}
	return search.None
}
