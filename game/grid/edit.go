package grid

import "iter"

// Paint sets a cell's terrain. A wall buries a pellet or a capsule, and does
// not land on the start, a goal or a ghost.
func (m *Maze) Paint(c Cell, t Terrain) {
	if t == Wall {
		if c == m.Start || m.holdsGoalOrGhost(c) {
			return
		}
		m.Items[c] = Empty
	}
	m.Terrain[c] = t
}

func (m *Maze) holdsGoalOrGhost(c Cell) bool { return m.Items[c] == Goal || m.Items[c] == Ghost }

// Put places an item in an open cell other than the start, and reports whether it could.
// Only Empty takes the place of a goal or a ghost.
func (m *Maze) Put(c Cell, item Item) bool {
	isFree := m.Open(c) && c != m.Start && !m.holdsGoalOrGhost(c)
	if item != Empty && !isFree {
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
	if !m.Open(c) || m.holdsGoalOrGhost(c) {
		return false
	}
	m.Start = c
	m.Items[c] = Empty
	return true
}

// Line yields the cells from one point to another. Each shares a side with the
// last, so a wall drawn along them has no gaps. The points may lie outside.
func (m *Maze) Line(x0, y0, x1, y1 int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		stepX, stepY := sign(x1-x0), sign(y1-y0)
		columns, rows := (x1-x0)*stepX, (y1-y0)*stepY
		for i, j := 0, 0; i <= columns && j <= rows; {
			if c := m.At(x0+i*stepX, y0+j*stepY); c != Nowhere && !yield(c) {
				return
			}

			// This compares (i + ½) / columns with (j + ½) / rows, in whole numbers.
			leavesColumnFirst := (1+2*i)*rows < (1+2*j)*columns
			if leavesColumnFirst {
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
