package grid

import "iter"

// Paint sets a cell's terrain. A wall buries a pellet or a capsule, and does
// not land on the start, a goal or a ghost.
func (m *Maze) Paint(c Cell, t Terrain) {
	if t == Wall {
		if c == m.Start || m.Items[c] == Goal || m.Items[c] == Ghost {
			return
		}
		m.Items[c] = Empty
	}
	m.Terrain[c] = t
}

// Put places an item in an open cell other than the start, and reports whether it could.
// Only Empty takes the place of a goal or a ghost.
func (m *Maze) Put(c Cell, item Item) bool {
	if item != Empty && (!m.Open(c) || c == m.Start || m.Items[c] == Goal || m.Items[c] == Ghost) {
		return false
	}
	m.Items[c] = item
	delete(m.GhostNumbers, c)
	return true
}

// NumberGhost gives the ghost in a cell, if there is one, a number from 1.
func (m *Maze) NumberGhost(c Cell, n int) {
	if n < 2 || m.Items[c] != Ghost {
		return
	}
	if m.GhostNumbers == nil {
		m.GhostNumbers = map[Cell]int{}
	}
	m.GhostNumbers[c] = n
}

// MoveStart puts the start in an open cell that holds no goal or ghost, and reports whether it could.
func (m *Maze) MoveStart(c Cell) bool {
	if !m.Open(c) || m.Items[c] == Goal || m.Items[c] == Ghost {
		return false
	}
	m.Start, m.Items[c] = c, Empty
	return true
}

// Line yields the cells from one point to another. Each shares a side with the
// last, so a wall drawn along them has no gaps. The points may lie outside.
func (m *Maze) Line(x0, y0, x1, y1 int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		sx, sy := sign(x1-x0), sign(y1-y0)
		nx, ny := (x1-x0)*sx, (y1-y0)*sy
		for i, j := 0, 0; i <= nx && j <= ny; {
			if c := m.At(x0+i*sx, y0+j*sy); c != Nowhere && !yield(c) {
				return
			}
			if (1+2*i)*ny < (1+2*j)*nx {
				i++
			} else {
				j++
			}
		}
	}
}

// walled returns bare floor inside a wall.
func walled(w, h int) *Maze {
	m := New(w, h)
	for c := range m.Terrain {
		if m.onEdge(Cell(c)) {
			m.Terrain[c] = Wall
		}
	}
	return m
}

func (m *Maze) onEdge(c Cell) bool {
	x, y := m.XY(c)
	return x == 0 || y == 0 || x == m.W-1 || y == m.H-1
}

// Cleared returns the maze with only its outer wall, start and goals.
func (m *Maze) Cleared() *Maze {
	c := m.Clone()
	c.GhostNumbers = nil
	for i := range c.Terrain {
		if !c.onEdge(Cell(i)) || c.Terrain[i] != Wall {
			c.Terrain[i] = Floor
		}
		if c.Items[i] != Goal {
			c.Items[i] = Empty
		}
	}
	return c
}

// Resized returns the maze cut or extended at its right and bottom, to at
// least 3 by 3. An outer wall moves with the edge, and a start or goal that
// would be lost moves inside.
func (m *Maze) Resized(w, h int) *Maze {
	r, rim := walled(w, h), 1
	for c, t := range m.Terrain {
		if t != Wall && m.onEdge(Cell(c)) {
			r, rim = New(w, h), 0
			break
		}
	}
	r.Diagonal = m.Diagonal
	for y := range min(m.H, h) - rim {
		for x := range min(m.W, w) - rim {
			r.Terrain[r.At(x, y)], r.Items[r.At(x, y)] = m.Terrain[m.At(x, y)], m.Items[m.At(x, y)]
		}
	}
	inside := func(c Cell) Cell {
		x, y := m.XY(c)
		c = r.At(min(x, w-1-rim), min(y, h-1-rim))
		if r.Terrain[c] == Wall {
			r.Terrain[c] = Floor
		}
		return c
	}
	for _, goal := range m.Find(Goal) {
		r.Items[inside(goal)] = Goal
	}
	if m.Start != Nowhere {
		r.Start = inside(m.Start)
		r.Items[r.Start] = Empty
	}
	for c, n := range m.GhostNumbers {
		if to := r.At(m.XY(c)); to != Nowhere {
			r.NumberGhost(to, n)
		}
	}
	return r
}
