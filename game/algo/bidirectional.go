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
		Info: words.Info{Name: "bidirectional", Title: "Bidirectional",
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
			for _, f := range forward.at(next.State) {
				for _, b := range backward.at(next.State) {
					if cost := s.Node(f).G + s.Node(b).G; cost < best && s.CanMeet(f, b) {
						best = cost
						meeting = [2]search.NodeID{f, b}
					}
				}
			}
		}
	}
	if meeting[0] != search.None {
		s.Meet(meeting[0], meeting[1])
	}
}

// A side is a best-first search from one end: its frontier, and its cheapest node for each state.
// Under a depth limit it also keeps the dearer nodes that have taken fewer steps.
type side struct {
	*search.Script
	frontier search.Frontier
	waiting  int
	kept     [][]search.NodeID // by state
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

func (d *side) at(state search.StateID) []search.NodeID {
	for int(state) >= len(d.kept) {
		d.kept = append(d.kept, nil)
	}
	return d.kept[state]
}

// isAsGood reports whether one way to a state makes another needless.
func (d *side) isAsGood(way, other search.Node) bool {
	return way.G <= other.G && (way.Depth <= other.Depth || !d.HasDepthLimit())
}

// reach keeps a successor unless a way to its state that is as good is known.
func (d *side) reach(next search.Successor) {
	way := search.Node{G: next.G, Depth: next.Depth}
	for _, old := range d.at(next.State) {
		if d.isAsGood(d.Node(old), way) {
			d.Skip(next)
			return
		}
	}
	d.push(d.Add(next))
}

func (d *side) push(id search.NodeID) {
	state := d.State(id)
	kept := d.at(state)[:0]
	for _, old := range d.at(state) {
		if d.isAsGood(d.Node(id), d.Node(old)) {
			d.Replace(old)
		} else {
			kept = append(kept, old)
		}
	}
	d.kept[state] = append(kept, id)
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
