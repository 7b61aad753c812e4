package level

import (
	"context"
	"encoding/binary"

	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
)

// A pursuit is a chase as a search problem. A state is the number of a position.
type pursuit struct {
	hunt      func(arcade.State) (arcade.State, [][]grid.Cell)
	positions []arcade.State
	numbers   map[string]int
}

// number gives a position the next number, unless it has one.
func (c *pursuit) number(s arcade.State) int {
	key := binary.AppendVarint(nil, int64(s.Agent))
	for _, g := range s.Ghosts {
		key = append(binary.AppendVarint(key, int64(g.At)), byte(g.Facing), byte(g.Scared))
	}
	for _, set := range []arcade.Set{s.Pellets, s.Capsules} {
		for cell := range set.All() {
			key = binary.AppendVarint(key, int64(cell))
		}
	}
	if _, seen := c.numbers[string(key)]; !seen {
		c.numbers[string(key)] = len(c.positions)
		c.positions = append(c.positions, s)
	}
	return c.numbers[string(key)]
}

func (c *pursuit) Start() int        { return 0 }
func (c *pursuit) IsGoal(n int) bool { return c.positions[n].Won() }

func (c *pursuit) AppendEdges(dst []search.Edge[int], n int) []search.Edge[int] {
	for _, d := range movesAndWait() {
		if s := c.positions[n]; d == grid.Stay || s.CanMove(d) {
			if next, _ := c.hunt(s.Move(d)); !next.Caught {
				dst = append(dst, search.Edge[int]{To: c.number(next), Cost: 1})
			}
		}
	}
	return dst
}

// eatFirst leads a greedy search to eat first, and otherwise to close in on the nearest pellet.
func eatFirst(s arcade.State) int {
	const pelletWeight = 1000 // far more than the steps to the nearest one
	_, nearest := s.NearestPellet(s.Agent)
	return pelletWeight*s.Pellets.Len() + nearest
}

// turnsAtLeast is admissible: the agent must reach the nearest pellet and eat one a turn,
// and must reach the farthest.
func turnsAtLeast(s arcade.State) (least int) {
	_, nearest := s.NearestPellet(s.Agent)
	for cell := range s.Pellets.All() {
		dx, dy := s.Board.Offset(s.Agent, cell)
		least = max(least, dx+dy, nearest+s.Pellets.Len()-1)
		if s.Pellets.Len() > 12 { // then the count says enough
			break
		}
	}
	return least
}

// solve searches from position 0. Its Par is Proven if the search ended, so it is the best only for A*.
func (c *pursuit) solve(ctx context.Context, strategy search.Strategy, h func(arcade.State) int) Par {
	const mostPositions = 1_500_000
	estimate := func(n int) float64 {
		if c.IsGoal(n) {
			return 0
		}
		return float64(h(c.positions[n]))
	}
	options := search.Options[int]{MaxNodes: len(movesAndWait()) * mostPositions, Heuristic: estimate}

	s := search.New(c, strategy, options)
	for ctx.Err() == nil && len(c.positions) < mostPositions && s.Step() {
	}

	path, _ := s.Solution()
	par := Par{Found: s.Status() == search.Solved}
	par.Proven = par.Found || s.Status() == search.NoPath
	for i := 1; i < len(path); i++ {
		move := grid.Stay
		if from, to := c.positions[path[i-1]], c.positions[path[i]]; from.Agent != to.Agent {
			move = from.Board.Heading(from.Agent, to.Agent)
		}
		par.Moves = append(par.Moves, move)
	}
	par.Score = len(par.Moves)
	return par
}
