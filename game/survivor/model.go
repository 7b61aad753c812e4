package survivor

import (
	"math"

	"searchlab/game/arcade"
	"searchlab/game/grid"
)

// A GhostKind is what the agent is told of how the ghosts move.
type GhostKind uint8

const (
	Random  GhostKind = iota // evenly among their moves
	Chasing                  // mostly towards the agent, walls ignored
	Hunting                  // towards the agent, round the walls
)

// A model is the ghosts' rules over again, with the dice given and nothing
// allocated, since one decision plays them many thousands of times.
type model struct {
	kind  GhostKind
	board *grid.Maze
	cells []place
	walks map[grid.Cell]*walkingDistances
}

// A place is what the model asks of a cell, worked out once.
type place struct {
	next   [4]grid.Cell // by direction
	onward [5]moveList  // by facing, with Stay last
	x, y   int16
}

// stayIndex is the place of grid.Stay in onward.
const stayIndex = 4

// A moveList holds up to four moves.
type moveList struct {
	dirs [4]grid.Dir
	n    uint8
}

func (l *moveList) add(d grid.Dir) {
	l.dirs[l.n] = d
	l.n++
}

func (l *moveList) pick(roll die) grid.Dir { return l.dirs[uint8(roll)%l.n] }

// setBoard works out every place of a board.
func (m *model) setBoard(board *grid.Maze) {
	m.board = board
	m.cells = make([]place, len(board.Terrain))
	m.walks = map[grid.Cell]*walkingDistances{}

	for c := range grid.Cell(len(m.cells)) {
		x, y := board.XY(c)
		m.cells[c].x, m.cells[c].y = int16(x), int16(y)
		for d := grid.North; d <= grid.West; d++ {
			m.cells[c].next[d] = board.Step(c, d)
		}
		for i, facing := range [...]grid.Dir{grid.North, grid.South, grid.East, grid.West, grid.Stay} {
			m.cells[c].onward[i] = onwardMoves(&m.cells[c].next, facing)
		}
	}
}

// onward lists the moves from a cell for one who reverses only in a dead end.
func (m *model) onward(at grid.Cell, facing grid.Dir) *moveList {
	return &m.cells[at].onward[min(facing, stayIndex)]
}

func onwardMoves(next *[4]grid.Cell, facing grid.Dir) (moves moveList) {
	back := facing.Opposite()
	for d := grid.North; d <= grid.West; d++ {
		if d != back && next[d] != grid.Nowhere {
			moves.add(d)
		}
	}
	if moves.n == 0 && back != grid.Stay && next[back] != grid.Nowhere {
		moves.add(back)
	}
	return moves
}

// threatens reports whether a ghost could catch the agent with its next move.
func (m *model) threatens(g arcade.Ghost, agent grid.Cell) bool {
	if g.Scared > 0 || m.manhattan(g.At, agent) != 1 {
		return false
	}
	moves := m.onward(g.At, g.Facing)
	for _, d := range moves.dirs[:moves.n] {
		if m.cells[g.At].next[d] == agent {
			return true
		}
	}
	return false
}

// move returns a ghost after the move that a die picks for it.
func (m *model) move(g arcade.Ghost, agent grid.Cell, roll die) arcade.Ghost {
	moves := m.onward(g.At, g.Facing)
	if moves.n == 0 || g.Rests() {
		return g
	}
	switch {
	case moves.n == 1:
		g.Facing = moves.dirs[0]
	case m.kind == Random || roll < wanderingFaces: // a hunter never wanders, but its search is unknown
		g.Facing = moves.pick(roll)
	default:
		best := m.keenest(g, agent, moves)
		g.Facing = best.pick(roll)
	}
	g.At = m.cells[g.At].next[g.Facing]
	return g
}

// keenest keeps the moves that end nearest to the agent, or farthest for a scared ghost.
func (m *model) keenest(g arcade.Ghost, agent grid.Cell, moves *moveList) (best moveList) {
	least := math.MaxInt
	for _, d := range moves.dirs[:moves.n] {
		to := m.cells[g.At].next[d]
		distance := m.manhattan(to, agent)
		if g.Scared > 0 {
			distance = -distance
		} else if m.kind == Hunting {
			distance = m.walk(to, agent)
		}
		if distance < least {
			least, best = distance, moveList{}
		}
		if distance == least {
			best.add(d)
		}
	}
	return best
}
