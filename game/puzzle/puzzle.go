// Package puzzle is the sliding-tile puzzle, with 8 or 15 tiles.
package puzzle

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/search"
)

// Tiles is a position: four bits a cell, the top left lowest, and 0 for the blank.
type Tiles uint64

// At returns the tile in a cell.
func (t Tiles) At(cell int) int { return int(t >> (4 * cell) & 15) }

// Find returns the cell of a tile.
func (t Tiles) Find(tile int) int {
	const ones = 0x1111111111111111
	const topBits = ones << 3          // of each cell
	x := uint64(t) ^ ones*uint64(tile) // the tile's cell is now the lowest that is 0

	// To subtract 1 from every cell at once turns on a top bit first where a cell was 0.
	turnedOn := (x - ones) &^ x & topBits
	return bits.TrailingZeros64(turnedOn) / 4
}

// slide moves a cell's tile into the blank.
func (t Tiles) slide(cell, blank int) Tiles {
	tile := Tiles(t.At(cell))
	return t - tile<<(4*cell) + tile<<(4*blank)
}

// A Puzzle is the search from one position to another.
type Puzzle struct {
	Side     int
	From, To Tiles
}

// Solved returns a puzzle that is at its usual goal, with the blank last.
func Solved(side int) Puzzle {
	p := Puzzle{Side: side}
	for cell := range side*side - 1 {
		p.To |= Tiles(cell+1) << (4 * cell)
	}
	p.From = p.To
	return p
}

// Name writes a position as Parse reads it.
func (p Puzzle) Name(t Tiles) string {
	words := make([]string, p.Side*p.Side)
	for cell := range words {
		words[cell] = strconv.Itoa(t.At(cell))
	}
	return strings.Join(words, ",")
}

// Start returns the position to solve.
func (p Puzzle) Start() Tiles { return p.From }

// IsGoal reports whether every tile is home.
func (p Puzzle) IsGoal(t Tiles) bool { return t == p.To }

// AppendEdges moves the blank north, south, east and west.
func (p Puzzle) AppendEdges(dst []search.Edge[Tiles], t Tiles) []search.Edge[Tiles] {
	blank := t.Find(0)
	column := int(uint8(blank) % uint8(p.Side))
	add := func(cell int) { dst = append(dst, search.Edge[Tiles]{To: t.slide(cell, blank), Cost: 1}) }

	if blank >= p.Side {
		add(blank - p.Side)
	}
	if blank+p.Side < p.Side*p.Side {
		add(blank + p.Side)
	}
	if column < p.Side-1 {
		add(blank + 1)
	}
	if column > 0 {
		add(blank - 1)
	}
	return dst
}

// Goals lets the puzzle be searched backwards.
func (p Puzzle) Goals() []Tiles { return []Tiles{p.To} }

// AppendEdgesInto is the same as AppendEdges, since any move can be undone.
func (p Puzzle) AppendEdgesInto(dst []search.Edge[Tiles], t Tiles) []search.Edge[Tiles] {
	return p.AppendEdges(dst, t)
}

// Slide moves a cell's tile into the blank, if they are side by side.
func (p Puzzle) Slide(t Tiles, cell int) (Tiles, bool) {
	if blank := t.Find(0); cell >= 0 && cell < p.Side*p.Side && p.apart(cell, blank) == 1 {
		return t.slide(cell, blank), true
	}
	return t, false
}

// apart returns the Manhattan distance between two cells.
func (p Puzzle) apart(a, b int) int {
	dx, dy := a%p.Side-b%p.Side, a/p.Side-b/p.Side
	return max(dx, -dx) + max(dy, -dy)
}

// Scramble walks a number of moves from the goal, never to a position twice
// and, where it can, away from the goal. The way back may still be shorter.
func (p Puzzle) Scramble(moves int, rng *rand.Rand) Tiles {
	walk, h := []Tiles{p.To}, p.LinearConflict()
	for range moves {
		at := walk[len(walk)-1]
		edges := p.AppendEdges(nil, at)
		rng.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })

		merit := func(e search.Edge[Tiles]) float64 {
			if slices.Contains(walk, e.To) {
				return -1
			}
			return h(e.To)
		}
		byMerit := func(a, b search.Edge[Tiles]) int { return cmp.Compare(merit(a), merit(b)) }
		walk = append(walk, slices.MaxFunc(edges, byMerit).To)
	}
	return walk[moves]
}

// Impossible says why the puzzle cannot be solved, or "" if it can.
//
// A move swaps the blank with a tile and takes the blank one step. So the
// number of swaps to the goal and the blank's distance to it are both even or both odd.
func (p Puzzle) Impossible() string {
	cells := make([]int, p.Side*p.Side) // where each cell's tile belongs
	for cell := range cells {
		cells[cell] = p.To.Find(p.From.At(cell))
	}

	swaps := 0
	for cell := range cells {
		for home := cells[cell]; home != cell; home = cells[cell] {
			cells[cell], cells[home] = cells[home], home
			swaps++
		}
	}

	steps := p.apart(p.From.Find(0), p.To.Find(0))
	if swaps%2 == steps%2 {
		return ""
	}
	parity := [2]string{"even", "odd"}
	return fmt.Sprintf("the tiles need an %s number of swaps (%d), but the blank needs an %s number of steps (%d). "+
		"Each move is one swap and one step, so both numbers must be even, or both odd",
		parity[swaps%2], swaps, parity[steps%2], steps)
}
