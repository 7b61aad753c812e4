package search

import "slices"

// shortPath is the length up to which scanning a path is quicker than hashing a state.
const shortPath = 80

// currentPath holds the states from the root to the node being expanded.
// Its first part is scanned, and only the deep part is in a set.
type currentPath[S comparable] struct {
	ids     []NodeID
	states  []S
	scanned int // how many states make the first part
	deep    reached[S]
}

func (p *currentPath[S]) reset(problem Problem[S]) {
	p.ids = p.ids[:0]
	p.states = p.states[:0]
	p.deep.reset(problem)

	p.scanned = shortPath
	if p.deep.index != nil { // the set is a slice, which is quicker than any scan
		p.scanned = 0
	}
}

func (p *currentPath[S]) contains(state S) bool {
	// The scan runs backwards, since a repeat is most often the step just undone.
	for i := min(len(p.states), p.scanned) - 1; i >= 0; i-- {
		if p.states[i] == state {
			return true
		}
	}
	return len(p.states) > p.scanned && p.deep.get(state) != None
}

// truncate keeps only the first n states.
func (p *currentPath[S]) truncate(n int) {
	for i := max(n, p.scanned); i < len(p.states); i++ {
		p.deep.forget(p.states[i])
	}
	p.ids = p.ids[:n]
	p.states = p.states[:n]
}

// has reports whether a node is on the path, at some depth.
func (p *currentPath[S]) has(id NodeID, depth int) bool {
	return depth < len(p.ids) && p.ids[depth] == id
}

// rememberPath makes the current path end at a node. A depth-first search
// changes only the last few entries.
func (s *Search[S]) rememberPath(id NodeID, node *Node) {
	path := &s.path
	length := int(node.Depth) + 1

	// Keep the part that the old path shares with the new one.
	shared := length - 1
	for ancestor := node.Parent; shared > 0 && !path.has(ancestor, shared-1); shared-- {
		ancestor = s.nodes.at(ancestor).Parent
	}
	path.truncate(shared)

	// Fill in the rest, from the node upwards.
	path.ids = slices.Grow(path.ids, length-shared)[:length]
	path.states = slices.Grow(path.states, length-shared)[:length]
	for depth := length - 1; depth >= shared; depth-- {
		path.ids[depth] = id
		path.states[depth] = s.State(id)
		if depth >= path.scanned {
			path.deep.swap(path.states[depth], id)
		}
		id = s.nodes.at(id).Parent
	}
}
