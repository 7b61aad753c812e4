package grid

// A Dir is a move.
type Dir uint8

const (
	North Dir = iota
	South
	East
	West
	NorthEast
	NorthWest
	SouthEast
	SouthWest
	Stay
)

// sqrt2 is the cost of a diagonal, rounded up to a multiple of 2⁻³⁰. Sums of it
// are then exact, so paths of equal length tie whatever their order of moves.
const sqrt2 = 1518500250.0 / (1 << 30)

// Delta returns the columns and rows that a move crosses.
func (d Dir) Delta() (dx, dy int) {
	// These are tables with a digit for each move: 0 means -1, 1 means 0, and 2 means +1.
	// They are strings because a string can be a constant, which is faster than an array.
	const across, down = "112020201", "021100221"
	return int(across[d]) - '1', int(down[d]) - '1'
}

func (d Dir) isDiagonal() bool { return d >= NorthEast && d <= SouthWest }

// Opposite returns the move that undoes d.
func (d Dir) Opposite() Dir {
	return [...]Dir{South, North, West, East, SouthWest, SouthEast, NorthWest, NorthEast, Stay}[d]
}

// String returns the move's initials.
func (d Dir) String() string {
	return [...]string{"N", "S", "E", "W", "NE", "NW", "SE", "SW", "-"}[d]
}

// Word returns the move's name in full.
func (d Dir) Word() string {
	return [...]string{"north", "south", "east", "west",
		"north-east", "north-west", "south-east", "south-west", "nowhere"}[d]
}

// Order returns the four straight moves, or all eight, in the order that a search lists them by default.
func Order(diagonal bool) []Dir {
	dirs := []Dir{North, South, East, West, NorthEast, NorthWest, SouthEast, SouthWest}
	if diagonal {
		return dirs
	}
	return dirs[:4]
}

// Step returns where a move leads, or Nowhere if it cannot be made.
// A diagonal cuts no corner.
func (m *Maze) Step(from Cell, d Dir) Cell {
	x, y := m.XY(from)
	dx, dy := d.Delta()
	to := m.At(x+dx, y+dy)
	if to == Nowhere || !m.enters(from, to) {
		return Nowhere
	}

	if dx != 0 && dy != 0 {
		sameRow, sameColumn := from+Cell(dx), to-Cell(dx)
		if !m.enters(from, sameRow) || !m.enters(from, sameColumn) {
			return Nowhere
		}
	}
	return to
}

// enters reports whether the terrain lets one go from a cell to another. Sea is entered only from sea.
func (m *Maze) enters(from, to Cell) bool {
	if m.Terrain[to] == Sea {
		return m.Terrain[from] == Sea
	}
	return m.Terrain[to] != Wall
}

// Heading returns the move that goes from one cell towards another.
func (m *Maze) Heading(from, to Cell) Dir {
	x0, y0 := m.XY(from)
	x1, y1 := m.XY(to)
	return dirOf(sign(x1-x0), sign(y1-y0))
}

// dirOf is the opposite of Delta.
func dirOf(dx, dy int) Dir {
	return [...]Dir{
		NorthWest, North, NorthEast,
		West, Stay, East,
		SouthWest, South, SouthEast,
	}[3*(dy+1)+(dx+1)]
}

func sign(n int) int { return min(max(n, -1), 1) }

// Reach reports, for each cell, whether it can be walked to from another.
func (m *Maze) Reach(from Cell) []bool {
	reached := make([]bool, len(m.Terrain))
	reached[from] = true
	for queue := []Cell{from}; len(queue) > 0; queue = queue[1:] {
		for d := North; d <= West; d++ {
			if to := m.Step(queue[0], d); to != Nowhere && !reached[to] {
				reached[to] = true
				queue = append(queue, to)
			}
		}
	}
	return reached
}
