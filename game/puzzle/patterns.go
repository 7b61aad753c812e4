package puzzle

import (
	"context"
	"math/bits"
	"slices"
	"sync"
)

// Patterns is a set of additive pattern databases for one goal of the
// 15-puzzle (Korf and Felner, 2002). The tiles are split into groups of 7, 7
// and 1. A table gives, for each placing of a group and the blank, the fewest moves
// of its own tiles that bring it home. No move is counted twice, so the three add up
// to an admissible estimate.
type Patterns struct {
	databases [3]*database
	// The second view is the puzzle's mirror image, which needs as many moves but often gets a better estimate.
	views [2]view
}

// A view turns the board to suit the tables.
type view struct {
	cells [16]uint16 // a bit for the cell that each becomes
	tiles [15]uint8  // of each group in turn, as their homes are read
}

// A PatternBuilder makes the Patterns for one goal. It can be stopped, and loses no work by that.
type PatternBuilder struct {
	views  [2]view
	groups [3]group
	done   [3]float64 // of each group's database, from 0 to 1
	store  Store
}

// NewPatternBuilder does no work yet. store, which may be nil, is where it looks for tables and keeps them.
func NewPatternBuilder(goal Tiles, store Store) *PatternBuilder {
	// Flip the board so that the blank's home is towards cell 0.
	// A cell's number is two bits of row and two of column, so inverting a pair mirrors the board.
	flip := 0
	if column := goal.Find(0) % 4; column >= 2 {
		flip |= 0b0011
	}
	if row := goal.Find(0) / 4; row >= 2 {
		flip |= 0b1100
	}
	blank := goal.Find(0) ^ flip

	// A group's homes are a set of cells, with a bit for each.
	const topHalf, bottomHalf, lastCell = 0x00ff, 0xff00, 0x8000
	groups := [3]uint16{topHalf &^ (1 << blank), bottomHalf &^ lastCell, lastCell}

	b := &PatternBuilder{store: store}
	for g, homes := range groups {
		b.groups[g] = group{homes: homes, blank: blank}
	}
	canMirror := blank%4 == blank/4 // The mirror must leave the blank's home where it is.
	b.views = [2]view{newView(goal, groups, flip, false), newView(goal, groups, flip, canMirror)}
	return b
}

// newView flips the board and then, if it is mirrored, swaps its rows with its columns.
func newView(goal Tiles, groups [3]uint16, flip int, mirrored bool) (v view) {
	var tileAt [16]uint8
	for cell := range 16 {
		turned := cell ^ flip
		if mirrored {
			row, column := turned/4, turned%4
			turned = column*4 + row
		}
		v.cells[cell] = 1 << turned
		tileAt[turned] = uint8(goal.At(cell))
	}

	next := 0
	for _, homes := range groups {
		for ; homes != 0; homes &= homes - 1 { // This removes the lowest home.
			v.tiles[next] = tileAt[bits.TrailingZeros16(homes)]
			next++
		}
	}
	return v
}

// Build loads or builds the tables. Building takes seconds and 210 MB, of which the tables are 150.
// It calls progress every few milliseconds, from one goroutine at a time.
// It returns nil if ctx ends, and the next call then goes on from there. Calls must not overlap.
func (b *PatternBuilder) Build(ctx context.Context, progress func(done float64)) *Patterns {
	var lock sync.Mutex
	report := func(g int, done float64) {
		lock.Lock()
		defer lock.Unlock()
		b.done[g] = done
		progress((b.done[0] + b.done[1]) / 2) // the third group is one tile
	}

	report(0, b.done[0])
	var builders sync.WaitGroup
	for g := range b.groups {
		builders.Go(func() {
			b.groups[g].prepare(ctx, b.store, func(done float64) { report(g, done) })
			if b.groups[g].database != nil {
				report(g, 1)
			}
		})
	}
	builders.Wait()

	p := &Patterns{views: b.views}
	for g := range b.groups {
		p.databases[g] = b.groups[g].database
	}
	if slices.Contains(p.databases[:], nil) {
		return nil
	}
	return p
}

// Estimate is the heuristic: the larger of the two views' sums.
func (p *Patterns) Estimate(t Tiles) float64 {
	var cellOf [16]uint8
	for cell := range uint8(16) {
		cellOf[t&15] = cell
		t >>= 4
	}

	// Find each group's shape and order in each view. An index has "& 15" only to spare a bounds check.
	var shapes, orders [2][3]uint
	for v := range p.views {
		view := &p.views[v]
		blank := bits.TrailingZeros16(view.cells[cellOf[0]&15]) & 15
		for g, db := range &p.databases {
			var filled, order uint
			for i, tile := range view.tiles[7*g : min(7*g+7, 15)] {
				bit := uint(view.cells[cellOf[tile&15]&15])
				order = order*uint(i+1) + uint(bits.OnesCount(filled&(bit-1)))
				filled |= bit
			}
			shapes[v][g] = uint(db.shapeOf[uint16(filled)][blank])
			orders[v][g] = order
		}
	}

	// The look-ups come together, so that their waits for memory overlap.
	var a, b uint8
	for g, db := range &p.databases {
		a += db.moves(shapes[0][g], orders[0][g])
		b += db.moves(shapes[1][g], orders[1][g])
	}
	return float64(max(a, b))
}
