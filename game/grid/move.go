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
	const across, down = "112020201", "021100221"
	return int(across[d]) - '1', int(down[d]) - '1'
}

// Opposite returns the move that undoes d.
func (d Dir) Opposite() Dir {
	return [...]Dir{South, North, West, East, SouthWest, SouthEast, NorthWest, NorthEast, Stay}[d]
}

func (d Dir) String() string {
	return [...]string{"N", "S", "E", "W", "NE", "NW", "SE", "SW", "-"}[d]
}

// Word returns the move's name in full.
func (d Dir) Word() string {
	return [...]string{"north", "south", "east", "west",
		"north-east", "north-west", "south-east", "south-west", "nowhere"}[d]
}

// Order returns the moves in the order a search lists them.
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
	if dx != 0 && dy != 0 && !(m.enters(from, from+Cell(dx)) && m.enters(from, to-Cell(dx))) {
		return Nowhere
	}
	return to
}

func (m *Maze) enters(from, to Cell) bool {
	return m.Terrain[to] < Sea || m.Terrain[to] == Sea && m.Terrain[from] == Sea
}

// Heading returns the move that goes from one cell towards another.
func (m *Maze) Heading(from, to Cell) Dir {
	x0, y0 := m.XY(from)
	x1, y1 := m.XY(to)
	return dirOf(sign(x1-x0), sign(y1-y0))
}

func dirOf(dx, dy int) Dir {
	return [...]Dir{NorthWest, North, NorthEast, West, Stay, East, SouthWest, South, SouthEast}[3*dy+dx+4]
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
