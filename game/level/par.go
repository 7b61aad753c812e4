package level

import (
	"context"
	"encoding/binary"

	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
)

// A Par is the best attempt that was found. Proven means that none is better or, if none was Found, that there is none.
type Par struct {
	Attempt
	Score         int
	Found, Proven bool
	Unhindered    int   // the cost of a saboteur's victim with no walls, or 0 if it then fails
	Scores        []int // of the sets of walls that were tried and cleared the board, each once, the lowest first
}

// Par searches until it has a proof, or ctx ends.
func (v Level) Par(ctx context.Context, l *lab.Lab) Par {
	if v.Builds() {
		return v.bestWalls(ctx, l)
	}
	return v.BestAfter(ctx, l, nil)
}

// BestAfter finds the fewest moves that finish a tour or a chase, after some that have been made.
func (v Level) BestAfter(ctx context.Context, l *lab.Lab, moves []grid.Dir) Par {
	s := v.Try(ctx, l, Attempt{Moves: moves}).Last().State
	switch {
	case s.Caught || len(s.Reachable()) < s.Pellets.Len():
		return Par{Proven: true}
	case len(s.Ghosts) == 0:
		return bestTour(ctx, l, s)
	}
	hunt, _ := l.Hunters(v.Spec.GhostAlgo)
	c := &chase{hunt: hunt, numbers: map[string]int{}}
	c.number(s) // the start is 0
	// A quick way first, in case there is no time to prove the best.
	quick := c.solve(ctx, search.Greedy(search.Conventions{}), hunger)
	if best := c.solve(ctx, search.AStar(search.Conventions{}), turnsAtLeast); best.Proven {
		return best
	}
	quick.Proven = quick.Proven && !quick.Found
	return quick
}

func bestTour(ctx context.Context, l *lab.Lab, s arcade.State) Par {
	board := s.Board.Clone()
	drain(board)
	clear(board.Items)
	for c := range s.Pellets.All() {
		board.Items[c] = grid.Pellet
	}
	board.Start = s.Agent
	p, _ := l.Play(board, config.Spec{
		Search:  config.Search{Seconds: 1e6},
		Players: config.Players{Agent: play.PlanOnce},
	}) // it has a start
	for p.Step(1) {
		p.Thought.Enough = ctx.Err() != nil
	}
	par := Par{Score: p.Moves(), Found: p.Last().Won(), Proven: p.Optimal()}
	for _, t := range p.Turns[1:] {
		par.Moves = append(par.Moves, t.Move)
	}
	return par
}

// A chase is the game as a search problem. A state is the number of a position.
type chase struct {
	hunt      func(arcade.State) (arcade.State, [][]grid.Cell)
	positions []arcade.State
	numbers   map[string]int
}

func movesAndWait() []grid.Dir { return append(grid.Order(false, false), grid.Stay) }

// number gives a position the next number, unless it has one.
func (c *chase) number(s arcade.State) int {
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

func (c *chase) Start() int        { return 0 }
func (c *chase) IsGoal(n int) bool { return c.positions[n].Won() }

func (c *chase) AppendEdges(dst []search.Edge[int], n int) []search.Edge[int] {
	for _, d := range movesAndWait() {
		if s := c.positions[n]; d == grid.Stay || s.CanMove(d) {
			if next, _ := c.hunt(s.Move(d)); !next.Caught {
				dst = append(dst, search.Edge[int]{To: c.number(next), Cost: 1})
			}
		}
	}
	return dst
}

// hunger leads a greedy search to eat first, and otherwise to close in on the nearest pellet.
func hunger(s arcade.State) int {
	_, nearest := s.NearestPellet(s.Agent)
	return 1000*s.Pellets.Len() + nearest
}

// turnsAtLeast is admissible: the agent must reach the nearest pellet and eat one a turn, and must reach the farthest.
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

func (c *chase) solve(ctx context.Context, strategy search.Strategy, h func(arcade.State) int) Par {
	const mostPositions = 1_500_000
	s := search.New(c, strategy, search.Options[int]{MaxNodes: 5 * mostPositions, Heuristic: func(n int) float64 {
		if c.IsGoal(n) {
			return 0
		}
		return float64(h(c.positions[n]))
	}})
	for ctx.Err() == nil && len(c.positions) < mostPositions && s.Step() {
	}
	path, _ := s.Solution()
	par := Par{Found: s.Status() == search.Solved, Proven: s.Status() == search.Solved || s.Status() == search.NoPath}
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
