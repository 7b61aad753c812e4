// Package tictactoe is the rules of tic-tac-toe. X is Max, and moves first unless a board says otherwise.
package tictactoe

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"searchlab/ai/adversarial"
)

// A Board is a position. Its cells are numbered 0 to 8, row by row, and the
// zero value is the empty board.
type Board struct {
	x, o   uint16 // a bit for each cell that has the mark
	oBegan bool
}

// OToBegin returns the empty board with O to move.
func OToBegin() Board { return Board{oBegan: true} }

func (b Board) xToMove() bool {
	beginnersTurn := b.Free()%2 == 1
	return beginnersTurn != b.oBegan
}

// lines lists the three rows, the three columns and the two diagonals, with a bit for each cell.
// Each octal digit is one row of the board, and the top row is the last digit.
func lines() [8]uint16 { return [8]uint16{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124} }

// Parse reads nine marks: X, O, and . for an empty cell. With as many of each, X is to move.
func Parse(text string) (Board, error) {
	var b Board
	marks := []rune(strings.NewReplacer("/", "", "|", "", ",", "", "\n", "").Replace(strings.ToUpper(text)))
	if len(marks) != 9 {
		return b, fmt.Errorf("%q has %d cells, not 9: write X, O or . for each, row by row", text, len(marks))
	}

	for i, mark := range marks {
		switch mark {
		case 'X':
			b.x |= 1 << i
		case 'O':
			b.o |= 1 << i
		case '.', '-', '_', ' ':
		default:
			return b, fmt.Errorf("cell %d of %q is %q: write X, O or a dot", i, text, mark)
		}
	}

	xs, os := bits.OnesCount16(b.x), bits.OnesCount16(b.o)
	if xs > os+1 || os > xs+1 {
		return b, fmt.Errorf("%q has %d X and %d O, but they take turns", text, xs, os)
	}

	xWon, oWon := line(b.x) != 0, line(b.o) != 0
	xMovedLast := os == xs && xWon
	b.oBegan = os > xs || xMovedLast

	moverHasWon := oWon
	if b.xToMove() {
		moverHasWon = xWon
	}
	if moverHasWon {
		return b, fmt.Errorf("%q has a move made after the game was won", text)
	}
	return b, nil
}

// String writes the board as Parse reads it.
func (b Board) String() string {
	var text [9]byte
	for i := range text {
		text[i] = b.Mark(i)
	}
	return string(text[:])
}

// Mark returns 'X', 'O' or '.'.
func (b Board) Mark(cell int) byte {
	switch {
	case b.x&(1<<cell) != 0:
		return 'X'
	case b.o&(1<<cell) != 0:
		return 'O'
	}
	return '.'
}

// Free returns the number of empty cells.
func (b Board) Free() int { return 9 - bits.OnesCount16(b.x|b.o) }

// Line returns the two end cells of a winning line, if there is one.
func (b Board) Line() (from, to int, ok bool) {
	l := cmp.Or(line(b.x), line(b.o))
	return bits.TrailingZeros16(l), bits.Len16(l) - 1, l != 0
}

// line returns a whole line among some marks, or 0.
func line(marks uint16) uint16 {
	for _, l := range lines() {
		if marks&l == l {
			return l
		}
	}
	return 0
}

// Game is the rules. A win is worth 1, plus 1 for each cell still free, so that
// the winner hurries and the loser stalls.
type Game struct {
	FlatWins bool // every win is worth 1, as in the courses
}

// Player says whose move it is.
func (Game) Player(b Board) adversarial.Player {
	if b.xToMove() {
		return adversarial.Max
	}
	return adversarial.Min
}

// AppendActions appends the empty cells, in order.
func (Game) AppendActions(dst []int, b Board) []int {
	for cell := range 9 {
		if b.Mark(cell) == '.' {
			dst = append(dst, cell)
		}
	}
	return dst
}

// Result puts the mover's mark in a cell, which must be empty.
func (Game) Result(b Board, cell int) Board {
	if b.xToMove() {
		b.x |= 1 << cell
	} else {
		b.o |= 1 << cell
	}
	return b
}

// Terminal reports whether someone has three in a row, or the board is full.
func (Game) Terminal(b Board) bool { return b.Free() == 0 || line(b.x) != 0 || line(b.o) != 0 }

// Utility is what a finished game is worth to X.
func (g Game) Utility(b Board) float64 {
	win := 1.0
	if !g.FlatWins {
		win += float64(b.Free())
	}
	switch {
	case line(b.x) != 0:
		return win
	case line(b.o) != 0:
		return -win
	}
	return 0
}

// OpenLines is an evaluation function: a tenth for each line that X could
// still complete, less the same for O. It is never worth as much as a win.
func OpenLines(b Board) float64 {
	open := 0
	for _, l := range lines() {
		if b.o&l == 0 {
			open++
		}
		if b.x&l == 0 {
			open--
		}
	}
	return float64(open) / 10
}

// Order sorts moves by promise: a win, a block, the centre, corners, edges.
func Order(b Board, cells []int) []int {
	mine, theirs := b.x, b.o
	if !b.xToMove() {
		mine, theirs = theirs, mine
	}

	const winning, blocking = 9, 8 // more than any cell has lines
	promise := func(cell int) int {
		switch {
		case line(mine|1<<cell) != 0:
			return winning
		case line(theirs|1<<cell) != 0:
			return blocking
		}
		return [9]int{3, 2, 3, 2, 4, 2, 3, 2, 3}[cell] // the lines through each cell
	}
	slices.SortStableFunc(cells, func(p, q int) int { return promise(q) - promise(p) })
	return cells
}
