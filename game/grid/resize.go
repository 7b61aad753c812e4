package grid

// Resized returns the maze cut or extended at its right and bottom. w and h must be at least 3.
// An outer wall moves with the edge, and a start or goal that would be lost moves inside.
func (m *Maze) Resized(w, h int) *Maze {
	resized := New(w, h)
	rim := 0 // the thickness of the outer wall
	if m.hasOuterWall() {
		resized = walled(w, h)
		rim = 1
	}
	resized.Diagonal = m.Diagonal

	for y := range min(m.H, h) - rim {
		for x := range min(m.W, w) - rim {
			from, to := m.At(x, y), resized.At(x, y)
			resized.Terrain[to] = m.Terrain[from]
			resized.Items[to] = m.Items[from]
		}
	}

	nearestInside := func(old Cell) Cell {
		x, y := m.XY(old)
		return resized.At(min(x, w-1-rim), min(y, h-1-rim))
	}
	if m.Start != Nowhere {
		resized.Start = nearestInside(m.Start)
		resized.openFor(resized.Start, Empty)
	}
	for _, old := range m.Find(Goal) {
		goal := nearestInside(old)
		if goal == resized.Start && old != m.Start {
			goal = resized.besideStart(rim)
		}
		if goal != Nowhere {
			resized.openFor(goal, Goal)
		}
	}

	for c, n := range m.GhostNumbers {
		if to := resized.At(m.XY(c)); to != Nowhere {
			resized.NumberGhost(to, n)
		}
	}
	return resized
}

// openFor puts an item in a cell, and takes away any wall that is there.
func (m *Maze) openFor(c Cell, item Item) {
	if m.Terrain[c] == Wall {
		m.Terrain[c] = Floor
	}
	m.Items[c] = item
}

// besideStart returns a cell next to the start and inside the rim, or Nowhere if the maze has no such cell.
func (m *Maze) besideStart(rim int) Cell {
	x, y := m.XY(m.Start)
	for _, d := range Order(false) {
		dx, dy := d.Delta()
		if c := m.At(x+dx, y+dy); c != Nowhere && (rim == 0 || !m.onEdge(c)) {
			return c
		}
	}
	return Nowhere
}

func (m *Maze) hasOuterWall() bool {
	for c, terrain := range m.Terrain {
		if terrain != Wall && m.onEdge(Cell(c)) {
			return false
		}
	}
	return true
}
