package arcade

import (
	"fmt"
	"slices"

	"searchlab/game/grid"
)

// Board returns a maze as the game uses it: goals become pellets, sea becomes
// wall, and moves are four-way.
func Board(m *grid.Maze) (*grid.Maze, error) {
	if m.W > MaxSide || m.H > MaxSide {
		return nil, fmt.Errorf("the board is %d by %d, over the Arcade's limit of %d cells a side", m.W, m.H, MaxSide)
	}
	m = m.Clone()
	m.Diagonal = false
	for c := range grid.Cell(len(m.Items)) {
		if m.Items[c] == grid.Goal {
			m.Items[c] = grid.Pellet
		}
		if m.Terrain[c] == grid.Sea {
			m.Terrain[c] = grid.Floor
			m.Paint(c, grid.Wall)
		}
	}
	if m.Start != grid.Nowhere {
		m.Items[m.Start] = grid.Empty
	}
	return m, nil
}

// Edited carries a game over to an edited board of the same size. What was
// eaten stays eaten, except in the refilled cells. It reports false if the game
// cannot go on: the start has moved, or the agent would be inside a wall.
func (s State) Edited(board *grid.Maze, ghosts int, refilled []grid.Cell) (State, bool) {
	old := s.Board
	if board.W != old.W || board.H != old.H || board.Start != old.Start || !board.Open(s.Agent) {
		return s, false
	}

	s.eaten = s.eatenExcept(refilled)
	eaten := newSet(board, s.eaten)
	gone := func(c grid.Cell) bool { return c == s.Agent || eaten.Has(c) }
	left := func(item grid.Item) Set {
		return newSet(board, slices.DeleteFunc(board.Find(item), gone))
	}

	fresh, _ := New(board, ghosts) // The board has a start, since that has not moved.
	for i, g := range fresh.Ghosts {
		j := slices.IndexFunc(s.Ghosts, func(was Ghost) bool { return was.Home == g.Home })
		if j >= 0 && board.Open(s.Ghosts[j].At) {
			fresh.Ghosts[i] = s.Ghosts[j]
		}
	}

	s.Board = board
	s.Ghosts = fresh.Ghosts
	s.Pellets = left(grid.Pellet)
	s.Capsules = left(grid.Capsule)
	return s, true
}

// eatenExcept lists the cells whose food has been eaten in this game, and has not been painted in again.
func (s State) eatenExcept(refilled []grid.Cell) (cells []grid.Cell) {
	earlier, fresh := newSet(s.Board, s.eaten), newSet(s.Board, refilled)
	for c := range grid.Cell(len(s.Board.Items)) {
		item := s.Board.Items[c]
		pelletGone := item == grid.Pellet && !s.Pellets.Has(c)
		capsuleGone := item == grid.Capsule && !s.Capsules.Has(c)
		eaten := pelletGone || capsuleGone || earlier.Has(c)
		if eaten && !fresh.Has(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Stocked fills every cell of a maze that can be walked to with a pellet, and returns it.
func Stocked(m *grid.Maze) *grid.Maze {
	for c, reached := range m.Reach(m.Start) {
		m.Items[c] = grid.Empty
		if reached {
			m.Put(grid.Cell(c), grid.Pellet)
		}
	}
	return m
}
