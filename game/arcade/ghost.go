package arcade

import (
	"math/rand/v2"
	"slices"

	"searchlab/game/grid"
)

// appendGhostMoves appends the moves a ghost may make. It never stops, and
// reverses only in a dead end; but a scared one sits out every other turn.
func (s State) appendGhostMoves(dst []grid.Dir, i int) []grid.Dir {
	g, n := s.Ghosts[i], len(dst)
	if g.Scared%2 == 1 {
		return append(dst, grid.Stay)
	}
	back := grid.Stay
	for d := grid.North; d <= grid.West; d++ {
		switch {
		case s.Board.Step(g.At, d) == grid.Nowhere:
		case d == g.Facing.Opposite():
			back = d
		default:
			dst = append(dst, d)
		}
	}
	if len(dst) == n {
		return append(dst, back)
	}
	return dst
}

// GhostMoves returns the moves that ghost i may make. There is at least one.
func (s State) GhostMoves(i int) []grid.Dir { return s.appendGhostMoves(nil, i) }

// MoveGhost makes one of a ghost's moves.
func (s State) MoveGhost(i int, d grid.Dir) State {
	if d != grid.Stay {
		s.Ghosts = slices.Clone(s.Ghosts)
		s.Ghosts[i].At, s.Ghosts[i].Facing = s.Board.Step(s.Ghosts[i].At, d), d
		s.collide(i)
	}
	return s
}

// Wander picks evenly among a ghost's moves.
func (s State) Wander(i int, rng *rand.Rand) grid.Dir {
	moves := s.GhostMoves(i)
	return moves[rng.IntN(len(moves))]
}

// Chase picks, four times in five, a move that ends nearest to the agent by
// Manhattan distance, or farthest for a scared ghost. Otherwise it wanders.
func (s State) Chase(i int, rng *rand.Rand) grid.Dir {
	if rng.IntN(5) == 0 {
		return s.Wander(i, rng)
	}
	g := s.Ghosts[i]
	distance := func(d grid.Dir) int {
		dx, dy := s.Board.Offset(s.Board.Step(g.At, d), s.Agent)
		if g.Scared > 0 {
			return -dx - dy
		}
		return dx + dy
	}
	moves := s.GhostMoves(i)
	rng.Shuffle(len(moves), func(a, b int) { moves[a], moves[b] = moves[b], moves[a] })
	return slices.MinFunc(moves, func(a, b grid.Dir) int { return distance(a) - distance(b) })
}
