package grid

import (
	"math"
	"math/bits"
	"slices"

	"searchlab/ai/search"
)

// A Route is the problem of getting from one cell to any of some goals.
type Route struct {
	maze  *Maze
	moves []move
	exits []uint8 // for each cell, bit i is set if moves[i] can be made; 0 until asked
	wet   bool    // if not, a step need not look at the terrain
	from  Cell
	goals []Cell // sorted
}

type move struct {
	dir    Dir
	offset Cell
	length float64
}

// NewRoute returns a problem with no ends yet: call Between.
// Successors come in the order of dirs.
func NewRoute(m *Maze, dirs []Dir) *Route {
	r := &Route{maze: m, exits: make([]uint8, len(m.Terrain)), wet: m.Wet()}
	for _, d := range dirs {
		dx, dy := d.Delta()
		r.moves = append(r.moves, move{d, Cell(dy*m.W + dx), Octile(dx*dx, dy*dy)})
	}
	return r
}

// Between returns the problem with other ends. It shares what r has learned of the maze.
func (r Route) Between(from Cell, goals ...Cell) *Route {
	r.from, r.goals = from, slices.Sorted(slices.Values(goals))
	return &r
}

func (r *Route) Start() Cell      { return r.from }
func (r *Route) NumStates() int   { return len(r.exits) }
func (r *Route) Index(c Cell) int { return int(c) }

func (r *Route) IsGoal(c Cell) bool {
	if len(r.goals) == 1 {
		return c == r.goals[0]
	}
	_, found := slices.BinarySearch(r.goals, c)
	return found
}

func (r *Route) AppendEdges(dst []search.Edge[Cell], c Cell) []search.Edge[Cell] {
	exits := r.exits[c]
	if exits == 0 {
		for i, m := range r.moves {
			if r.maze.Step(c, m.dir) != Nowhere {
				exits |= 1 << i
			}
		}
		r.exits[c] = exits
	}
	first := len(dst)
	for ; exits != 0; exits &= exits - 1 {
		m := &r.moves[bits.TrailingZeros8(exits)]
		dst = append(dst, search.Edge[Cell]{To: c + m.offset, Cost: m.length})
	}
	for i := first; r.wet && i < len(dst); i++ {
		dst[i].Cost *= float64(r.maze.Terrain[dst[i].To].Cost())
	}
	return dst
}

// Goals returns the cells to reach.
func (r *Route) Goals() []Cell { return r.goals }

// AppendEdgesInto appends the cells from which one move leads to c.
func (r *Route) AppendEdgesInto(dst []search.Edge[Cell], c Cell) []search.Edge[Cell] {
	x, y := r.maze.XY(c)
	for _, m := range r.moves {
		dx, dy := m.dir.Delta()
		if from := r.maze.At(x+dx, y+dy); r.maze.Open(from) && r.maze.Step(from, m.dir.Opposite()) == c {
			dst = append(dst, search.Edge[Cell]{To: from, Cost: m.length * float64(r.maze.Terrain[c].Cost())})
		}
	}
	return dst
}

// A Metric is the length of a trip of dx columns and dy rows over open floor.
type Metric func(dx, dy int) float64

// Manhattan allows four-way moves.
func Manhattan(dx, dy int) float64 { return float64(dx + dy) }

// Octile allows eight-way moves.
func Octile(dx, dy int) float64 { return float64(max(dx, dy)-min(dx, dy)) + sqrt2*float64(min(dx, dy)) }

// Euclidean is the straight line.
func Euclidean(dx, dy int) float64 { return math.Sqrt(float64(dx*dx + dy*dy)) }

// Heuristic returns the metric's distance to the nearest goal.
func (r *Route) Heuristic(metric Metric) search.Heuristic[Cell] {
	m := r.maze
	if len(r.goals) == 1 {
		gx, gy := m.XY(r.goals[0])
		perRow := 1 / float64(m.W) // to multiply is faster than to divide
		return func(c Cell) float64 {
			y := int((float64(c) + 0.5) * perRow)
			x := int(c) - y*m.W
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
