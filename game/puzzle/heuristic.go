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
	var home [16][2]int // row and column
	for tile := range p.Side * p.Side {
		home[tile] = [2]int{p.To.Find(tile) / p.Side, p.To.Find(tile) % p.Side}
	}

	return func(t Tiles) float64 {
		leave := 0
		for axis, stride := range [2][2]int{{p.Side, 1}, {1, p.Side}} {
			for line := range p.Side {
				// The most tiles that can stay is the longest run already in order.
				var longest [4]int // of the runs that end in the tile bound for each place
				tiles, stay := 0, 0
				for i := range p.Side {
					tile := t.At(line*stride[0] + i*stride[1])
					if tile != 0 && home[tile][axis] == line {
						place := home[tile][1-axis]
						for _, before := range longest[:place] {
							longest[place] = max(longest[place], before)
						}
						longest[place]++
						tiles++
						stay = max(stay, longest[place])
					}
				}
				leave += tiles - stay
			}
		}
		return manhattan(t) + float64(2*leave)
	}
}
