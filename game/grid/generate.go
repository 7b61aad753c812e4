package grid

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Generator makes a maze of at least 5 by 5 in which the goal, or every pellet, can be reached.
type Generator func(w, h int, rng *rand.Rand) *Maze

// Backtracker digs as deep as it can before it backs up: long, winding corridors.
func Backtracker(w, h int, rng *rand.Rand) *Maze {
	return dig(w, h, rng, newest).withEnds()
}

// newest picks the last of n ends.
func newest(n int) int { return n - 1 }

// Prim digs on from a random place each time: many short dead ends.
func Prim(w, h int, rng *rand.Rand) *Maze { return dig(w, h, rng, rng.IntN).withEnds() }

// dig joins the cells at odd coordinates into a tree. pick chooses which of the open ends to go on from.
func dig(w, h int, rng *rand.Rand, pick func(n int) int) *Maze {
	m := New(w, h)
	for c := range m.Terrain {
		m.Terrain[c] = Wall
	}

	ends := []Cell{m.At(1, 1)}
	m.Terrain[ends[0]] = Floor
	for len(ends) > 0 {
		i := pick(len(ends))
		if door, room := m.solidNeighbour(ends[i], rng); room != Nowhere {
			m.Terrain[door] = Floor
			m.Terrain[room] = Floor
			ends = append(ends, room)
		} else {
			ends[i] = ends[len(ends)-1]
			ends = ends[:len(ends)-1]
		}
	}
	return m
}

// solidNeighbour picks a cell two steps away that is still wall, and the cell between.
func (m *Maze) solidNeighbour(c Cell, rng *rand.Rand) (door, room Cell) {
	x, y := m.XY(c)
	door, room = Nowhere, Nowhere
	found := 0
	for d := North; d <= West; d++ {
		dx, dy := d.Delta()
		if next := m.At(x+2*dx, y+2*dy); next != Nowhere && !m.onEdge(next) && !m.Open(next) {
			found++
			if rng.IntN(found) == 0 { // so each is equally likely to be the last one chosen
				door, room = m.At(x+dx, y+dy), next
			}
		}
	}
	return door, room
}

// Division splits a room with a wall that has one door, and then splits both halves.
func Division(w, h int, rng *rand.Rand) *Maze {
	m := walled(w, h)
	across, down := (w-1)/2, (h-1)/2
	m.divide(0, 0, across, down, rng)

	// A side of even length has a cell to spare, which becomes wall.
	m.fence(2*across, 0, 2*across, h-1, Nowhere)
	m.fence(0, 2*down, w-1, 2*down, Nowhere)
	return m.withEnds()
}

// divide splits one room. Its place and size are counted in rooms of the smallest size,
// which lie at odd coordinates.
func (m *Maze) divide(x, y, across, down int, rng *rand.Rand) {
	if across < 2 || down < 2 {
		return
	}
	upright := across > down
	if across == down {
		upright = rng.IntN(2) == 0
	}

	if upright {
		left := 1 + rng.IntN(across-1)
		column := 2 * (x + left)
		door := m.At(column, 2*(y+rng.IntN(down))+1)
		m.fence(column, 2*y, column, 2*(y+down), door)
		m.divide(x, y, left, down, rng)
		m.divide(x+left, y, across-left, down, rng)
		return
	}

	top := 1 + rng.IntN(down-1)
	row := 2 * (y + top)
	door := m.At(2*(x+rng.IntN(across))+1, row)
	m.fence(2*x, row, 2*(x+across), row, door)
	m.divide(x, y, across, top, rng)
	m.divide(x, y+top, across, down-top, rng)
}

// fence builds a straight wall, but for a door.
func (m *Maze) fence(x0, y0, x1, y1 int, door Cell) {
	for c := range m.Line(x0, y0, x1, y1) {
		if c != door {
			m.Terrain[c] = Wall
		}
	}
}

// Scatter drops walls at random.
func Scatter(w, h int, rng *rand.Rand) *Maze {
	const percentOfWalls = 28
	m := walled(w, h)
	for c := range m.Terrain {
		if rng.IntN(100) < percentOfWalls {
			m.Terrain[c] = Wall
		}
	}
	m.withEnds()

	// Knock through along a random staircase, so that there is a way.
	gx, gy := m.XY(m.Find(Goal)[0])
	for x, y := m.XY(m.Start); x != gx || y != gy; {
		m.Terrain[m.At(x, y)] = Floor
		right, up := gx-x, y-gy
		if rng.IntN(right+up) < right {
			x++
		} else {
			y--
		}
	}
	return m
}

// Lakes floods the hollows of some rolling ground.
func Lakes(w, h int, rng *rand.Rand) *Maze {
	const deepBelow, shallowBelow = -1.5, -0.3

	// The ground is a sum of sine waves, each with its own direction and length.
	type wave struct{ x, y, phase float64 }
	var waves [6]wave
	for i := range waves {
		angle := rng.Float64() * math.Pi
		length := (0.25 + 0.5*rng.Float64()) * float64(w+h) / 2
		waves[i] = wave{
			x:     2 * math.Pi * math.Cos(angle) / length,
			y:     2 * math.Pi * math.Sin(angle) / length,
			phase: rng.Float64() * 2 * math.Pi,
		}
	}

	m := walled(w, h)
	for c := range Cell(len(m.Terrain)) {
		x, y := m.XY(c)
		height := 0.0
		for _, v := range waves {
			height += math.Sin(v.x*float64(x) + v.y*float64(y) + v.phase)
		}
		switch {
		case m.onEdge(c):
		case height < deepBelow:
			m.Terrain[c] = Deep
		case height < shallowBelow:
			m.Terrain[c] = Shallow
		}
	}
	return m.withEnds()
}

// withEnds puts the start at the bottom left and the goal at the top right.
func (m *Maze) withEnds() *Maze {
	m.Start = m.At(1, lastRoom(m.H))
	m.Terrain[m.Start] = Floor

	goal := m.At(lastRoom(m.W), 1)
	m.Terrain[goal] = Floor
	m.Items[goal] = Goal
	return m
}

// lastRoom returns the last odd coordinate that is inside the wall of a side.
func lastRoom(side int) int { return (side-1)/2*2 - 1 }

// Braid makes an arcade board: a maze with most of its dead ends opened, full of pellets.
func Braid(w, h int, rng *rand.Rand) *Maze {
	m := dig(w, h, rng, newest)
	for y := 1; y < h-1; y += 2 {
		for x := 1; x < w-1; x += 2 {
			m.openDeadEnd(x, y, rng)
		}
	}

	middle := (w/2 - 1) | 1 // made odd, so that it is a room
	m.Start = m.At(middle, lastRoom(h))
	for c := range Cell(len(m.Terrain)) {
		m.Put(c, Pellet)
	}
	return m
}

// openDeadEnd usually knocks through one wall of a room, if that room is a dead end.
func (m *Maze) openDeadEnd(x, y int, rng *rand.Rand) {
	const wallsOfDeadEnd = 3
	const oneSparedIn = 6
	walls := slices.DeleteFunc(Order(false), func(d Dir) bool { return m.Step(m.At(x, y), d) != Nowhere })
	if len(walls) < wallsOfDeadEnd || rng.IntN(oneSparedIn) == 0 {
		return
	}

	rng.Shuffle(wallsOfDeadEnd, func(i, j int) { walls[i], walls[j] = walls[j], walls[i] })
	for _, d := range walls {
		if dx, dy := d.Delta(); m.Open(m.At(x+2*dx, y+2*dy)) {
			m.Terrain[m.At(x+dx, y+dy)] = Floor
			return
		}
	}
}
