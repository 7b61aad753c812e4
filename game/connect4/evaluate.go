package connect4

import (
	"math/bits"
	"slices"
)

// threats returns the empty cells that would complete a four for some discs.
func threats(discs, filled uint64) uint64 {
	cells := (discs << 1) & (discs << 2) & (discs << 3) // on top of three
	for _, stride := range [...]int{across, across - 1, across + 1} {
		oneLeft, oneRight := discs<<stride, discs>>stride // the cells with a disc next to them on that side
		twoLeft := oneLeft & (discs << (2 * stride))
		twoRight := oneRight & (discs >> (2 * stride))

		// A cell with two discs on one side needs a third beyond them, or one on its other side.
		cells |= twoLeft & (discs<<(3*stride) | oneRight)
		cells |= twoRight & (discs>>(3*stride) | oneLeft)
	}
	return cells & allCells &^ filled
}

// Order keeps only a move that wins at once, if there is one. Otherwise it
// drops those that lose at once, and sorts the rest by the threats that they
// make and then from the centre out.
func Order(b Board, columns []int) []int {
	filled, open := b.mover|b.other, b.playable()
	if wins := threats(b.mover, filled) & open; wins != 0 {
		return append(columns[:0], bits.TrailingZeros64(wins)/across)
	}

	danger := threats(b.other, filled)
	if danger&open != 0 { // it must block
		open &= danger
	}
	if safe := open &^ (danger >> 1); safe != 0 { // and not play just under a threat
		open = safe
	}

	var promise [Columns]int
	columns = columns[:0]
	for _, column := range [...]int{3, 2, 4, 1, 5, 0, 6} {
		if cell := open & columnCells(column); cell != 0 {
			promise[column] = bits.OnesCount64(threats(b.mover|cell, filled|cell))
			columns = append(columns, column)
		}
	}
	slices.SortStableFunc(columns, func(p, q int) int { return promise[q] - promise[p] })
	return columns
}

// sides returns the discs of the first player and of the second.
func (b Board) sides() (first, second uint64) {
	if b.Discs()%2 == 0 {
		return b.mover, b.other
	}
	return b.other, b.mover
}

// Centre is an evaluation function that only prefers discs near the middle,
// where more lines pass. Like any, it is between -1 and 1, so below every win.
func Centre(b Board) float64 { return float64(centrality(b)) / 100 }

// centrality gives a disc a point for each zone that it lies in.
func centrality(b Board) (score int) {
	const middleRows = bottom * 0b001100
	middle := columnCells(3)
	middleThree := middle | columnCells(2) | columnCells(4)
	middleFive := middleThree | columnCells(1) | columnCells(5)
	first, second := b.sides()
	for _, zone := range [...]uint64{middle, middle, middleThree, middleFive, middleRows} {
		score += bits.OnesCount64(first&zone) - bits.OnesCount64(second&zone)
	}
	return score
}

// Threats adds to Centre the cells that would complete a four. When the board
// fills up, the first player gets the odd rows and the second the even ones, so those count double.
func Threats(b Board) float64 {
	const oddRows = bottom * 0b010101
	first, second := b.sides()
	byFirst := threats(first, first|second)
	bySecond := threats(second, first|second)
	forFirst := bits.OnesCount64(byFirst) + bits.OnesCount64(byFirst&oddRows)
	forSecond := bits.OnesCount64(bySecond) + bits.OnesCount64(bySecond&^oddRows)

	const threatWorth, belowAnyWin = 5, 99 // in hundredths
	hundredths := centrality(b) + threatWorth*(forFirst-forSecond)
	return float64(min(max(hundredths, -belowAnyWin), belowAnyWin)) / 100
}
