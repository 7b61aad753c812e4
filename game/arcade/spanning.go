package arcade

import (
	"math"
	"slices"

	"searchlab/game/grid"
)

// SpanningTree is a consistent heuristic for four-way moves: the maze distance
// to the nearest pellet, plus a minimum spanning tree of the pellets left.
//
// Any tour must reach a first pellet and then link all the others, and no
// linking is cheaper than that tree. Distances here count only the cells in
// between, which makes them symmetric even in water; the pellets' own cells
// are paid for once each.
func (p *EatAll) SpanningTree(s EatState) float64 {
	left := &p.sets[s.set]
	if left.pellets == 0 {
		return 0
	}
	f := &p.flood
	if left.tree < 0 {
		f.sources = p.AppendPellets(f.sources[:0], s)
		left.tree = float32(f.spanningTree(p.maze))
	}
	f.sources = append(f.sources[:0], s.At)
	nearest := f.run(p.maze, func(c grid.Cell) bool {
		bit, ok := p.bit[c]
		return ok && bit < len(p.pellets) && left.has(bit)
	})
	return float64(nearest) + float64(left.tree)
}

// A flood spreads from some cells in order of cost. It is Dijkstra's algorithm
// with a ring of buckets for a queue, since it runs for every node of a search.
type flood struct {
	sources []grid.Cell
	cost    []int32 // of the cells after the source, this one included
	owner   []int32 // the nearest source
	touched []grid.Cell
	buckets [16][]grid.Cell
	links   []link
	parent  []int32
}

type link struct{ cost, a, b int32 }

const unreached = math.MaxInt32

// run floods until it is about to enter a cell that stop accepts, and returns
// the cost of getting beside it. Otherwise it floods all it can and returns 0.
func (f *flood) run(m *grid.Maze, stop func(grid.Cell) bool) int32 {
	if len(f.cost) != len(m.Terrain) {
		f.cost, f.owner, f.touched = slices.Repeat([]int32{unreached}, len(m.Terrain)), make([]int32, len(m.Terrain)), nil
	}
	for _, c := range f.touched {
		f.cost[c] = unreached
	}
	for i := range f.buckets {
		f.buckets[i] = f.buckets[i][:0]
	}
	f.touched = f.touched[:0]
	reach := func(c grid.Cell, cost, owner int32) {
		f.cost[c], f.owner[c] = cost, owner
		f.touched = append(f.touched, c)
		f.buckets[cost%16] = append(f.buckets[cost%16], c)
	}
	for i, c := range f.sources {
		reach(c, 0, int32(i))
	}
	for cost, done := int32(0), 0; done < len(f.touched); cost++ {
		for _, c := range f.buckets[cost%16] {
			done++
			for d := grid.North; d <= grid.West; d++ {
				// A cell costs the same from every side, so its first visit is its best.
				if next := m.Step(c, d); next != grid.Nowhere && f.cost[next] == unreached {
					if stop != nil && stop(next) {
						return cost
					}
					reach(next, cost+int32(m.Terrain[next].Cost()), f.owner[c])
				}
			}
		}
		f.buckets[cost%16] = f.buckets[cost%16][:0]
	}
	return 0
}

// spanningTree returns the cost of the sources and of their cheapest linking.
// Only sources whose floods touch can be neighbours in it (Mehlhorn, 1988), so
// one flood does the work of all-pairs distances.
func (f *flood) spanningTree(m *grid.Maze) int {
	f.run(m, nil)
	f.links = f.links[:0]
	for _, c := range f.touched {
		for _, d := range [...]grid.Dir{grid.South, grid.East} {
			if next := m.Step(c, d); next != grid.Nowhere && f.owner[next] != f.owner[c] {
				f.links = append(f.links, link{f.cost[c] + f.cost[next], f.owner[c], f.owner[next]})
			}
		}
	}
	slices.SortFunc(f.links, func(a, b link) int { return int(a.cost - b.cost) })

	total := 0
	f.parent = f.parent[:0]
	for i, c := range f.sources {
		total += m.Terrain[c].Cost()
		f.parent = append(f.parent, int32(i))
	}
	for _, l := range f.links {
		if a, b := f.root(l.a), f.root(l.b); a != b {
			f.parent[a] = b
			total += int(l.cost)
		}
	}
	return total
}

func (f *flood) root(i int32) int32 {
	for f.parent[i] != i {
		f.parent[i] = f.parent[f.parent[i]]
		i = f.parent[i]
	}
	return i
}
