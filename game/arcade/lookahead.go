package arcade

import (
	"slices"

	"searchlab/ai/adversarial"
	"searchlab/game/grid"
	"searchlab/game/internal/flood"
)

// A Lookahead is the Arcade as a game tree, from one state for a few rounds.
// In a round the agent moves, and then each ghost that is near enough to matter.
type Lookahead struct {
	ghosts adversarial.Player
	near   int // the first so many ghosts move
	field  flood.Flood
}

// A Ply is a state of that tree.
type Ply struct {
	State
	mover  int     // 0 is the agent, and then come the ghosts
	reward float64 // for what has been eaten since the root, the sooner the more
	round  int
}

// NewLookahead takes the ghosts as Min, who do their worst, or as Chance.
func NewLookahead(ghosts adversarial.Player) *Lookahead { return &Lookahead{ghosts: ghosts} }

// Root prepares a search of some rounds from a state, and returns how many plies make a round.
// It reports false if no pellet can be reached.
func (g *Lookahead) Root(s State, rounds int) (root Ply, plies int, ok bool) {
	const mostGhosts = 4
	s.Ghosts = s.GhostsWithin(2 * rounds)
	g.near = min(len(s.Ghosts), mostGhosts)
	g.field.Run(s.Board, slices.Collect(s.Pellets.All()), nil)
	return Ply{State: s}, 1 + g.near, g.field.Cost[s.Agent] != flood.Unreached
}

// Player says whose move it is. The agent is Max.
func (g *Lookahead) Player(p Ply) adversarial.Player {
	if p.mover == 0 {
		return adversarial.Max
	}
	return g.ghosts
}

// AppendActions appends the legal moves of whoever is to move.
func (g *Lookahead) AppendActions(dst []grid.Dir, p Ply) []grid.Dir {
	if p.mover > 0 {
		return p.appendGhostMoves(dst, p.mover-1)
	}
	for d := grid.North; d <= grid.West; d++ {
		if p.CanMove(d) {
			dst = append(dst, d)
		}
	}
	return dst
}

// Result makes a move, and passes the turn on.
func (g *Lookahead) Result(p Ply, d grid.Dir) Ply {
	before := p.Score + p.Cost
	if p.mover == 0 {
		p.State = p.Move(d)
		p.round++
	} else {
		p.State = p.MoveGhost(p.mover-1, d)
	}

	// If food were worth the same whenever it was eaten, the agent would put it off for ever.
	if points := p.Score + p.Cost - before; points > 0 {
		p.reward += float64(points) / float64(p.round)
	}
	p.mover = (p.mover + 1) % (g.near + 1)
	return p
}

// Terminal reports whether the game is won or lost.
func (g *Lookahead) Terminal(p Ply) bool { return p.Over() }

// Utility is what a won or lost game is worth to the agent.
func (g *Lookahead) Utility(p Ply) float64 {
	if p.Caught {
		const caught, perRoundSurvived = -10_000, 100 // If the catch is later, the ghost may yet turn away.
		return caught + perRoundSurvived*float64(p.round)
	}
	return p.reward + winPoints
}

// Evaluate adds to the reward a pull towards food, too weak to outweigh any bite.
func (g *Lookahead) Evaluate(p Ply) float64 {
	// The field spreads from the pellets, so it has paid for the agent's cell and not for theirs.
	distance := float64(g.field.Cost[p.Agent])
	if distance > 0 {
		distance += float64(1 - p.Board.Terrain[p.Agent].Cost())
	}

	const strongestPull, halfPullDistance = 0.25, 20
	return p.reward - strongestPull*distance/(distance+halfPullDistance)
}
