package level

import (
	"context"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
)

// An Attempt is what a player has done.
type Attempt struct {
	Moves []grid.Dir
	Walls []grid.Cell
}

// moveLetters are the letters of movesAndWait, in order.
const moveLetters = "NSEW."

func movesAndWait() []grid.Dir {
	return []grid.Dir{grid.North, grid.South, grid.East, grid.West, grid.Stay}
}

// MovesText writes N, S, E, W, or . for a wait.
func (a Attempt) MovesText() string {
	var text strings.Builder
	for _, d := range a.Moves {
		if d == grid.Stay {
			text.WriteString(".")
		} else {
			text.WriteString(d.String())
		}
	}
	return text.String()
}

// ParseMoves reads what MovesText writes, and passes over any other letter.
func ParseMoves(text string) (moves []grid.Dir) {
	for _, letter := range text {
		if i := strings.IndexRune(moveLetters, letter); i >= 0 {
			moves = append(moves, movesAndWait()[i])
		}
	}
	return moves
}

// thoughtsAtOnce is how much an agent thinks between two looks at whether its context has ended.
const thoughtsAtOnce = 1024

// A Try is an attempt, and the game that came of it.
type Try struct {
	*play.Play
	Level Level
	Walls []grid.Cell
}

// Cleared reports whether every pellet was eaten. Only then does the score count.
func (t Try) Cleared() bool { return t.Last().Won() }

// Score returns what par is measured in.
func (t Try) Score() int { return t.Level.Kind.Score(t) }

// Try plays an attempt by the Arcade's rules. A walk ends if it is caught, and each of its turns holds
// in Hunts the routes that the ghosts have in mind. If ctx ends, an agent's game is left unfinished.
func (v Level) Try(ctx context.Context, l *lab.Lab, a Attempt) Try {
	game, _ := l.Play(v.withWalls(a.Walls), v.Spec) // New has checked these
	if v.Builds() {
		for game.Step(thoughtsAtOnce) && ctx.Err() == nil {
		}
	} else {
		v.walk(l, game, a.Moves)
	}
	return Try{Play: game, Level: v, Walls: a.Walls}
}

func (v Level) walk(l *lab.Lab, game *play.Play, moves []grid.Dir) {
	hunt, _ := l.Hunters(v.Spec.GhostAlgo) // New has checked these
	for i := 0; ; i++ {
		now := game.Last()
		_, now.Hunts = hunt(now.State)
		if i == len(moves) || now.Over() {
			return
		}
		next, _ := hunt(now.State.Move(moves[i]))
		game.Turns = append(game.Turns, play.Turn{State: next, Move: moves[i]})
	}
}

// withWalls returns a copy of the board.
func (v Level) withWalls(walls []grid.Cell) *grid.Maze {
	board := v.Board.Clone()
	for _, c := range walls {
		board.Terrain[c] = grid.Wall
	}
	return board
}
