package endless

import "searchlab/game/grid"

// The player's speeds. Water slows the player less than it slows a ghost.
const (
	playerSpeed = 5 * cellLength / Second
	wadingSpeed = playerSpeed / 2
)

// lateTurn is how far past a corner the player may be, and still take it.
const lateTurn = cellLength * 2 / 5

// A Player runs straight on until a wall, or until a turn that was asked for can be made.
type Player struct {
	Walker

	wish     grid.Dir  // the turn that is waiting for its corner, or Stay
	previous grid.Cell // the cell that it was in before this one
}

func newPlayer(start grid.Cell) Player {
	return Player{Walker: standingAt(start), wish: grid.Stay, previous: grid.Nowhere}
}

// Steer asks for one of the four moves, which is made as soon as it can be. It starts a wave that is Ready.
func (g *Game) Steer(move grid.Dir) {
	if g.Phase == Ready {
		g.enter(Running)
	}
	if g.Phase == Running {
		g.Player.steer(g.board, move)
	}
}

func (p *Player) steer(board *grid.Maze, move grid.Dir) {
	p.wish = move
	if p.standing() || move == p.Facing || !board.Open(p.From) {
		return
	}

	reverses := move == p.Facing.Opposite()
	justMissed := p.along < lateTurn && canStep(board, p.From, move)
	if reverses || justMissed {
		p.turnBack()
	}
}

func (p *Player) run(board *grid.Maze) {
	was := p.Cell()
	speed := playerSpeed
	if board.Terrain[was] == grid.Shallow {
		speed = wadingSpeed
	}

	p.walk(board, speed, func() grid.Dir { return p.nextMove(board) })
	if p.Cell() != was {
		p.previous = was
	}
}

func (p *Player) nextMove(board *grid.Maze) grid.Dir {
	for _, move := range []grid.Dir{p.wish, p.Facing} {
		if canStep(board, p.From, move) {
			return move
		}
	}
	return grid.Stay
}

// behind returns the cell that the player has come from.
// Just after it turns back that cell is ahead, so then it is the one on the other side.
func (p *Player) behind(m *grid.Maze) grid.Cell {
	turnedBack := p.previous == m.Step(p.Cell(), p.Facing)
	if turnedBack {
		return m.Step(p.Cell(), p.Facing.Opposite())
	}
	return p.previous
}

func canStep(board *grid.Maze, from grid.Cell, move grid.Dir) bool {
	return move != grid.Stay && board.Step(from, move) != grid.Nowhere
}
