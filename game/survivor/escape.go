package survivor

import (
	"searchlab/game/arcade"
	"searchlab/game/grid"
)

// mostNodes bounds the search of one future, since open floor has too many runs to try.
const mostNodes = 300

// An escapeSearch looks depth-first for a run that no ghost can cut off.
type escapeSearch struct {
	model
	root   arcade.State // after the agent's move and before the ghosts', with the nearest ghosts only
	future *future

	run      [horizon + 1]moment // the one being tried
	longest  int                 // the most moves survived in this future
	end      int                 // the last moment of the run, once it is an escape
	budget   int
	expanded int // over all futures
}

// A moment is where everyone stands at the end of a round.
type moment struct {
	agent  grid.Cell
	ghosts [mostGhosts]arcade.Ghost
}

// pose sets the state to escape from.
func (e *escapeSearch) pose(s arcade.State) {
	near := s.GhostsWithin(horizon)
	s.Ghosts = near[:min(len(near), mostGhosts)]
	e.root = s
}

// catchChance is the exact chance that the ghosts' very next moves catch the agent.
func (e *escapeSearch) catchChance() float64 {
	spared := 1.0
	for _, g := range e.root.Ghosts {
		if !e.threatens(g, e.root.Agent) {
			continue
		}
		misses := 0
		for roll := range die(faces) {
			if e.move(g, e.root.Agent, roll).At != e.root.Agent {
				misses++
			}
		}
		spared = spared * float64(misses) / faces
	}
	return 1 - spared
}

// longestRun returns how many moves the agent can last in a future: horizon, if it escapes.
func (e *escapeSearch) longestRun(f *future) int {
	e.future = f
	e.longest = 0
	e.end = 0
	e.budget = mostNodes
	e.run[0].agent = e.root.Agent
	copy(e.run[0].ghosts[:], e.root.Ghosts)

	if len(e.root.Ghosts) == 0 {
		return horizon
	}
	if e.moveGhosts(0) && e.escapes(0, grid.Stay) {
		return horizon
	}
	return e.longest
}

// escapes reports whether the run so far can be made into an escape.
func (e *escapeSearch) escapes(round int, facing grid.Dir) bool {
	at := e.run[round].agent
	e.longest = max(e.longest, round)
	e.end = round

	wins := e.root.Pellets.Len() == 1 && e.root.Pellets.Has(at)
	if round == horizon || e.root.Capsules.Has(at) || wins {
		return true
	}
	if e.budget == 0 {
		return false
	}

	e.budget--
	e.expanded++
	moves := e.onward(at, facing)
	for i := range moves.n {
		d := moves.dirs[(i+e.future.first)%moves.n]
		if e.moveAgent(round+1, e.cells[at].next[d]) && e.moveGhosts(round+1) && e.escapes(round+1, d) {
			return true
		}
	}
	return false
}

// moveAgent begins a round, and reports whether the cell is safe. One that a ghost
// could enter is not, whatever its die says: the real agent will not know the dice.
func (e *escapeSearch) moveAgent(round int, to grid.Cell) bool {
	now := &e.run[round]
	now.agent = to
	capsule := e.root.Capsules.Has(to)
	for i := range e.root.Ghosts {
		g := e.run[round-1].ghosts[i]
		g.Scared = max(g.Scared-1, 0)
		if capsule {
			g.Scared = arcade.ScareMoves
		}
		g, caught := meet(g, to)
		if caught || e.threatens(g, to) {
			return false
		}
		now.ghosts[i] = g
	}
	return true
}

// moveGhosts ends a round, and reports whether the agent is still free.
func (e *escapeSearch) moveGhosts(round int) bool {
	now := &e.run[round]
	for i := range e.root.Ghosts {
		g, caught := meet(e.move(now.ghosts[i], now.agent, e.future.dice[round][i]), now.agent)
		if caught {
			return false
		}
		now.ghosts[i] = g
	}
	return true
}

// meet settles a ghost and the agent being in one cell: a scared ghost goes home, and any other catches it.
func meet(g arcade.Ghost, agent grid.Cell) (_ arcade.Ghost, caught bool) {
	if g.At == agent && g.Scared > 0 {
		return arcade.Ghost{At: g.Home, Home: g.Home, Facing: grid.Stay}, false
	}
	return g, g.At == agent
}
