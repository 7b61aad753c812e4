package arcade

import (
	"fmt"
	"math/big"

	"searchlab/game/grid"
)

// A Space is the size of a state space.
type Space struct {
	Problem string
	Formula string // such as 120 × 2^30
	Size    *big.Int
}

// Spaces counts a board's states for three problems: to reach a cell, to eat
// everything, and to describe the whole world, ghosts and facing included.
// Like the lecture's, the counts include states that no game can reach.
func Spaces(s State) [3]Space {
	open := 0
	for _, t := range s.Board.Terrain {
		if t != grid.Wall {
			open++
		}
	}
	return spaces(open, s.Pellets.Len(), s.Capsules.Len(), open, len(s.Ghosts))
}

// LectureSpaces is the example of Berkeley's lecture: 120 cells, 30 pellets,
// and two ghosts with 12 places each.
func LectureSpaces() [3]Space { return spaces(120, 30, 0, 12, 2) }

func spaces(cells, pellets, capsules, ghostCells, ghosts int) [3]Space {
	const eatenOrNot, facings = 2, 4
	reach := Space{Problem: "Reach a cell", Formula: fmt.Sprint(cells), Size: big.NewInt(int64(cells))}
	eat := reach.times(eatenOrNot, pellets)
	world := eat.times(eatenOrNot, capsules).times(ghostCells, ghosts).times(facings, 1)
	eat.Problem, world.Problem = "Eat everything", "The whole world"
	return [3]Space{reach, eat, world}
}

// times multiplies a size by a power, and writes that at the end of its formula.
func (s Space) times(base, exponent int) Space {
	if exponent > 0 {
		s.Formula += fmt.Sprint(" × ", base)
	}
	if exponent > 1 {
		s.Formula += fmt.Sprint("^", exponent)
	}
	power := new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
	s.Size = power.Mul(power, s.Size)
	return s
}
