package grid

import (
	"math"

	"searchlab/ai/search"
)

// A Metric is the length of a trip of dx columns and dy rows over open floor.
type Metric func(dx, dy int) float64

// Manhattan allows four-way moves.
func Manhattan(dx, dy int) float64 { return float64(dx + dy) }

// Octile allows eight-way moves.
func Octile(dx, dy int) float64 {
	diagonals := min(dx, dy)
	straights := max(dx, dy) - diagonals
	return float64(straights) + sqrt2*float64(diagonals)
}

// Euclidean is the straight line.
func Euclidean(dx, dy int) float64 { return math.Sqrt(float64(dx*dx + dy*dy)) }

// Heuristic returns the metric's distance from a cell to the nearest goal.
func (r *Route) Heuristic(metric Metric) search.Heuristic[Cell] {
	m := r.maze
	if len(r.goals) == 1 {
		gx, gy := m.XY(r.goals[0])
		width := m.W

		// To multiply by 1/width is faster than to divide. With this many binary places, the row is exact.
		const places = 48
		perRow := 1<<places/uint64(width) + 1
		return func(c Cell) float64 {
			y := int(uint64(c) * perRow >> places)
			x := int(c) - y*width
			return metric(max(x-gx, gx-x), max(y-gy, gy-y))
		}
	}

	return func(c Cell) float64 {
		nearest := math.Inf(1)
		for _, goal := range r.goals {
			nearest = min(nearest, metric(m.Offset(c, goal)))
		}
		return nearest
	}
}
