// Package connect4 is the rules of Connect Four, on bitboards. The first player is Max.
package connect4

import (
	"fmt"
	"math/bits"
	"strings"

	"searchlab/ai/adversarial"
)

// The size of the board.
const Columns, Rows = 7, 6

// A Board is a position, and its zero value is the empty one. A cell is a bit:
//
//	6 13 20 27 34 41 48   always empty, so that no line runs on into the next column
//	5 12 19 26 33 40 47
//	4 11 18 25 32 39 46
//	3 10 17 24 31 38 45
//	2  9 16 23 30 37 44
//	1  8 15 22 29 36 43
//	0  7 14 21 28 35 42
type Board struct {
	mover, other uint64 // the discs of the side to move, and of the side that has just moved
}

const (
	across   = Rows + 1 // bits from one column to the next
	bottom   = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001
	allCells = bottom * (1<<Rows - 1)
)

func columnCells(column int) uint64 { return (1<<Rows - 1) << (across * column) }

// Parse reads the columns played so far, each a digit from 1 to 7. It returns them counted from 0.
func Parse(text string) (b Board, moves []int, err error) {
	for _, digit := range text {
		switch column := int(digit - '1'); {
		case strings.ContainsRune(" ,-.\n", digit):
		case column < 0 || column >= Columns:
			return b, nil, fmt.Errorf("move %d is %q: write the columns played, each from 1 to 7", len(moves)+1, digit)
		case b.won():
			return b, nil, fmt.Errorf("move %d comes after the game was won", len(moves)+1)
		case b.Height(column) == Rows:
			return b, nil, fmt.Errorf("move %d is in column %d, which is full", len(moves)+1, column+1)
		default:
			b = Game{}.Result(b, column)
			moves = append(moves, column)
		}
	}
	return b, moves, nil
}

// Discs returns how many moves have been made.
func (b Board) Discs() int { return bits.OnesCount64(b.mover | b.other) }

// Height returns the number of discs in a column.
func (b Board) Height(column int) int {
	return bits.OnesCount64((b.mover | b.other) & columnCells(column))
}

// Disc returns 0 for the first player's, 1 for the second's and -1 for none. Row 0 is the bottom.
func (b Board) Disc(column, row int) int {
	switch cell := uint64(1) << (across*column + row); {
	case b.mover&cell != 0:
		return b.Discs() % 2
	case b.other&cell != 0:
		return 1 - b.Discs()%2
	}
	return -1
}

// Key is a different number for each position.
func (b Board) Key() uint64 { return b.mover + (b.mover | b.other) }

// playable returns the lowest empty cell of each column.
func (b Board) playable() uint64 { return ((b.mover | b.other) + bottom) & allCells }

// fours returns the first cell of each line of four discs in one direction. A stride
// is the bits between neighbours: 1 upwards, and across, across-1 and across+1 sideways.
func fours(discs uint64, stride int) uint64 {
	pairs := discs & (discs >> stride)
	return pairs & (pairs >> (2 * stride))
}

// won reports whether the side that has just moved has four in a row.
func (b Board) won() bool {
	return fours(b.other, 1)|fours(b.other, across)|fours(b.other, across-1)|fours(b.other, across+1) != 0
}

// Line returns the two ends of a winning line, each a column and a row.
func (b Board) Line() (from, to [2]int, ok bool) {
	for _, stride := range []int{1, across, across - 1, across + 1} {
		if first := bits.TrailingZeros64(fours(b.other, stride)); first < 64 {
			last := first + 3*stride
			return [2]int{first / across, first % across}, [2]int{last / across, last % across}, true
		}
	}
	return from, to, false
}

// Game is the rules. A win is worth 1, plus 1 for each cell still free, so that
// the winner hurries and the loser stalls.
type Game struct{}

// Player says whose move it is.
func (Game) Player(b Board) adversarial.Player { return adversarial.Player(b.Discs() % 2) }

// Terminal reports whether someone has four in a row, or the board is full.
func (Game) Terminal(b Board) bool { return b.won() || b.mover|b.other == allCells }

// AppendActions appends the columns that are not full, from the left.
func (Game) AppendActions(dst []int, b Board) []int {
	for open := b.playable(); open != 0; open &= open - 1 {
		dst = append(dst, bits.TrailingZeros64(open)/across)
	}
	return dst
}

// Result drops a disc into a column, which must not be full.
func (Game) Result(b Board, column int) Board {
	disc := b.playable() & columnCells(column)
	return Board{mover: b.other, other: b.mover | disc}
}

// Utility is what a finished game is worth to the first player.
func (Game) Utility(b Board) float64 {
	if !b.won() {
		return 0
	}
	win := float64(1 + Columns*Rows - b.Discs())
	if b.Discs()%2 == 0 { // Min made the last move
		return -win
	}
	return win
}

// PliesLeft turns the value of a forced win or loss into the moves, of both sides, until it comes.
func (b Board) PliesLeft(value float64) int {
	return 1 + Columns*Rows - int(max(value, -value)) - b.Discs()
}
