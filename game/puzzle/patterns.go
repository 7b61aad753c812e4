package puzzle

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// Patterns is a set of additive pattern databases for one goal of the
// 15-puzzle (Korf and Felner, 2002). The tiles are split into groups of 6, 6
// and 3. A table gives, for each placing of a group, the fewest moves of its
// own tiles that bring it home. No move is counted twice, so the three add up
// to an admissible estimate.
type Patterns struct {
	tables [3][]uint8 // indexed by four bits a tile: its cell
	// keys[v][i][b] is what byte i of a position, if it is b, adds to the three
	// indexes, packed side by side. View 1 is the puzzle's mirror image, which
	// needs as many moves but often gets a better estimate.
	keys [2][8][256]uint64
}

const groupBits = 24

// placings is the number of ways to place the three groups.
const placings = 2*16*15*14*13*12*11 + 16*15*14

// NewPatterns builds the tables, which takes seconds and 34 MB. It calls
// progress now and then, from several goroutines, and returns nil if that says to stop.
func NewPatterns(goal Tiles, progress func(done float64) bool) *Patterns {
	// Flip the board so that the blank's home is towards cell 0. A blank
	// elsewhere than the corner then gives its place in a group to the corner.
	blank := goal.Find(0)
	flip := blank&2/2*3 | blank&8/8*12
	groups := [3][]int{{1, 2, 3, 5, 6, 7}, {9, 10, 11, 13, 14, 15}, {4, 8, 12}}
	for _, group := range groups {
		for i, cell := range group {
			group[i] = cell ^ flip
			if group[i] == blank {
				group[i] = flip
			}
		}
	}
	mirror := func(cell int) int { return ((cell^flip)%4*4 + (cell^flip)/4) ^ flip }
	if mirror(blank) != blank {
		mirror = func(cell int) int { return cell }
	}

	p := &Patterns{}
	var done atomic.Int64
	var builders sync.WaitGroup
	for g, group := range groups {
		builders.Go(func() {
			p.tables[g] = buildTable(group, blank, func(n int) bool { return progress(float64(done.Add(int64(n))) / placings) })
		})
		for i, home := range group {
			for cell := range 16 {
				p.addKey(0, cell, goal.At(home), uint64(cell)<<(g*groupBits+4*i))
				p.addKey(1, cell, goal.At(mirror(home)), uint64(mirror(cell))<<(g*groupBits+4*i))
			}
		}
	}
	builders.Wait()
	if slices.ContainsFunc(p.tables[:], func(t []uint8) bool { return t == nil }) {
		return nil
	}
	return p
}

func (p *Patterns) addKey(view, cell, tile int, key uint64) {
	for b := range 256 {
		if Tiles(b).At(cell%2) == tile {
			p.keys[view][cell/2][b] += key
		}
	}
}

// Estimate is the heuristic.
func (p *Patterns) Estimate(t Tiles) float64 {
	var plain, mirrored uint64
	for i := range 8 {
		plain += p.keys[0][i][uint8(t>>(8*i))]
		mirrored += p.keys[1][i][uint8(t>>(8*i))]
	}
	return float64(max(p.sum(plain), p.sum(mirrored)))
}

func (p *Patterns) sum(key uint64) uint8 {
	const mask = 1<<groupBits - 1
	return p.tables[0][key&mask] + p.tables[1][key>>groupBits&mask] + p.tables[2][key>>(2*groupBits)]
}

// buildTable searches breadth-first back from the goal. Other tiles move for
// free, so a state is the group's cells and the region that the blank is in.
func buildTable(homes []int, blank int, found func(placings int) bool) []uint8 {
	type state struct {
		index          uint32
		region, filled uint16
	}
	var goal state
	for i, home := range homes {
		goal.index, goal.filled = goal.index|uint32(home)<<(4*i), goal.filled|1<<home
	}
	goal.region = region(1<<blank, goal.filled)
	table, seen := make([]uint8, 1<<(4*len(homes))), make([]uint16, 1<<(4*len(homes)))
	seen[goal.index] = goal.region

	level, next, fresh := []state{goal}, []state(nil), 0
	for moves := uint8(1); len(level) > 0; moves++ {
		for n, s := range level {
			if n%(1<<16) == 0 {
				if !found(fresh) {
					return nil
				}
				fresh = 0
			}
			for i := range len(homes) {
				from := s.index >> (4 * i) & 15
				for options := around(1<<from) & s.region; options != 0; options &= options - 1 {
					to := uint32(bits.TrailingZeros16(options))
					index := s.index ^ (from^to)<<(4*i)
					if seen[index]>>from&1 == 1 {
						continue
					}
					if seen[index] == 0 {
						table[index] = moves
						fresh++
					}
					filled := s.filled ^ 1<<from ^ 1<<to
					reached := state{index, region(1<<from, filled), filled}
					seen[index] |= reached.region
					next = append(next, reached)
				}
			}
		}
		level, next = next, level[:0]
	}
	return table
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
