package homework

import (
	"context"

	"searchlab/game/config"
	"searchlab/game/tictactoe"
)

// An Offer is a button under a check, which opens a Spec in the scene that it names.
type Offer struct {
	Label, Tip string
	Spec       config.Spec
}

// A Player picks a cell in a game of tic-tac-toe that is not over. It may take long, and stops when ctx does.
type Player func(ctx context.Context, b tictactoe.Board) (cell int, err error)
