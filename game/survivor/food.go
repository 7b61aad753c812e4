package survivor

import (
	"slices"

	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/internal/flood"
)

// shelter is how near to a capsule a pellet must be to be left for last.
const shelter = 12

// A foodMap holds each cell's cost to the next pellet. A capsule that is left is a way out
// later, so its routes go round them if they can, and lead first to the pellets far from them.
type foodMap struct {
	flood.Flood
	sparing bool // the routes go round capsules

	board             *grid.Maze
	pellets, capsules int
	changed           int // the move of the last bite or edit
}

// update floods again if there has been a bite or an edit.
func (f *foodMap) update(s arcade.State) {
	if s.Board == f.board && s.Pellets.Len() == f.pellets && s.Capsules.Len() == f.capsules {
		return
	}
	f.board = s.Board
	f.pellets = s.Pellets.Len()
	f.capsules = s.Capsules.Len()
	f.changed = s.Moves

	pellets := slices.Collect(s.Pellets.All())
	blocked := s.Board.Clone()
	for c := range s.Capsules.All() {
		blocked.Terrain[c] = grid.Wall
	}
	f.Run(s.Board, slices.Collect(s.Capsules.All()), nil)
	exposed := slices.DeleteFunc(slices.Clone(pellets), func(c grid.Cell) bool { return f.Cost[c] <= shelter })

	// Take the first of these floods that reaches the agent.
	f.Run(blocked, exposed, nil)
	if !f.reaches(s.Agent) {
		f.Run(blocked, pellets, nil)
	}
	f.sparing = f.reaches(s.Agent)
	if !f.sparing {
		f.Run(s.Board, pellets, nil)
	}
}

func (f *foodMap) reaches(c grid.Cell) bool { return f.Cost[c] != flood.Unreached }
