package puzzle

import (
	"context"
	"math/bits"
	"slices"
)

// A table holds the fewest moves of one group of tiles that bring it home, when
// the other tiles move for free. So a state is a shape, and the order in which
// the group's tiles fill it, as they are read row by row.
type table struct {
	shapeOf [1 << 16][16]uint16 // by the filled cells and the blank's cell
	orders  uint                // of the group's tiles
	least   []uint8             // the moves of each shape's best order
	extra   []uint8             // four bits a state: the pairs of moves that it needs beyond those, 14 at most
}

func (t *table) moves(shape, order uint) uint8 {
	state := shape*t.orders + order
	return t.least[shape] + t.extra[state/2]>>(state%2*4)&15*2
}

// A shape is the set of cells that a group fills, and the region that it leaves the blank to roam.
type shape struct{ filled, region uint16 }

// An orderSet has a bit for each order of up to 7 tiles.
type orderSet [(5040 + 63) / 64]uint64

// newTable searches breadth-first back from the goal, and returns nil if ctx ends.
// It takes all the states of a shape together: they have the same moves, and most moves keep their order.
func newTable(ctx context.Context, homes uint16, blank int, progress func(done float64)) *table {
	t, size := &table{}, bits.OnesCount16(homes)
	shapes, orders := t.listShapes(size), listOrders(size)
	t.orders = uint(len(orders))
	states, last := len(shapes)*int(t.orders), t.orders-1 // the last order is the goal's
	t.least, t.extra = make([]uint8, len(shapes)), make([]uint8, states/2)

	reached, expanded := make([]orderSet, len(shapes)), make([]orderSet, len(shapes))
	reached[t.shapeOf[homes][blank]][last/64] = 1 << (last % 64)
	var found []uint16
	var after [7][7][]uint16
	for moves, done, before := 0, 0, -1; done > before; moves++ {
		before = done
		for s, at := range shapes {
			if s%128 == 0 {
				progress(float64(done) / float64(states))
				if ctx.Err() != nil {
					return nil
				}
			}
			// A move changes one tile's colour on a checkerboard, so a shape is only in every other level.
			if (bits.OnesCount16((at.filled^homes)&0x5a5a)+moves)%2 == 1 || reached[s] == expanded[s] {
				continue
			} else if expanded[s] == (orderSet{}) {
				t.least[s] = uint8(moves)
			}
			found = reached[s].appendWithout(found[:0], &expanded[s])
			expanded[s], done = reached[s], done+len(found)
			extra, first, pairs := t.extra, uint(s)*t.orders, (uint8(moves)-t.least[s])/2
			for _, order := range found {
				state := first + uint(order)
				extra[state/2] |= pairs << (state % 2 * 4)
			}
			for tiles := at.filled; tiles != 0; tiles &= tiles - 1 {
				from := tiles & -tiles
				for options := around(from) & at.region; options != 0; options &= options - 1 {
					to, others := options&-options, at.filled^from
					next := &reached[t.shapeOf[others|to][bits.TrailingZeros16(from)]]
					i, j := bits.OnesCount16(others&(from-1)), bits.OnesCount16(others&(to-1))
					if i == j {
						next.merge(&reached[s])
						continue
					} else if after[i][j] == nil {
						after[i][j] = reorder(orders, i, j)
					}
					next.add(found, after[i][j])
				}
			}
		}
	}
	return t
}

// These three loops are slower if inlined, since newTable has no registers to spare.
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

//go:noinline
func (s *orderSet) add(orders, after []uint16) {
	for _, order := range orders {
		s[after[order]/64] |= 1 << (after[order] % 64)
	}
}

//go:noinline
func (s *orderSet) merge(other *orderSet) {
	for w, word := range other {
		s[w] |= word
	}
}

// listShapes numbers the shapes of a group of some size.
func (t *table) listShapes(size int) (shapes []shape) {
	for set := range 1 << 16 {
		filled := uint16(set)
		for rest := ^filled; rest != 0 && bits.OnesCount16(filled) == size; {
			s := shape{filled, region(rest&-rest, filled)}
			for cells := s.region; cells != 0; cells &= cells - 1 {
				t.shapeOf[filled][bits.TrailingZeros16(cells)] = uint16(len(shapes))
			}
			shapes, rest = append(shapes, s), rest&^s.region
		}
	}
	return shapes
}

// listOrders numbers the orders of a group: each tile adds a digit, which is how many earlier tiles are read before it.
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
		moved = slices.Insert(slices.Delete(append(moved[:0], order...), i, i+1), j, order[i])
		number, filled := 0, uint(0)
		for tile := range order {
			bit := uint(1) << slices.Index(moved, tile)
			number, filled = number*(tile+1)+bits.OnesCount(filled&(bit-1)), filled|bit
		}
		after = append(after, uint16(number))
	}
	return after
}

// around returns the cells beside any of a set.
func around(cells uint16) uint16 { return cells<<4 | cells>>4 | cells<<1&0xeeee | cells>>1&0x7777 }

// region returns the cells that can be reached without entering a filled one.
func region(cells, filled uint16) uint16 {
	for grown := cells | around(cells)&^filled; grown != cells; grown = cells | around(cells)&^filled {
		cells = grown
	}
	return cells
}
