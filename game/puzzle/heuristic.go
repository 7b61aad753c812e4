package puzzle

import "searchlab/ai/search"

// perTile sums a cost for each tile but the blank, given its cell and its home.
func (p Puzzle) perTile(cost func(cell, home int) int) search.Heuristic[Tiles] {
	var costs [16][16]uint8
	cells := p.Side * p.Side
	for cell := range cells {
		for tile := 1; tile < cells; tile++ {
			costs[cell][tile] = uint8(cost(cell, p.To.Find(tile)))
		}
	}

	return func(t Tiles) float64 {
		sum := 0
		for cell := range cells {
			sum += int(costs[cell][t.At(cell)])
		}
		return float64(sum)
	}
}

// Misplaced counts the tiles that are not home.
func (p Puzzle) Misplaced() search.Heuristic[Tiles] {
	return p.perTile(func(cell, home int) int { return min(p.apart(cell, home), 1) })
}

// Manhattan sums the tiles' distances from home.
func (p Puzzle) Manhattan() search.Heuristic[Tiles] { return p.perTile(p.apart) }

// LinearConflict adds two moves to Manhattan for each tile that must step out
// of its home row or column to let others pass.
func (p Puzzle) LinearConflict() search.Heuristic[Tiles] {
	manhattan := p.Manhattan()
	var lines []line
	for i := range p.Side {
		row := p.newLine(i*p.Side, 1)
		column := p.newLine(i, p.Side)
		lines = append(lines, row, column)
	}

	return func(t Tiles) float64 {
		mustLeave := 0
		for i := range lines {
			mustLeave += lines[i].conflicts(t)
		}
		return manhattan(t) + float64(2*mustLeave)
	}
}

// A line is a row or a column.
type line struct {
	cells []int
	home  [16]int // for each tile, its place in this line when it is at home, or notInLine
}

const notInLine = -1

// newLine begins at a cell. Each next cell's number is higher by stride.
func (p Puzzle) newLine(first, stride int) (l line) {
	for tile := range l.home {
		l.home[tile] = notInLine
	}
	for place := range p.Side {
		cell := first + place*stride
		l.cells = append(l.cells, cell)
		if tile := p.To.At(cell); tile != 0 {
			l.home[tile] = place
		}
	}
	return l
}

// conflicts counts the tiles that belong in the line, but must leave it for the others to get home.
// The most that can stay is the longest sequence of them that is already in order.
func (l *line) conflicts(t Tiles) int {
	var longest [4]int // of the sequences that end in the tile whose home is each place
	belong, canStay := 0, 0
	for _, cell := range l.cells {
		place := l.home[t.At(cell)]
		if place == notInLine {
			continue
		}

		for _, earlier := range longest[:place] {
			longest[place] = max(longest[place], earlier)
		}
		longest[place]++
		belong++
		canStay = max(canStay, longest[place])
	}
	return belong - canStay
}
