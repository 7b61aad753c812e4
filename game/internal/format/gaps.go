package format

import (
	"slices"

	"searchlab/game/grid"
)

// markGaps gives a maze the ends that it lacks, if its outer wall has exactly as many spare gaps.
// Of two, the start is the first as one reads. endAt returns the cell of the end that a gap stands for.
func markGaps(m *grid.Maze, endAt func(gap grid.Cell) grid.Cell) {
	var spare []grid.Cell
	for _, gap := range gaps(m) {
		if end := endAt(gap); end != grid.Nowhere && end != m.Start && m.Items[end] != grid.Goal {
			spare = append(spare, end)
		}
	}

	hasStart := m.Start != grid.Nowhere
	hasGoal := slices.Contains(m.Items, grid.Goal)
	switch {
	case !hasStart && !hasGoal && len(spare) == 2:
		m.Start = spare[0]
		m.Items[spare[1]] = grid.Goal
	case hasStart && !hasGoal && len(spare) == 1:
		m.Items[spare[0]] = grid.Goal
	case !hasStart && hasGoal && len(spare) == 1:
		m.Start = spare[0]
	}
}

// gaps returns the middle of each opening in the outer wall, in the order that one reads.
func gaps(m *grid.Maze) (middles []grid.Cell) {
	var rim []grid.Cell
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
			middles = append(middles, rim[(from+i-1)/2])
		}
	}
	slices.Sort(middles)
	return middles
}
