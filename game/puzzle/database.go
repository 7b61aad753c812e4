package puzzle

import (
	"context"
	"math/bits"
	"slices"
)

// A database holds the fewest moves of one group of tiles that bring it home, when
// the other tiles move for free. So a state is a shape, and the order in which
// the group's tiles fill it, as they are read row by row.
type database struct {
	shapeOf [1 << 16][16]uint16 // by the filled cells and the blank's cell
	orders  uint                // of the group's tiles
	least   []uint8             // the moves of each shape's best order
	extra   []uint8             // four bits a state: the pairs of moves that it needs beyond those, 14 at most
	data    []byte              // least, extra and a checksum: this is what a Store keeps
}

// useData lays the tables of some shapes over data.
func (d *database) useData(data []byte, shapes int) {
	d.data = data
	d.least = data[:shapes]
	d.extra = data[shapes : len(data)-checksumSize]
}

// dataSize is the length of the data for some shapes.
func (d *database) dataSize(shapes int) int { return shapes + shapes*int(d.orders)/2 + checksumSize }

// moves looks up one state.
func (d *database) moves(shape, order uint) uint8 {
	state := shape*d.orders + order
	pairs := d.extra[state/2] >> (state % 2 * 4) & 15
	return d.least[shape] + 2*pairs
}

// A shape is the set of cells that a group fills, and the region that it leaves the blank to roam.
type shape struct{ filled, region uint16 }

// An orderSet has a bit for each order of up to 7 tiles.
type orderSet [(5040 + 63) / 64]uint64

// A backwardSearch fills a database, breadth-first back from the goal.
// It takes all the states of a shape together: they have the same moves, and most moves keep their order.
type backwardSearch struct {
	*database
	homes             uint16
	shapes            []shape
	allOrders         [][]int
	reached, expanded []orderSet     // by shape
	found             []uint16       // the new orders of the shape in hand
	reordered         [7][7][]uint16 // the results of reorder, each made when first needed

	// These say how far it has got, so that it can stop and go on.
	level, nextShape     int
	done, doneBeforeThis int // the states that are recorded: in all, and before this level
}

// newBackwardSearch lists the shapes and orders of a group. Its database has no data yet.
func newBackwardSearch(homes uint16) *backwardSearch {
	groupSize := bits.OnesCount16(homes)
	s := &backwardSearch{database: &database{}, homes: homes, allOrders: listOrders(groupSize)}
	s.shapes = s.listShapes(groupSize)
	s.orders = uint(len(s.allOrders))
	return s
}

// begin makes empty tables, and reaches the goal.
func (s *backwardSearch) begin(blank int) {
	s.useData(make([]byte, s.dataSize(len(s.shapes))), len(s.shapes))
	s.reached = make([]orderSet, len(s.shapes))
	s.expanded = make([]orderSet, len(s.shapes))

	goalOrder := s.orders - 1
	s.reached[s.shapeOf[s.homes][blank]][goalOrder/64] = 1 << (goalOrder % 64)
}

// run searches until the database is full or ctx ends, and reports whether it is full.
// If it is not, the next call goes on from the same place.
func (s *backwardSearch) run(ctx context.Context, progress func(done float64)) (full bool) {
	const shapesToAReport = 128
	states := len(s.shapes) * int(s.orders)

	for {
		for ; s.nextShape < len(s.shapes); s.nextShape++ {
			if s.nextShape%shapesToAReport == 0 {
				progress(float64(s.done) / float64(states))
				if ctx.Err() != nil {
					return false
				}
			}
			s.visit(s.nextShape)
		}
		if s.done == s.doneBeforeThis {
			return true
		}
		s.level++
		s.nextShape = 0
		s.doneBeforeThis = s.done
	}
}

// visit records and expands the states of a shape that are in this level.
func (s *backwardSearch) visit(shape int) {
	const blackCells = 0x5a5a // of a checkerboard

	// A move changes one tile's colour on a checkerboard, so a shape is only in every other level.
	recoloured := bits.OnesCount16((s.shapes[shape].filled ^ s.homes) & blackCells)
	isInLevel := recoloured%2 == s.level%2
	if isInLevel && s.reached[shape] != s.expanded[shape] {
		s.record(shape, uint8(s.level))
		s.expand(shape)
		s.done += len(s.found)
	}
}

// record finds the orders of a shape that are newly reached, and stores their number of moves.
func (s *backwardSearch) record(shape int, moves uint8) {
	if s.expanded[shape] == (orderSet{}) {
		s.least[shape] = moves
	}
	s.found = s.reached[shape].appendWithout(s.found[:0], &s.expanded[shape])
	s.expanded[shape] = s.reached[shape]

	extra := s.extra
	first := uint(shape) * s.orders
	pairs := (moves - s.least[shape]) / 2
	for _, order := range s.found {
		state := first + uint(order)
		extra[state/2] |= pairs << (state % 2 * 4)
	}
}

// expand makes each move of a shape, in all the orders that record has just found.
// In a set of cells, x&-x is the lowest, and x &= x-1 removes it.
func (s *backwardSearch) expand(shape int) {
	at := s.shapes[shape]
	for tiles := at.filled; tiles != 0; tiles &= tiles - 1 {
		from := tiles & -tiles
		others := at.filled ^ from
		for options := around(from) & at.region; options != 0; options &= options - 1 {
			to := options & -options
			next := &s.reached[s.shapeOf[others|to][bits.TrailingZeros16(from)]]

			// The tile was read after i of the others, and will be read after j.
			i := bits.OnesCount16(others & (from - 1))
			j := bits.OnesCount16(others & (to - 1))
			if i == j {
				next.merge(&s.reached[shape])
				continue
			}
			if s.reordered[i][j] == nil {
				s.reordered[i][j] = reorder(s.allOrders, i, j)
			}
			next.add(s.found, s.reordered[i][j])
		}
	}
}

// The next three loops are slower if inlined, since their callers have no registers to spare.

// appendWithout appends the orders of the set that another set lacks.
//
//go:noinline
func (s *orderSet) appendWithout(dst []uint16, other *orderSet) []uint16 {
	for w, word := range s {
		for word &^= other[w]; word != 0; word &= word - 1 {
			dst = append(dst, uint16(64*w+bits.TrailingZeros64(word)))
		}
	}
	return dst
}

// add puts in what some orders become after a move. See reorder.
//
//go:noinline
func (s *orderSet) add(orders, after []uint16) {
	for _, order := range orders {
		s[after[order]/64] |= 1 << (after[order] % 64)
	}
}

// merge puts in all the orders of another set.
//
//go:noinline
func (s *orderSet) merge(other *orderSet) {
	for w, word := range other {
		s[w] |= word
	}
}

// listShapes numbers the shapes of a group of some size.
func (d *database) listShapes(size int) (shapes []shape) {
	for set := range 1 << 16 {
		filled := uint16(set)
		for rest := ^filled; rest != 0 && bits.OnesCount16(filled) == size; {
			s := shape{filled, region(rest&-rest, filled)}
			for cells := s.region; cells != 0; cells &= cells - 1 {
				d.shapeOf[filled][bits.TrailingZeros16(cells)] = uint16(len(shapes))
			}
			shapes = append(shapes, s)
			rest &^= s.region
		}
	}
	return shapes
}

// listOrders numbers the orders of a group.
// Each tile adds a digit, which is how many earlier tiles are read before it.
func listOrders(size int) (orders [][]int) {
	if size == 0 {
		return [][]int{{}}
	}
	for _, order := range listOrders(size - 1) {
		for place := range size {
			orders = append(orders, slices.Insert(slices.Clone(order), place, size-1))
		}
	}
	return orders
}

// reorder gives the number of what each order becomes when its ith tile moves to be its jth.
func reorder(orders [][]int, i, j int) (after []uint16) {
	var moved []int
	for _, order := range orders {
		moved = append(moved[:0], order...)
		moved = slices.Delete(moved, i, i+1)
		moved = slices.Insert(moved, j, order[i])
		after = append(after, numberOf(moved))
	}
	return after
}

// numberOf returns the number that listOrders gives to an order.
func numberOf(order []int) uint16 {
	number := 0
	filled := uint(0) // a bit for the place of each earlier tile
	for tile := range order {
		bit := uint(1) << slices.Index(order, tile)
		number = number*(tile+1) + bits.OnesCount(filled&(bit-1))
		filled |= bit
	}
	return uint16(number)
}

// around returns the cells beside any of a set.
func around(cells uint16) uint16 {
	const firstColumn, lastColumn = 0x1111, 0x8888 // No step sideways may wrap round into these.
	below, above := cells<<4, cells>>4
	right, left := cells<<1&^firstColumn, cells>>1&^lastColumn
	return below | above | right | left
}

// region returns the cells that can be reached without entering a filled one.
func region(cells, filled uint16) uint16 {
	for {
		grown := cells | around(cells)&^filled
		if grown == cells {
			return cells
		}
		cells = grown
	}
}
