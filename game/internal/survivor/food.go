package survivor

import (
	"slices"

	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/internal/flood"
)

// A foodMap holds each cell's cost to the nearest pellet. Its routes go round
// the capsules if they can, because a capsule that is left is a way out later.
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
	f.board, f.pellets, f.capsules, f.changed = s.Board, s.Pellets.Len(), s.Capsules.Len(), s.Moves
	pellets := slices.Collect(s.Pellets.All())
	blocked := s.Board.Clone()
	for c := range s.Capsules.All() {
		blocked.Terrain[c] = grid.Wall
	}
	f.Run(blocked, pellets, nil)
	if f.sparing = f.reaches(s.Agent); !f.sparing {
		f.Run(s.Board, pellets, nil)
	}
}

func (f *foodMap) reaches(c grid.Cell) bool { return f.Cost[c] != flood.Unreached }
