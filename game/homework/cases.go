package homework

import (
	"strconv"

	"searchlab/game/config"
)

// This file gives each Exhibit its Case.

func (r Race) Case(string) config.Spec {
	spec := r.Spec()
	spec.Race = nil
	spec.Algo = r.Algorithm
	spec.Pane = "graph"
	return spec
}

func (t GameTree) Case(string) config.Spec { return t.Spec() }

func (Costars) Case(dot string) config.Spec {
	spec := config.Spec{Scene: "graph"}
	spec.Problem = "counterexample.dot"
	spec.Text = dot
	spec.Algo = "bfs"
	spec.Pane = "graph"
	return spec
}

func (Board) Case(layout string) config.Spec {
	spec := config.Spec{Scene: "maze"}
	spec.Problem = "counterexample.lay"
	spec.Text = layout
	return spec
}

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
