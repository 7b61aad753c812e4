package tictactoecheck

import (
	"slices"

	"searchlab/ai/adversarial"
	"searchlab/game/tictactoe"
)

// Values returns what each position that can be reached is worth to X, by our own search.
func Values() map[tictactoe.Board]int {
	values := map[tictactoe.Board]int{}
	game := tictactoe.Game{FlatWins: true}

	var visit func(b tictactoe.Board)
	visit = func(b tictactoe.Board) {
		if _, seen := values[b]; seen {
			return
		}
		values[b] = int(adversarial.Search(game, b, adversarial.Options[tictactoe.Board, int]{Prune: true}).Value)
		for _, cell := range moves(b) {
			visit(game.Result(b, cell))
		}
	}
	visit(tictactoe.Board{})
	return values
}

// moves lists the free cells, or none if the game is over.
func moves(b tictactoe.Board) []int {
	if (tictactoe.Game{}).Terminal(b) {
		return nil
	}
	return tictactoe.Game{}.AppendActions(nil, b)
}

// BestMoves lists those that keep a position's value.
func BestMoves(values map[tictactoe.Board]int, b tictactoe.Board) []int {
	losesValue := func(cell int) bool { return values[tictactoe.Game{}.Result(b, cell)] != values[b] }
	return slices.DeleteFunc(moves(b), losesValue)
}

// Outcome words a value for the player who is to move.
func Outcome(b tictactoe.Board, value int) string {
	if (tictactoe.Game{}).Player(b) == adversarial.Min {
		value = -value
	}
	return []string{"loses", "draws", "wins"}[value+1]
}
