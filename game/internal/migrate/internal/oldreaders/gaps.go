package oldreaders

import (
	"slices"

	"searchlab/game/grid"
)

// markGaps gives a maze with no ends those at the two gaps in its outer wall.
// The start is the first, as one reads.
func markGaps(m *grid.Maze, endAt func(gap grid.Cell) grid.Cell) {
	var rim, gaps []grid.Cell
	x, y := 0, 0
	for _, side := range []grid.Dir{grid.East, grid.South, grid.West, grid.North} {
		dx, dy := side.Delta()
		for ; m.At(x+dx, y+dy) != grid.Nowhere; x, y = x+dx, y+dy {
			rim = append(rim, m.At(x, y))
		}
	}

	for i := 0; i < len(rim); i++ {
		from := i
		for i < len(rim) && m.Open(rim[i]) {
			i++
		}
		if i > from {
			gaps = append(gaps, rim[(from+i-1)/2])
		}
	}
	slices.Sort(gaps)

	if len(gaps) == 2 && m.Start == grid.Nowhere && !slices.Contains(m.Items, grid.Goal) {
		m.Start = endAt(gaps[0])
		m.Items[endAt(gaps[1])] = grid.Goal
	}
}
