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

// A page has a bit for each of pageCells cells.
type page [pageCells / wordCells]uint64

const pageCells, wordCells = 1024, 64

// bitOf says where a cell is kept: in which page, in which word of that, and as which bit.
func bitOf(c grid.Cell) (page, word grid.Cell, bit uint64) {
	return c / pageCells, c % pageCells / wordCells, 1 << (c % wordCells)
}

func newSet(m *grid.Maze, cells []grid.Cell) Set {
	s := Set{pages: make([]*page, len(m.Terrain)/pageCells+1), count: len(cells)}
	for i := range s.pages {
		s.pages[i] = &page{}
	}
	for _, c := range cells {
		page, word, bit := bitOf(c)
		s.pages[page][word] |= bit
	}
	return s
}

// Len returns the number of cells.
func (s Set) Len() int { return s.count }

// Has reports whether the set holds a cell. No set holds grid.Nowhere.
func (s Set) Has(c grid.Cell) bool {
	if c < 0 {
		return false
	}
	page, word, bit := bitOf(c)
	return s.pages[page][word]&bit != 0
}

// All yields the cells in order.
func (s Set) All() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for i, p := range s.pages {
			for j, word := range p {
				for ; word != 0; word &= word - 1 {
					if !yield(grid.Cell(i*pageCells + j*wordCells + bits.TrailingZeros64(word))) {
						return
					}
				}
			}
		}
	}
}

// without returns a copy that lacks one cell, which must be in the set.
func (s Set) without(c grid.Cell) Set {
	page, word, bit := bitOf(c)
	changed := *s.pages[page]
	changed[word] &^= bit

	s.pages = slices.Clone(s.pages)
	s.pages[page] = &changed
	s.count--
	return s
}
