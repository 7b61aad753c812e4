// Package classic holds the built-in families of problems, one to a file.
package classic

import (
	"searchlab/game/domain"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/words"
)

// All lists the families, in the order that they are offered.
func All() []domain.Domain {
	return append([]domain.Domain{
		numberLine(),
		uniformTree(),
		pancakes(),
		jugs(),
		river(),
		hanoi(),
		slidingPuzzle(),
	}, generated()...)
}

func slidingPuzzle() domain.Domain {
	return domain.Domain{
		Info:       words.Info{Name: "puzzle", Title: "Puzzle", About: "Slide the tiles into order. Write 9 or 16 numbers, row by row, with 0 for the blank."},
		Parameters: "TILES",
		Example:    "1,2,3,0,4,6,7,5,8",
		Open: func(tiles string, _ uint64) (run.Problem, error) {
			p, err := puzzle.Parse(tiles)
			return run.Problem{Puzzle: &p}, err
		},
	}
}
