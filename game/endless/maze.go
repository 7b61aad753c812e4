package endless

import (
	"math/rand/v2"
	"slices"

	"searchlab/game/grid"
)

// A maze is made lying on its long side, and its left half mirrors its right. A cell whose column and row are
// both odd is always open, and one with both even is always wall. The cells between those are doors.
const (
	longSide  = 19
	shortSide = 13
	middle    = longSide / 2
	startRow  = 7
)

const (
	shutPairs    = 14 // how many doors are shut in each half
	firstWetWave = 2
)

// homeOf returns where a ghost starts. The homes are in a line along one edge, the first in its middle.
func homeOf(m *grid.Maze, ghost int) grid.Cell {
	along := middle + [...]int{0, -2, 2, -4, 4}[ghost]
	if m.H > m.W {
		return m.At(1, along)
	}
	return m.At(along, 1)
}

// newMaze returns a wave's maze, with its pellets. It has no dead end, and no one wall can cut it in two.
func newMaze(seed uint64, wave int) *grid.Maze {
	dice := rand.New(rand.NewPCG(seed, uint64(wave)))
	m := dig(dice)
	for hasBottleneck(m) {
		m = dig(dice)
	}

	if wave >= firstWetWave {
		flood(m, dice)
	}
	stock(m)
	return m
}

// dig begins with every door open, and shuts some. Those beside a lone pillar go first, to make longer walls.
func dig(dice *rand.Rand) *grid.Maze {
	m := grid.New(longSide, shortSide)
	m.Start = m.At(middle, startRow)
	for cell := range grid.Cell(len(m.Terrain)) {
		x, y := m.XY(cell)
		onEdge := x == 0 || y == 0 || x == m.W-1 || y == m.H-1
		if onEdge || (x%2 == 0 && y%2 == 0) {
			m.Terrain[cell] = grid.Wall
		}
	}

	shut := 0
	doors := shuffledDoors(m, dice)
	for _, pillarsOnly := range []bool{true, false} {
		for _, door := range doors {
			wanted := shut < shutPairs && (!pillarsOnly || besideLonePillar(m, door))
			if wanted && tryToShut(m, door) {
				shut++
			}
		}
	}
	return m
}

// shuffledDoors returns the open doors of the left half.
func shuffledDoors(m *grid.Maze, dice *rand.Rand) (doors []grid.Cell) {
	for cell := range grid.Cell(len(m.Terrain)) {
		if x, y := m.XY(cell); x <= middle && x%2 != y%2 && m.Open(cell) {
			doors = append(doors, cell)
		}
	}
	dice.Shuffle(len(doors), func(i, j int) { doors[i], doors[j] = doors[j], doors[i] })
	return doors
}

func besideLonePillar(m *grid.Maze, door grid.Cell) bool {
	x, y := m.XY(door)
	return slices.ContainsFunc(grid.Order(false), func(side grid.Dir) bool {
		dx, dy := side.Delta()
		cell := m.At(x+dx, y+dy)
		return !m.Open(cell) && len(exits(m, cell)) == 4
	})
}

// tryToShut shuts a door and its mirror image, unless that would make a dead end.
func tryToShut(m *grid.Maze, door grid.Cell) bool {
	if !m.Open(door) {
		return false
	}

	paintBoth(m, door, grid.Wall)
	deadEnd := slices.ContainsFunc(exits(m, door), func(room grid.Cell) bool { return len(exits(m, room)) < 2 })
	if deadEnd {
		paintBoth(m, door, grid.Floor)
	}
	return !deadEnd
}

// hasBottleneck reports whether one more wall, on some cell, would leave a part of the maze out of reach.
func hasBottleneck(m *grid.Maze) bool {
	for cell := range grid.Cell(len(m.Terrain)) {
		ways := exits(m, cell)
		isJunction := m.Open(cell) && len(ways) > 2 // every passage ends in one, so only these need be tried
		if !isJunction {
			continue
		}

		m.Terrain[cell] = grid.Wall
		reached := m.Reach(ways[0])
		cutOff := false
		for other, terrain := range m.Terrain {
			cutOff = cutOff || (terrain != grid.Wall && !reached[other])
		}
		m.Terrain[cell] = grid.Floor
		if cutOff {
			return true
		}
	}
	return false
}

// flood puts a pool of three cells in each half, away from the edges and from where the player starts.
func flood(m *grid.Maze, dice *rand.Rand) {
	const margin = 3
	for _, door := range shuffledDoors(m, dice) {
		x, y := m.XY(door)
		inland := x >= margin && x <= middle-margin && y >= margin && y < m.H-margin
		if !inland {
			continue
		}
		for _, cell := range append(exits(m, door), door) {
			paintBoth(m, cell, grid.Shallow)
		}
		return
	}
}

// stock lays a pellet on all dry floor but the start, and a capsule in each corner far from the ghosts.
func stock(m *grid.Maze) {
	for cell, terrain := range m.Terrain {
		if terrain == grid.Floor {
			m.Items[cell] = grid.Pellet
		}
	}
	m.Items[m.Start] = grid.Empty
	m.Items[m.At(1, m.H-2)] = grid.Capsule
	m.Items[m.At(m.W-2, m.H-2)] = grid.Capsule
}

func paintBoth(m *grid.Maze, cell grid.Cell, terrain grid.Terrain) {
	x, y := m.XY(cell)
	m.Terrain[cell] = terrain
	m.Terrain[m.At(m.W-1-x, y)] = terrain
}

// exits returns the open cells beside one.
func exits(m *grid.Maze, from grid.Cell) (cells []grid.Cell) {
	for _, move := range grid.Order(false) {
		if to := m.Step(from, move); to != grid.Nowhere {
			cells = append(cells, to)
		}
	}
	return cells
}
