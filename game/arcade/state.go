// Package arcade is the Pac-Man-style game: its rules, which score as
// Berkeley's do, and the search problems that its agents pose.
package arcade

import (
	"cmp"
	"errors"
	"slices"

	"searchlab/game/grid"
)

// ErrNoStart refuses a board that has no place for the agent.
var ErrNoStart = errors.New("the board has no start: mark one with P")

// MaxSide is the most cells a board may have on a side.
const MaxSide = 256

// ScareMoves is how long a capsule lasts.
const ScareMoves = 40

const (
	pelletPoints = 10
	winPoints    = 500
	ghostPoints  = 200
	caughtPoints = -500
)

// A State is the whole game at one moment. It is a value: moves return a new one.
type State struct {
	Board    *grid.Maze // as designed; its pellets are the ones the game began with
	Agent    grid.Cell
	Facing   grid.Dir
	Pellets  Set
	Capsules Set
	Ghosts   []Ghost
	Score    int
	Moves    int
	Cost     int // of those moves; more than Moves after wading
	Caught   bool

	eaten []grid.Cell // up to the last edit, which may have taken them off the board
}

// New starts a game with the board's first few ghosts, or all if ghosts is negative.
func New(board *grid.Maze, ghosts int) (State, error) {
	if board.Start == grid.Nowhere {
		return State{}, ErrNoStart
	}

	s := State{
		Board:    board,
		Agent:    board.Start,
		Facing:   grid.East,
		Pellets:  newSet(board, board.Find(grid.Pellet)),
		Capsules: newSet(board, board.Find(grid.Capsule)),
	}
	for i, home := range GhostOrder(board) {
		if ghosts < 0 || i < ghosts {
			s.Ghosts = append(s.Ghosts, newGhost(home))
		}
	}
	return s, nil
}

// GhostOrder is Berkeley's: by number, then from the left, then from the bottom.
func GhostOrder(m *grid.Maze) []grid.Cell {
	homes := m.Find(grid.Ghost)
	slices.SortFunc(homes, func(a, b grid.Cell) int {
		ax, ay := m.XY(a)
		bx, by := m.XY(b)
		return cmp.Or(m.GhostNumbers[a]-m.GhostNumbers[b], ax-bx, by-ay)
	})
	return homes
}

// Won reports whether the board is clear.
func (s State) Won() bool { return s.Pellets.Len() == 0 }

// Over reports whether the game is won or lost.
func (s State) Over() bool { return s.Won() || s.Caught }

// CanMove reports whether a move is one of the four and meets no wall.
func (s State) CanMove(d grid.Dir) bool {
	return d <= grid.West && s.Board.Step(s.Agent, d) != grid.Nowhere
}

// CanFollow reports whether a whole plan is clear of walls.
func (s State) CanFollow(plan []grid.Dir) bool { return len(s.Cells(plan)) == len(plan) }

// Cells returns where each move of a plan leads, as far as the first wall.
func (s State) Cells(plan []grid.Dir) []grid.Cell {
	cells := make([]grid.Cell, 0, len(plan))
	at := s.Agent
	for _, d := range plan {
		at = s.Board.Step(at, d)
		if at == grid.Nowhere {
			break
		}
		cells = append(cells, at)
	}
	return cells
}

// Reachable returns the pellets that the agent can walk to, in order.
func (s State) Reachable() []grid.Cell {
	reached := s.Board.Reach(s.Agent)
	return slices.DeleteFunc(slices.Collect(s.Pellets.All()), func(c grid.Cell) bool { return !reached[c] })
}

func (s State) manhattan(a, b grid.Cell) int {
	dx, dy := s.Board.Offset(a, b)
	return dx + dy
}

// Move makes the agent's move. Against a wall it stands still, which costs 1.
func (s State) Move(d grid.Dir) State {
	cost := 1
	if s.CanMove(d) {
		s.Agent = s.Board.Step(s.Agent, d)
		s.Facing = d
		cost = s.Board.Terrain[s.Agent].Cost()
	}
	s.Moves++
	s.Cost += cost
	s.Score -= cost

	capsule := s.Capsules.Has(s.Agent)
	if capsule {
		s.Capsules = s.Capsules.without(s.Agent)
	}
	if s.Pellets.Has(s.Agent) {
		s.Pellets = s.Pellets.without(s.Agent)
		s.Score += pelletPoints
		if s.Won() {
			s.Score += winPoints
		}
	}

	s.Ghosts = slices.Clone(s.Ghosts)
	for i := range s.Ghosts {
		s.Ghosts[i].Scared = max(s.Ghosts[i].Scared-1, 0)
		if capsule {
			s.Ghosts[i].Scared = ScareMoves
		}
		s.collide(i)
	}
	return s
}

// collide settles a meeting with a ghost. The caller owns s.Ghosts.
func (s *State) collide(i int) {
	switch g := &s.Ghosts[i]; {
	case g.At != s.Agent || s.Caught:
	case g.Scared > 0:
		*g = newGhost(g.Home)
		s.Score += ghostPoints
	case !s.Won():
		s.Caught = true
		s.Score += caughtPoints
	}
}

// Respawn starts another life: all go home, and what was eaten stays eaten.
func (s State) Respawn() State {
	s.Agent = s.Board.Start
	s.Facing = grid.East
	s.Caught = false
	s.Ghosts = slices.Clone(s.Ghosts)
	for i, g := range s.Ghosts {
		s.Ghosts[i] = newGhost(g.Home)
	}
	return s
}
