package grid

import (
	"slices"

	"searchlab/ai/search"
)

// A Route is the problem of getting from one cell to any of some goals.
type Route struct {
	search.SelfIndexed[Cell]

	maze  *Maze
	moves []move
	exits []uint8 // for each cell, bit i is set if moves[i] can be made; 0 until asked
	wet   bool    // if not, a step need not look at the terrain
	from  Cell
	goals []Cell // sorted
}

// A move is a direction, with what it means in one maze.
type move struct {
	dir    Dir
	offset Cell    // is added to the number of a cell
	length float64 // 1, or √2 for a diagonal
}

// NewRoute returns a problem with no ends yet: call Between.
// Successors come in the order of dirs.
func NewRoute(m *Maze, dirs []Dir) *Route {
	r := &Route{maze: m, exits: make([]uint8, len(m.Terrain)), wet: m.Wet()}
	for _, d := range dirs {
		dx, dy := d.Delta()
		r.moves = append(r.moves, move{dir: d, offset: Cell(dy*m.W + dx), length: Octile(dx*dx, dy*dy)})
	}
	return r
}

// Between returns the problem with other ends. It shares what r has learned of the maze.
func (r Route) Between(from Cell, goals ...Cell) *Route {
	r.from = from
	r.goals = slices.Sorted(slices.Values(goals))
	return &r
}

// Start returns the cell to set out from.
func (r *Route) Start() Cell { return r.from }

// NumStates returns how many cells the maze has.
func (r *Route) NumStates() int { return len(r.exits) }

// IsGoal reports whether a cell is one of the goals.
func (r *Route) IsGoal(c Cell) bool {
	if len(r.goals) == 1 {
		return c == r.goals[0]
	}
	_, found := slices.BinarySearch(r.goals, c)
	return found
}

// AppendEdges appends the cells that one move leads to. A move costs its length times
// the cost of the terrain that it enters.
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
	dst = slices.Grow(dst, len(r.moves))
	edges := dst[first:][:len(r.moves)]
	count := 0
	for _, m := range r.moves {
		edges[count] = search.Edge[Cell]{To: c + m.offset, Cost: m.length}
		count += int(exits & 1) // a move that cannot be made is overwritten by the next
		exits >>= 1
	}
	edges = edges[:count]
	dst = dst[:first+count]

	if r.wet {
		for i, edge := range edges {
			edges[i].Cost *= float64(r.maze.Terrain[edge.To].Cost())
		}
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
		from := r.maze.At(x+dx, y+dy)
		if r.maze.Open(from) && r.maze.Step(from, m.dir.Opposite()) == c {
			cost := m.length * float64(r.maze.Terrain[c].Cost())
			dst = append(dst, search.Edge[Cell]{To: from, Cost: cost})
		}
	}
	return dst
}
