package algo

import "searchlab/ai/search"

// A side is a best-first search from one end: its frontier, and its cheapest node for each state.
// Under a depth limit it also keeps the dearer nodes that have taken fewer steps.
type side struct {
	*search.Script
	frontier search.Frontier
	entries  int               // how many entries the frontier holds, replaced ones included
	kept     [][]search.NodeID // by state
}

// newSide begins with the start or, if it is backward, with the goals. order gives its frontier.
func newSide(s *search.Script, order search.Strategy, backward bool) *side {
	d := &side{Script: s, frontier: order.NewFrontier()}
	for _, root := range s.Roots() {
		if s.Node(root).Backward == backward {
			d.push(root)
		}
	}
	return d
}

// at returns the nodes that are kept for a state.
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

// push keeps a node, in place of those for its state that it makes needless.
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
	d.entries++
}

// first returns the node that is next on this side, or None. The node stays on the frontier.
func (d *side) first() search.NodeID {
	for d.entries > 0 {
		id := d.frontier.Pop()
		d.entries--
		if d.Node(id).Fate == search.Waiting {
			d.enqueue(id)
			return id
		}
	}
	return search.None
}
