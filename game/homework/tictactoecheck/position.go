package tictactoecheck

import (
	"searchlab/game/config"
	"searchlab/game/tictactoe"
	"strconv"
)

// A Position is one of tic-tac-toe, with the cells at fault and the moves that would have been better.
type Position struct {
	Board          tictactoe.Board
	Faults, Better []int
}

// Case opens the position in the tic-tac-toe tab, where the user plays both sides.
func (p Position) Case(string) config.Spec {
	if _, _, isWon := p.Board.Line(); isWon { // not every order of its moves is a game
		return config.Spec{}
	}

	spec := config.Spec{Scene: "tictactoe"}
	spec.Text = p.movesSoFar()
	spec.Algo = "minimax"
	spec.You = config.BothSides
	return spec
}

// movesSoFar writes a game in which X began, and that leads to the position. Each move is a cell, from 1.
func (p Position) movesSoFar() (moves string) {
	cells := map[rune][]string{}
	for cell, mark := range p.Board.String() {
		cells[mark] = append(cells[mark], strconv.Itoa(cell+1))
	}

	for turn, cell := range cells['X'] {
		moves += cell
		if turn < len(cells['O']) {
			moves += cells['O'][turn]
		}
	}
	return moves
}
