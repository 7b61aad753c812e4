package arcade

import (
	"slices"

	"searchlab/game/grid"
	"searchlab/game/internal/flood"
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

	f := &p.linker
	if left.tree < 0 {
		f.sources = p.AppendPellets(f.sources[:0], s)
		left.tree = float32(f.spanningTree(p.maze))
	}

	f.sources = append(f.sources[:0], s.At)
	nearest := f.Run(p.maze, f.sources, func(c grid.Cell) bool {
		bit, ok := p.bit[c]
		return ok && bit < len(p.pellets) && left.has(bit)
	})
	if nearest == grid.Nowhere {
		return float64(left.tree)
	}
	return float64(f.Between(p.maze, nearest)) + float64(left.tree)
}

// A linker finds spanning trees of cells, in memory that it reuses.
type linker struct {
	flood.Flood
	sources []grid.Cell
	links   []link
	parent  []int32 // of each source, for union-find
}

// A link joins two sources, by their indexes.
type link struct{ cost, a, b int32 }

// spanningTree returns the cost of the sources and of their cheapest linking, by Kruskal's algorithm.
// Only sources whose floods touch can be neighbours in it (Mehlhorn, 1988), so
// one flood does the work of all-pairs distances.
func (f *linker) spanningTree(m *grid.Maze) int {
	f.Run(m, f.sources, nil)
	f.links = f.links[:0]
	for _, c := range f.Touched {
		for _, d := range [...]grid.Dir{grid.South, grid.East} {
			if next := m.Step(c, d); next != grid.Nowhere && f.Owner[next] != f.Owner[c] {
				f.links = append(f.links, link{f.Cost[c] + f.Cost[next], f.Owner[c], f.Owner[next]})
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

// root is the find of union-find: it names the group that a source is linked into.
func (f *linker) root(i int32) int32 {
	for f.parent[i] != i {
		f.parent[i] = f.parent[f.parent[i]]
		i = f.parent[i]
	}
	return i
}
