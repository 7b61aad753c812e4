package grid

import "searchlab/ai/search"

// Jumps is a Route whose successors are jump points (Harabor and Grastien, 2011).
//
// On open floor many paths tie. Keeping only the one that takes its diagonals
// first, a path need turn only just past the corner of a wall. So a move goes
// on until it comes to such a cell, and the cells between never join the
// frontier. The maze must be plain floor and wall, with eight-way moves.
type Jumps struct {
	*Route
	// For each cell and straight move: if positive, how far it is to a cell
	// where the path may turn; otherwise minus how far it can go.
	ahead [][4]int16
}

// A Jump is a cell and the move that came to it.
type Jump struct {
	At  Cell
	Dir Dir
}

// NewJumps measures a maze. It has no ends yet: call Between.
func NewJumps(m *Maze) *Jumps {
	j := &Jumps{NewRoute(m, nil), make([][4]int16, len(m.Terrain))}
	measure := func(x, y int, d Dir) {
		dx, dy := d.Delta()
		next, n := m.At(x+dx, y+dy), &j.ahead[m.At(x, y)][d]
		switch {
		case !m.Open(next):
		case j.cornered(x+dx, y+dy, d, +1) || j.cornered(x+dx, y+dy, d, -1):
			*n = 1
		case j.ahead[next][d] > 0:
			*n = j.ahead[next][d] + 1
		default:
			*n = j.ahead[next][d] - 1
		}
	}
	for y := range m.H {
		for x := range m.W {
			measure(x, y, North)
			measure(x, y, West)
			measure(m.W-1-x, m.H-1-y, South)
			measure(m.W-1-x, m.H-1-y, East)
		}
	}
	return j
}

// cornered reports whether a straight move into x,y has just passed the end of a wall on one side.
func (j *Jumps) cornered(x, y int, d Dir, side int) bool {
	m := j.maze
	dx, dy := d.Delta()
	x, y = x+side*dy, y+side*dx
	return m.Open(m.At(x, y)) && !m.Open(m.At(x-dx, y-dy))
}

// Between returns the problem with other ends.
func (j *Jumps) Between(from Cell, goals ...Cell) *Jumps {
	return &Jumps{j.Route.Between(from, goals...), j.ahead}
}

func (j *Jumps) Start() Jump        { return Jump{j.from, Stay} }
func (j *Jumps) IsGoal(s Jump) bool { return j.Route.IsGoal(s.At) }

// Index makes all ways into a cell one state.
func (j *Jumps) Index(s Jump) int { return int(s.At) }

func (j *Jumps) AppendEdges(dst []search.Edge[Jump], s Jump) []search.Edge[Jump] {
	x, y := j.maze.XY(s.At)
	dx, dy := s.Dir.Delta()
	jump := func(dx, dy int) {
		d, n, length := dirOf(dx, dy), 0, 1.0
		if d > West {
			n, length = j.diagonal(x, y, dx, dy), sqrt2
		} else {
			n = j.straight(x, y, d)
		}
		if n > 0 {
			dst = append(dst, search.Edge[Jump]{To: Jump{j.maze.At(x+n*dx, y+n*dy), d}, Cost: float64(n) * length})
		}
	}
	switch {
	case s.Dir == Stay:
		for d := range Stay {
			jump(d.Delta())
		}
	case s.Dir > West:
		jump(0, dy)
		jump(dx, 0)
		jump(dx, dy)
	default:
		jump(dx, dy)
		for _, side := range [...]int{-1, +1} {
			if j.cornered(x, y, s.Dir, side) {
				jump(side*dy, side*dx)
				jump(dx+side*dy, dy+side*dx)
			}
		}
	}
	return dst
}

// straight returns how far to jump, or 0 if that way holds nothing.
func (j *Jumps) straight(x, y int, d Dir) int {
	ahead := int(j.ahead[y*j.maze.W+x][d])
	jump, reach := max(ahead, 0), max(ahead, -ahead)
	dx, dy := d.Delta()
	for _, goal := range j.goals {
		gx, gy := j.maze.XY(goal)
		if n := (gx-x)*dx + (gy-y)*dy; n > 0 && n <= reach && gx == x+n*dx && gy == y+n*dy {
			jump, reach = n, n
		}
	}
	return jump
}

// diagonal goes on until a straight jump from where it is would find something.
func (j *Jumps) diagonal(x, y, dx, dy int) int {
	m, across, down := j.maze, dirOf(dx, 0), dirOf(0, dy)
	for n := 1; ; n++ {
		if sides := &j.ahead[y*m.W+x]; sides[across] == 0 || sides[down] == 0 || !m.Open(m.At(x+dx, y+dy)) {
			return 0
		}
		x, y = x+dx, y+dy
		if j.straight(x, y, across) > 0 || j.straight(x, y, down) > 0 || j.Route.IsGoal(m.At(x, y)) {
			return n
		}
	}
}
