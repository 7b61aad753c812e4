package grid

// Resized returns the maze cut or extended at its right and bottom, to at
// least 3 by 3. An outer wall moves with the edge, and a start or goal that
// would be lost moves inside.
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

	// makeRoom opens the cell of the new maze that is nearest to one of the old.
	makeRoom := func(old Cell) Cell {
		x, y := m.XY(old)
		c := resized.At(min(x, w-1-rim), min(y, h-1-rim))
		if resized.Terrain[c] == Wall {
			resized.Terrain[c] = Floor
		}
		return c
	}
	for _, goal := range m.Find(Goal) {
		resized.Items[makeRoom(goal)] = Goal
	}
	if m.Start != Nowhere {
		resized.Start = makeRoom(m.Start)
		resized.Items[resized.Start] = Empty
	}

	for c, n := range m.GhostNumbers {
		if to := resized.At(m.XY(c)); to != Nowhere {
			resized.NumberGhost(to, n)
		}
	}
	return resized
}

func (m *Maze) hasOuterWall() bool {
	for c, terrain := range m.Terrain {
		if terrain != Wall && m.onEdge(Cell(c)) {
			return false
		}
	}
	return true
}
