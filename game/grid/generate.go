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
	return dig(w, h, rng, func(n int) int { return n - 1 }).withEnds()
}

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
			m.Terrain[door], m.Terrain[room] = Floor, Floor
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
			if rng.IntN(found) == 0 {
				door, room = m.At(x+dx, y+dy), next
			}
		}
	}
	return door, room
}

// Division splits a room with a wall that has one door, and then splits both halves.
func Division(w, h int, rng *rand.Rand) *Maze {
	m := walled(w, h)
	// A room is given in rooms of the smallest size, which lie at odd coordinates.
	var divide func(x, y, w, h int)
	divide = func(x, y, across, down int) {
		switch {
		case across < 2 || down < 2:
		case across > down || across == down && rng.IntN(2) == 0:
			left := 1 + rng.IntN(across-1)
			m.fence(2*(x+left), 2*y, 2*(x+left), 2*(y+down), m.At(2*(x+left), 2*(y+rng.IntN(down))+1))
			divide(x, y, left, down)
			divide(x+left, y, across-left, down)
		default:
			top := 1 + rng.IntN(down-1)
			m.fence(2*x, 2*(y+top), 2*(x+across), 2*(y+top), m.At(2*(x+rng.IntN(across))+1, 2*(y+top)))
			divide(x, y, across, top)
			divide(x, y+top, across, down-top)
		}
	}
	divide(0, 0, (w-1)/2, (h-1)/2)
	m.fence(w-1-(w+1)%2, 0, w-1-(w+1)%2, h-1, Nowhere) // an even side has a cell to spare
	m.fence(0, h-1-(h+1)%2, w-1, h-1-(h+1)%2, Nowhere)
	return m.withEnds()
}

func (m *Maze) fence(x0, y0, x1, y1 int, door Cell) {
	for c := range m.Line(x0, y0, x1, y1) {
		if c != door {
			m.Terrain[c] = Wall
		}
	}
}

// Scatter drops walls at random.
func Scatter(w, h int, rng *rand.Rand) *Maze {
	m := walled(w, h)
	for c := range m.Terrain {
		if rng.IntN(100) < 28 {
			m.Terrain[c] = Wall
		}
	}
	m.withEnds()
	// Knock through along a random staircase, so that there is a way.
	gx, gy := m.XY(m.Find(Goal)[0])
	for x, y := m.XY(m.Start); x != gx || y != gy; {
		m.Terrain[m.At(x, y)] = Floor
		if rng.IntN(gx-x+y-gy) < gx-x {
			x++
		} else {
			y--
		}
	}
	return m
}

// Lakes floods the hollows of some rolling ground.
func Lakes(w, h int, rng *rand.Rand) *Maze {
	m := walled(w, h)
	type wave struct{ x, y, phase float64 }
	var waves [6]wave
	for i := range waves {
		angle, length := rng.Float64()*math.Pi, (0.25+0.5*rng.Float64())*float64(w+h)/2
		waves[i] = wave{2 * math.Pi * math.Cos(angle) / length, 2 * math.Pi * math.Sin(angle) / length, rng.Float64() * 2 * math.Pi}
	}
	for c := range Cell(len(m.Terrain)) {
		x, y := m.XY(c)
		height := 0.0
		for _, v := range waves {
			height += math.Sin(v.x*float64(x) + v.y*float64(y) + v.phase)
		}
		switch {
		case m.onEdge(c):
		case height < -1.5:
			m.Terrain[c] = Deep
		case height < -0.3:
			m.Terrain[c] = Shallow
		}
	}
	return m.withEnds()
}

// withEnds puts the start at the bottom left and the goal at the top right.
func (m *Maze) withEnds() *Maze {
	goal := m.At((m.W-1)/2*2-1, 1)
	m.Start = m.At(1, (m.H-1)/2*2-1)
	m.Terrain[m.Start], m.Terrain[goal], m.Items[goal] = Floor, Floor, Goal
	return m
}

// Braid makes an arcade board: a maze with most of its dead ends opened, full of pellets.
func Braid(w, h int, rng *rand.Rand) *Maze {
	m := dig(w, h, rng, func(n int) int { return n - 1 })
	for y := 1; y < h-1; y += 2 {
		for x := 1; x < w-1; x += 2 {
			c, dirs := m.At(x, y), Order(false)
			walls := slices.DeleteFunc(dirs, func(d Dir) bool { return m.Step(c, d) != Nowhere })
			if len(walls) < 3 || rng.IntN(6) == 0 {
				continue
			}
			rng.Shuffle(3, func(i, j int) { walls[i], walls[j] = walls[j], walls[i] })
			for _, d := range walls {
				if dx, dy := d.Delta(); m.Open(m.At(x+2*dx, y+2*dy)) {
					m.Terrain[m.At(x+dx, y+dy)] = Floor
					break
				}
			}
		}
	}
	m.Start = m.At((w/2-1)|1, (h-1)/2*2-1)
	for c := range Cell(len(m.Terrain)) {
		m.Put(c, Pellet)
	}
	return m
}
