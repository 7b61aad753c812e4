package survivor

import (
	"math"
	"math/rand/v2"
	"slices"

	"searchlab/game/arcade"
	"searchlab/game/grid"
)

// A Deliberation picks the move with the least sum of detour and risk. A move's risk is the share
// of futures with no escape after it. Each step tries one future, so a window never waits for long.
type Deliberation struct {
	Decision Decision // once Step has reported false

	agent   *Agent
	state   arcade.State
	futures []future
	weight  float64  // of risk, in steps of detour
	untried []option // with the most direct first
	trial   trial
	best    option
	least   float64 // the cost of best

	describing bool // the move is chosen, and its futures are being tried again for the picture
	sightings  map[grid.Cell]int
}

// A trial is a move whose risk is being counted.
type trial struct {
	option
	cost    float64 // before its risk
	risk    float64
	bound   float64  // with this much risk, it is no better than the best
	futures []future // that are still to be tried
}

// Deliberate begins to choose a move, and spoils any earlier Deliberation of the agent.
// It returns nil if no pellet can be reached.
func (a *Agent) Deliberate(s arcade.State) *Deliberation {
	if s.Board != a.escape.board {
		a.escape.setBoard(s.Board)
	}
	a.food.update(s)
	if !a.food.reaches(s.Agent) {
		return nil
	}

	// Every move meets the same futures, so that luck cannot favour one of them.
	// The dice are its own, and depend only on the position.
	d := &Deliberation{
		agent:   a,
		state:   s,
		futures: sample(rand.New(rand.NewPCG(uint64(s.Moves), uint64(s.Agent)))),
		weight:  caution / (1 + float64(s.Moves-a.food.changed)/patience),
		untried: a.options(s),
		least:   math.Inf(1),
	}
	a.escape.expanded = 0
	d.beginTrial()
	return d
}

// IsAbout reports whether a state is the one that it began with. An edit may have changed that.
func (d *Deliberation) IsAbout(s arcade.State) bool {
	was := d.state
	sameFood := s.Pellets.Len() == was.Pellets.Len() && s.Capsules.Len() == was.Capsules.Len()
	samePlaces := s.Agent == was.Agent && slices.Equal(s.Ghosts, was.Ghosts)
	return s.Board == was.Board && s.Moves == was.Moves && sameFood && samePlaces
}

// Step does a small piece of the work, and reports whether there is more to do.
func (d *Deliberation) Step() (more bool) {
	if d.describing {
		return d.describeFuture()
	}
	if len(d.trial.futures) > 0 && d.trial.risk < d.trial.bound {
		d.tryFuture()
		return true
	}

	if cost := d.trial.cost + d.weight*d.trial.risk; cost < d.least {
		d.best = d.trial.option
		d.least = cost
	}
	anotherMayWin := len(d.untried) > 0 && d.untried[0].detour < d.least // if it has no risk
	if anotherMayWin {
		d.beginTrial()
		return true
	}
	return d.beginDescribing()
}

// beginTrial takes the next move, and counts the risk that needs no future.
func (d *Deliberation) beginTrial() {
	const caughtByItsOwnMove = 3 // worse than any chance of capture

	t := trial{option: d.untried[0], cost: d.untried[0].detour}
	d.untried = d.untried[1:]
	next := d.state.Move(t.move)
	if d.agent.food.sparing && next.Capsules.Len() < d.state.Capsules.Len() {
		t.cost += d.weight * capsuleWorth
	}
	t.bound = (d.least - t.cost) / d.weight

	switch {
	case next.Won(): // It has no risk.
	case next.Caught:
		t.risk = caughtByItsOwnMove
	default:
		d.agent.escape.pose(next)
		t.risk = d.agent.escape.catchChance() // The futures count this again, since it is the worst.
		t.futures = d.futures
	}
	d.trial = t
}

// tryFuture adds to the trial's risk if its next future has no escape.
func (d *Deliberation) tryFuture() {
	t := &d.trial
	if moves := d.agent.escape.longestRun(&t.futures[0]); moves < horizon {
		// A later end is less bad: the ghosts have longer to go astray.
		t.risk += (1 - float64(moves)/(2*horizon)) / samples
	}
	t.futures = t.futures[1:]
}
