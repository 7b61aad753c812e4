package boards

import (
	"searchlab/ai/adversarial"
	"searchlab/scenes/internal/canvas"
)

// A Position is a state of any board game.
type Position interface {
	Mover() adversarial.Player
	Moves(dst []int) []int
	After(move int) Position
	Over() bool
	Utility() float64 // 0 until it is over
	Draw(c *canvas.Canvas, r canvas.Rect, newest int, come, opacity float64)
	Landing(board canvas.Rect, move int) canvas.Rect // where a move's piece would come to rest

	estimate() float64
	order(moves []int) []int
}

// After returns the position that some moves lead to.
func After(p Position, moves []int) Position {
	for _, move := range moves {
		p = p.After(move)
	}
	return p
}

// Rules lets Positions be searched.
type Rules struct{}

func (Rules) Player(p Position) adversarial.Player      { return p.Mover() }
func (Rules) AppendActions(dst []int, p Position) []int { return p.Moves(dst) }
func (Rules) Result(p Position, move int) Position      { return p.After(move) }
func (Rules) Terminal(p Position) bool                  { return p.Over() }
func (Rules) Utility(p Position) float64                { return p.Utility() }

type definition[S any] struct {
	board Board[S]
	rules adversarial.Game[S, int]
}

type position[S any] struct {
	*definition[S]
	state S
}

func (p position[S]) Mover() adversarial.Player { return p.rules.Player(p.state) }
func (p position[S]) Moves(dst []int) []int     { return p.rules.AppendActions(dst, p.state) }
func (p position[S]) After(move int) Position {
	return position[S]{p.definition, p.rules.Result(p.state, move)}
}
func (p position[S]) Over() bool { return p.rules.Terminal(p.state) }

func (p position[S]) Utility() float64 {
	if !p.Over() {
		return 0
	}
	return p.rules.Utility(p.state)
}

func (p position[S]) Draw(c *canvas.Canvas, r canvas.Rect, newest int, come, opacity float64) {
	p.board.Draw(c, r, p.state, newest, come, opacity)
}

func (p position[S]) Landing(board canvas.Rect, move int) canvas.Rect {
	if p.board.Landing == nil {
		return p.board.Target(board, move)
	}
	return p.board.Landing(board, p.state, move)
}

func (p position[S]) estimate() float64 {
	if p.board.Evaluate == nil {
		return 0
	}
	return p.board.Evaluate(p.state)
}

func (p position[S]) order(moves []int) []int {
	if p.board.Order == nil {
		return moves
	}
	return p.board.Order(p.state, moves)
}
