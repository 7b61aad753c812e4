// Package grid is a rectangle of cells with walls, water and things in them,
// and the problem of finding a way across it.
package grid

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// MaxSide is the most cells a maze may have on a side.
const MaxSide = 4096

// A Cell is a place in a maze, numbered row by row from the top left.
type Cell int32

// Nowhere is a cell of no maze.
const Nowhere Cell = -1

// Terrain is what a cell is made of.
type Terrain uint8

const (
	Floor Terrain = iota
	Shallow
	Deep
	Sea // Moving AI's water: it costs 1, but cannot be entered from land
	Wall
)

// Cost is the cost of a straight step into the terrain.
func (t Terrain) Cost() int {
	costs := [8]uint8{Floor: 1, Shallow: 3, Deep: 8, Sea: 1}
	return int(costs[t&7]) // the mask spares a bounds check
}

// An Item is something in an open cell.
type Item uint8

const (
	Empty Item = iota
	Pellet
	Capsule
	Ghost
	Goal
)

// A Maze is a grid and all that is on it. One that is being searched or played
// must not change: edit a Clone.
type Maze struct {
	W, H     int
	Terrain  []Terrain
	Items    []Item
	Start    Cell // or Nowhere
	Diagonal bool // eight-way moves
	// GhostNumbers holds those above 1. Ghosts move in order of their number.
	GhostNumbers map[Cell]int
}

// New returns bare floor with no start.
func New(w, h int) *Maze {
	return &Maze{W: w, H: h, Terrain: make([]Terrain, w*h), Items: make([]Item, w*h), Start: Nowhere}
}

// Clone returns a copy that shares nothing.
func (m *Maze) Clone() *Maze {
	c := *m
	c.Terrain = slices.Clone(m.Terrain)
	c.Items = slices.Clone(m.Items)
	c.GhostNumbers = maps.Clone(m.GhostNumbers)
	return &c
}

// Equal reports whether two mazes are the same in every cell.
func (m *Maze) Equal(o *Maze) bool {
	if m.W != o.W || m.Start != o.Start || m.Diagonal != o.Diagonal {
		return false
	}
	sameCells := slices.Equal(m.Terrain, o.Terrain) && slices.Equal(m.Items, o.Items)
	return sameCells && maps.Equal(m.GhostNumbers, o.GhostNumbers)
}

// At returns the cell in column x and row y, or Nowhere outside the maze.
func (m *Maze) At(x, y int) Cell {
	if uint(x) >= uint(m.W) || uint(y) >= uint(m.H) {
		return Nowhere
	}
	return Cell(y*m.W + x)
}

// XY returns a cell's column and row.
func (m *Maze) XY(c Cell) (x, y int) {
	return int(uint32(c) % uint32(m.W)), int(uint32(c) / uint32(m.W))
}

// Name writes a cell as x,y.
func (m *Maze) Name(c Cell) string {
	x, y := m.XY(c)
	return strconv.Itoa(x) + "," + strconv.Itoa(y)
}

// Parse reads x,y and requires an open cell.
func (m *Maze) Parse(name string) (Cell, error) {
	xs, ys, _ := strings.Cut(strings.Trim(name, "() "), ",")
	x, errX := strconv.Atoi(strings.TrimSpace(xs))
	y, errY := strconv.Atoi(strings.TrimSpace(ys))

	switch c := m.At(x, y); {
	case errX != nil || errY != nil:
		return Nowhere, fmt.Errorf("%q is not a cell: write x,y, from 0,0 at the top left", name)
	case c == Nowhere:
		return Nowhere, fmt.Errorf("%d,%d is outside the maze, which runs from 0,0 to %d,%d", x, y, m.W-1, m.H-1)
	case !m.Open(c):
		return Nowhere, fmt.Errorf("%d,%d is a wall", x, y)
	default:
		return c, nil
	}
}

// Open reports whether a cell is in the maze and is no wall.
func (m *Maze) Open(c Cell) bool { return c != Nowhere && m.Terrain[c] != Wall }

// Find returns the cells that hold an item, in order.
func (m *Maze) Find(item Item) []Cell {
	var cells []Cell
	for c, it := range m.Items {
		if it == item {
			cells = append(cells, Cell(c))
		}
	}
	return cells
}

// Wet reports whether any cell costs more than floor.
func (m *Maze) Wet() bool {
	return slices.ContainsFunc(m.Terrain, func(t Terrain) bool { return t == Shallow || t == Deep })
}

// Offset returns how many columns and rows apart two cells are.
func (m *Maze) Offset(a, b Cell) (dx, dy int) {
	ax, ay := m.XY(a)
	bx, by := m.XY(b)
	return max(ax-bx, bx-ax), max(ay-by, by-ay)
}
