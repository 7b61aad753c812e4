// Package flood measures maze distances, for code that needs thousands of them.
package flood

import (
	"math"
	"slices"

	"searchlab/game/grid"
)

// Unreached is the cost of a cell that a flood did not come to.
const Unreached = math.MaxInt32

// ring is the number of buckets, which must be more than any one step costs.
const ring = 16

// A Flood spreads from some cells by four-way moves, in order of cost. It is
// Dijkstra's algorithm with a ring of buckets for a queue, and it reuses its memory.
type Flood struct {
	Cost    []int32     // for each cell, of the cheapest path to it from a source
	Owner   []int32     // for each cell, the index of the nearest source
	Touched []grid.Cell // every cell that was reached

	buckets [ring][]grid.Cell
}

// Run floods until it reaches a cell that stop accepts, and returns that cell,
// or Nowhere. stop may be nil. It is asked about cells in order of the cost of getting beside them.
func (f *Flood) Run(m *grid.Maze, sources []grid.Cell, stop func(grid.Cell) bool) grid.Cell {
	f.reset(len(m.Terrain))
	for i, c := range sources {
		f.reach(c, 0, int32(i))
	}

	for cost, done := int32(0), 0; done < len(f.Touched); cost++ {
		for _, c := range f.buckets[cost%ring] {
			done++
			for d := grid.North; d <= grid.West; d++ {
				// A cell costs the same from every side, so its first visit is its best.
				if next := m.Step(c, d); next != grid.Nowhere && f.Cost[next] == Unreached {
					f.reach(next, cost+int32(m.Terrain[next].Cost()), f.Owner[c])
					if stop != nil && stop(next) {
						return next
					}
				}
			}
		}
		f.buckets[cost%ring] = f.buckets[cost%ring][:0]
	}
	return grid.Nowhere
}

// reset forgets the last flood, in a time that depends only on how far that spread.
func (f *Flood) reset(cells int) {
	if len(f.Cost) != cells {
		f.Cost = slices.Repeat([]int32{Unreached}, cells)
		f.Owner = make([]int32, cells)
		f.Touched = nil
	}
	for _, c := range f.Touched {
		f.Cost[c] = Unreached
	}
	for i := range f.buckets {
		f.buckets[i] = f.buckets[i][:0]
	}
	f.Touched = f.Touched[:0]
}

func (f *Flood) reach(c grid.Cell, cost, owner int32) {
	f.Cost[c], f.Owner[c] = cost, owner
	f.Touched = append(f.Touched, c)
	f.buckets[cost%ring] = append(f.buckets[cost%ring], c)
}

// Between returns the cost of the cells strictly between a source and a cell
// that was reached. Unlike a path's cost, it is the same both ways.
func (f *Flood) Between(m *grid.Maze, c grid.Cell) int { return int(f.Cost[c]) - m.Terrain[c].Cost() }

// AppendPath appends the cells after the source on a cheapest way to a cell that was reached.
func (f *Flood) AppendPath(dst []grid.Cell, m *grid.Maze, c grid.Cell) []grid.Cell {
	n := len(dst)
	for f.Cost[c] > 0 {
		dst = append(dst, c)
		for d := grid.North; ; d++ {
			if back := m.Step(c, d); back != grid.Nowhere && int(f.Cost[back]) == f.Between(m, c) {
				c = back
				break
			}
		}
	}
	slices.Reverse(dst[n:])
	return dst
}
