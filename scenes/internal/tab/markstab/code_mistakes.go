package markstab

import (
	"searchlab/game/class"
	"searchlab/game/config"
	"searchlab/game/homework"
	"searchlab/game/tictactoe"
	"searchlab/scenes/internal/boards"
)

// codeMistakes leaves out what is missing or untested, since neither is a mistake to teach from.
//
// A check's Reason may quote what a student's code returned or raised, so no mistake holds it.
// The Brief, the Diagnosis and the case are all our own.
func codeMistakes(report class.Report) (mistakes []mistake) {
	for _, fault := range report.Common {
		if !fault.Example.Faulty() {
			continue
		}

		m := mistake{headline: fault.Headline(), count: fault.Count, example: caseOf(fault.Example)}
		if m.example.Scene != "" {
			m.lesson = "This small case shows the mistake. What should " + fault.Check + " do here?"
		}
		mistakes = append(mistakes, m)
	}
	return mistakes
}

// caseOf opens a check's failing case with our own search on it, at the start.
// It is the zero Spec if no scene can show the case.
func caseOf(check homework.Check) (spec config.Spec) {
	const start = -1
	switch exhibit := check.Exhibit.(type) {
	case homework.Race:
		spec = exhibit.Spec()
		spec.Race = nil
		spec.Algo = exhibit.Algorithm
		spec.Pane = "graph"
	case homework.GameTree:
		spec = exhibit.Spec()
	case homework.Costars:
		spec.Scene = "graph"
		spec.Problem = "counterexample.dot"
		spec.Text = check.Counterexample
		spec.Algo = "bfs"
		spec.Pane = "graph"
	case homework.Position:
		if _, _, isWon := exhibit.Board.Line(); isWon { // not every order of its moves is a game
			return spec
		}
		spec.Scene = "tictactoe"
		spec.Text = boards.Text(movesTo(exhibit.Board))
		spec.Algo = "minimax"
		spec.You = config.BothSides
	case homework.Board:
		spec.Scene = "maze"
		spec.Problem = "counterexample.lay"
		spec.Text = check.Counterexample
	default:
		return spec
	}

	spec.Step = start
	return spec
}

// movesTo returns a game that leads to a position, which nobody has won and in which X began.
func movesTo(board tictactoe.Board) (moves []int) {
	cells := map[rune][]int{}
	for cell, mark := range board.String() {
		cells[mark] = append(cells[mark], cell)
	}

	for turn, cell := range cells['X'] {
		moves = append(moves, cell)
		if turn < len(cells['O']) {
			moves = append(moves, cells['O'][turn])
		}
	}
	return moves
}
