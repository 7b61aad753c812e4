package level

import (
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// Tour is the kind in which the player eats every pellet in the fewest moves.
func Tour() *Kind {
	return &Kind{
		Info:  words.Info{Name: "tour", Title: "Tour", About: "Eat every pellet in the fewest moves."},
		Input: Walks,
		Dry:   true,
		Prepare: func(v *Level, _ config.Spec) error {
			drain(v.Board)
			return nil
		},
		Score:   movesMade,
		Par:     bestWalk,
		Obvious: nearestFirst,
		Marks:   marksForAWalk,
		Task:    func(Level) string { return "Eat every pellet in as few moves as you can." },
		Unit:    named("move"),
	}
}

// drain turns water into floor, so that every move costs the same.
func drain(board *grid.Maze) {
	for c, terrain := range board.Terrain {
		if terrain != grid.Wall {
			board.Terrain[c] = grid.Floor
		}
	}
}
