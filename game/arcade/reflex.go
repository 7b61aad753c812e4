package arcade

import (
	"math"

	"searchlab/game/grid"
)

// Reflex is the reflex agent's rule: step onto an adjacent pellet, or else
// take a step that shortens the Manhattan distance to the nearest one. It
// reports false if every such step is a wall.
func Reflex(s State, dirs []grid.Dir) (grid.Dir, bool) {
	for _, d := range dirs {
		if s.Pellets.Has(s.Board.Step(s.Agent, d)) {
			return d, true
		}
	}

	_, now := s.NearestPellet(s.Agent)
	for _, d := range dirs {
		if to := s.Board.Step(s.Agent, d); to != grid.Nowhere {
			if _, then := s.NearestPellet(to); then < now {
				return d, true
			}
		}
	}
	return grid.Stay, false
}

// NearestPellet returns the pellet nearest to a cell by Manhattan distance, walls ignored.
func (s State) NearestPellet(from grid.Cell) (nearest grid.Cell, distance int) {
	nearest, distance = grid.Nowhere, math.MaxInt
	for c := range s.Pellets.All() {
		if d := s.manhattan(from, c); d < distance {
			nearest, distance = c, d
		}
	}
	return nearest, distance
}
