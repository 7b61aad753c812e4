package arcade

import (
	"math/rand/v2"
	"slices"

	"searchlab/game/grid"
)

// A Ghost is one ghost at one moment.
type Ghost struct {
	At, Home grid.Cell
	Facing   grid.Dir
	Scared   int // moves left
}

func newGhost(home grid.Cell) Ghost { return Ghost{At: home, Home: home, Facing: grid.Stay} }

// Rests reports whether the ghost sits out this turn. A scared one does so on every other turn.
func (g Ghost) Rests() bool { return g.Scared%2 == 1 }

// GhostsWithin returns the ghosts up to a Manhattan distance from the agent, nearest first.
func (s State) GhostsWithin(reach int) []Ghost {
	distance := func(g Ghost) int { return s.manhattan(g.At, s.Agent) }
	near := slices.DeleteFunc(slices.Clone(s.Ghosts), func(g Ghost) bool { return distance(g) > reach })
	slices.SortStableFunc(near, func(a, b Ghost) int { return distance(a) - distance(b) })
	return near
}

// appendGhostMoves appends the moves a ghost may make. It stops only when it rests,
// and it reverses only in a dead end.
func (s State) appendGhostMoves(dst []grid.Dir, i int) []grid.Dir {
	g := s.Ghosts[i]
	if g.Rests() {
		return append(dst, grid.Stay)
	}

	n := len(dst)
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
	if isDeadEnd := len(dst) == n; isDeadEnd {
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
		s.Ghosts[i].At = s.Board.Step(s.Ghosts[i].At, d)
		s.Ghosts[i].Facing = d
		s.collide(i)
	}
	return s
}

// Wander picks evenly among a ghost's moves.
func (s State) Wander(i int, rng *rand.Rand) grid.Dir {
	moves := s.GhostMoves(i)
	return moves[rng.IntN(len(moves))]
}

// Chase picks one of a ghost's keenest moves four times in five. Otherwise it wanders.
func (s State) Chase(i int, rng *rand.Rand) grid.Dir {
	if rng.IntN(5) == 0 {
		return s.Wander(i, rng)
	}
	moves := s.GhostMoves(i)
	rng.Shuffle(len(moves), func(a, b int) { moves[a], moves[b] = moves[b], moves[a] })
	return s.Keenest(i, moves)
}

// Keenest returns the first of a ghost's moves that ends nearest to the agent
// by Manhattan distance, or farthest for a scared ghost.
func (s State) Keenest(i int, moves []grid.Dir) grid.Dir {
	g := s.Ghosts[i]
	distance := func(d grid.Dir) int { return s.manhattan(s.Board.Step(g.At, d), s.Agent) }
	compare := func(a, b grid.Dir) int { return distance(a) - distance(b) }
	if g.Scared > 0 {
		return slices.MaxFunc(moves, compare)
	}
	return slices.MinFunc(moves, compare)
}
