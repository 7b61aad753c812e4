package mazeview

import (
	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
)

// A Moment is a game on its way to a turn. [Match.Draw] puts its parts together for the Arcade,
// and a screen of the game may put them together in its own way.
type Moment struct {
	*Match
	Board       Board
	Turn        int
	Glide       float64 // from 0, just left the turn Before, to 1, arrived
	Now, Before *play.Turn
}

// MomentAt returns the game on its way to a turn. A turn past the end is the last one.
// The caller places the Board, which an edit may have changed during the game.
func (m *Match) MomentAt(turn int, glide float64) Moment {
	if turn > m.Moves() || turn == 0 {
		turn = min(turn, m.Moves())
		glide = 1
	}
	return Moment{Match: m, Turn: turn, Glide: glide, Now: &m.Turns[turn], Before: &m.Turns[max(turn-1, 0)]}
}

// AgentAt returns where the agent is.
func (m Moment) AgentAt() canvas.Point { return m.Board.Between(m.Before.Agent, m.Now.Agent, m.Glide) }

// GhostsAt returns where each ghost is.
func (m Moment) GhostsAt() []canvas.Point { return ghostPlaces(m.Board, m.Before, m.Now, m.Glide) }

// Uneaten returns the state whose food is on show. A pellet stays until the agent is nearly on it.
func (m Moment) Uneaten() arcade.State {
	if m.Glide < swallowed && m.Before.Board == m.Now.Board {
		return m.Before.State
	}
	return m.Now.State
}

// DrawFood draws the pellets and capsules that are Uneaten. The Board must be Detailed.
func (m Moment) DrawFood(c *canvas.Canvas) { drawFood(c, m.Board, m.Uneaten()) }

// DrawHunts draws the route that each ghost has in mind.
func (m Moment) DrawHunts(c *canvas.Canvas) { m.drawHunts(c, m.Board, m.GhostsAt(), m.Now) }

// DrawGhosts draws each ghost as its character.
func (m Moment) DrawGhosts(c *canvas.Canvas) { m.drawGhosts(c, m.Board, m.GhostsAt(), m.Now, m.Glide) }

// StuckOn returns the cell that the agent has found no way to, once the game has ended so. Until then,
// and in any other game, it returns Nowhere.
func (m Moment) StuckOn() grid.Cell {
	if m.Turn < m.Moves() || m.Status != agent.Stuck || m.Agent.StuckOn == nil {
		return grid.Nowhere
	}
	return m.Agent.StuckOn(m.Now.State)
}

// DrawStuck points from the agent at the cell that it is StuckOn, if there is one.
func (m Moment) DrawStuck(c *canvas.Canvas) {
	if wanted := m.StuckOn(); wanted != grid.Nowhere {
		drawStuck(c, m.Board, m.AgentAt(), wanted)
	}
}
