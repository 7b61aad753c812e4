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
	j := &Jumps{Route: NewRoute(m, nil), ahead: make([][4]int16, len(m.Terrain))}
	for y := range m.H {
		for x := range m.W {
			j.measure(x, y, North)
			j.measure(x, y, West)
			j.measure(m.W-1-x, m.H-1-y, South)
			j.measure(m.W-1-x, m.H-1-y, East)
		}
	}
	return j
}

// measure works out what lies ahead of a cell in one direction. The next cell must have been measured.
func (j *Jumps) measure(x, y int, d Dir) {
	dx, dy := d.Delta()
	next := j.maze.At(x+dx, y+dy)
	if !j.maze.Open(next) {
		return
	}

	ahead := &j.ahead[j.maze.At(x, y)][d]
	switch {
	case j.cornered(x+dx, y+dy, d, +1) || j.cornered(x+dx, y+dy, d, -1):
		*ahead = 1
	case j.ahead[next][d] > 0:
		*ahead = j.ahead[next][d] + 1
	default:
		*ahead = j.ahead[next][d] - 1
	}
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
	return &Jumps{Route: j.Route.Between(from, goals...), ahead: j.ahead}
}

// Start returns the first cell, which no move has come to.
func (j *Jumps) Start() Jump { return Jump{At: j.from, Dir: Stay} }

// IsGoal reports whether a jump has landed on a goal.
func (j *Jumps) IsGoal(s Jump) bool { return j.Route.IsGoal(s.At) }

// Index makes all ways into a cell one state.
func (j *Jumps) Index(s Jump) int { return int(s.At) }

// AppendEdges appends the next jump point in each direction that a cheapest path may take from here.
func (j *Jumps) AppendEdges(dst []search.Edge[Jump], s Jump) []search.Edge[Jump] {
	x, y := j.maze.XY(s.At)
	dx, dy := s.Dir.Delta()
	jump := func(dx, dy int) {
		d := dirOf(dx, dy)
		steps, length := 0, 1.0
		if d.isDiagonal() {
			steps = j.diagonal(x, y, dx, dy)
			length = sqrt2
		} else {
			steps = j.straight(x, y, d)
		}
		if steps > 0 {
			to := Jump{At: j.maze.At(x+steps*dx, y+steps*dy), Dir: d}
			dst = append(dst, search.Edge[Jump]{To: to, Cost: float64(steps) * length})
		}
	}

	switch {
	case s.Dir == Stay:
		for d := range Stay {
			jump(d.Delta())
		}
	case s.Dir.isDiagonal():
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
	jump := max(ahead, 0)
	reach := max(ahead, -ahead)

	// A goal on the way cuts the jump short.
	dx, dy := d.Delta()
	for _, goal := range j.goals {
		gx, gy := j.maze.XY(goal)
		steps := (gx-x)*dx + (gy-y)*dy
		if steps <= 0 || steps > reach {
			continue
		}
		if gx == x+steps*dx && gy == y+steps*dy {
			jump = steps
			reach = steps
		}
	}
	return jump
}

// diagonal goes on until a straight jump from where it is would find something.
func (j *Jumps) diagonal(x, y, dx, dy int) int {
	m := j.maze
	across, down := dirOf(dx, 0), dirOf(0, dy)
	for n := 1; ; n++ {
		sides := &j.ahead[y*m.W+x]
		cutsCorner := sides[across] == 0 || sides[down] == 0
		if cutsCorner || !m.Open(m.At(x+dx, y+dy)) {
			return 0
		}

		x, y = x+dx, y+dy
		if j.straight(x, y, across) > 0 || j.straight(x, y, down) > 0 || j.Route.IsGoal(m.At(x, y)) {
			return n
		}
	}
}
