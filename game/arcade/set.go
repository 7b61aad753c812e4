package arcade

import (
	"iter"
	"math/bits"
	"slices"

	"searchlab/game/grid"
)

// A Set is an immutable set of cells. A changed copy shares all but one page
// with the original, so a game can afford to keep one for every move.
type Set struct {
	pages []*page
	count int
}

type page [pageCells / 64]uint64

const pageCells = 1024

func newSet(m *grid.Maze, cells []grid.Cell) Set {
	s := Set{pages: make([]*page, len(m.Terrain)/pageCells+1), count: len(cells)}
	for i := range s.pages {
		s.pages[i] = &page{}
	}
	for _, c := range cells {
		s.pages[c/pageCells][c%pageCells/64] |= 1 << (c % 64)
	}
	return s
}

// Len returns the number of cells.
func (s Set) Len() int { return s.count }

// Has reports whether the set holds a cell.
func (s Set) Has(c grid.Cell) bool {
	return c >= 0 && s.pages[c/pageCells][c%pageCells/64]>>(c%64)&1 != 0
}

// All yields the cells in order.
func (s Set) All() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for i, p := range s.pages {
			for j, word := range p {
				for ; word != 0; word &= word - 1 {
					if !yield(grid.Cell(i*pageCells + j*64 + bits.TrailingZeros64(word))) {
						return
					}
				}
			}
		}
	}
}

// without needs a cell that is in the set.
func (s Set) without(c grid.Cell) Set {
	p := *s.pages[c/pageCells]
	p[c%pageCells/64] &^= 1 << (c % 64)
	s.count--
	s.pages = slices.Clone(s.pages)
	s.pages[c/pageCells] = &p
	return s
}
