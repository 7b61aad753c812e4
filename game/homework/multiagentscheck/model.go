package multiagentscheck

import (
	"math"
	"slices"

	"searchlab/game/python"
)

// A gameModel is a way to search a treeGame.
// Its zero value is plain minimax, and most of its fields are faults.
type gameModel struct {
	prunes bool
	// chance gives the value of a ghost's node from those of its children. If it is nil, ghosts take the least.
	chance func(g *treeGame, ghost int, values []float64) float64

	limit func(g *treeGame) int          // how many moves deep it looks, if not the game's own limit
	mover func(g *treeGame, ply int) int // whom it moves, if not the agents in turn

	choosesWorst             sides // below the root
	startsAtZero             sides // and not at infinity
	missesWins, missesLosses bool

	cutsOnEquality    sides
	cutsBackwards     sides // it compares with the right bound, the wrong way round
	cutsOnOwnBound    sides // Pacman compares with α, and a ghost with β
	neverCuts         sides
	narrowsWrongBound sides
	returnsBound      sides // after a cut, and not the value that it has found
	generatesAllFirst sides

	// passes gives the window of a child of a node at some ply, if that is not the node's window as it stands.
	// best is the node's value so far.
	passes       func(g *treeGame, ply int, w window, best float64) window
	sharesWindow bool // all nodes change one α and one β

	narrowsByChild bool // with the latest value, and not the best so far
	cutsOnCrossing bool // it narrows the window first, and then compares α with β
	rootIsApart    bool // the root has a loop of its own, which is right and never cuts
}

// sides says whose nodes something is true of.
type sides uint8

const (
	pacmanSide sides = 1 << iota
	ghostSide
	bothSides = pacmanSide | ghostSide
)

func (s sides) has(side sides) bool { return s&side != 0 }

type window struct{ alpha, beta float64 }

func openWindow() window { return window{math.Inf(-1), math.Inf(1)} }

// A trace is what a search did in a game, in no order.
type trace struct {
	generated map[treeState]int // each with the agent that was moved, or anyAgent
	evaluated map[treeState]bool
}

const anyAgent = math.MinInt

func newTrace() trace { return trace{map[treeState]int{}, map[treeState]bool{}} }

func (t trace) reaches(s treeState) bool {
	_, isGenerated := t.generated[s]
	return isGenerated || s == treeState{}
}

// A gameRun is a model's search of one game.
type gameRun struct {
	gameModel
	trace
	game    *treeGame
	values  map[treeState]float64 // that it returned for each state
	options []float64             // the values of the root's actions, as far as it looked
}

func (m gameModel) run(g *treeGame) *gameRun { return m.runFrom(g, treeState{}) }

func (m gameModel) runFrom(g *treeGame, s treeState) *gameRun {
	r := &gameRun{gameModel: m, trace: newTrace(), game: g, values: map[treeState]float64{}}
	r.search(s, new(openWindow()))
	return r
}

// value returns what the model makes of one state, when no bound comes from above.
func (m gameModel) value(g *treeGame, s treeState) float64 { return m.runFrom(g, s).values[s] }

// bestActions lists the root's actions that have the highest value.
func (r *gameRun) bestActions() (actions []string) {
	for i, value := range r.options {
		if isSameValue(value, slices.Max(r.options)) {
			actions = append(actions, python.TreeActions()[i])
		}
	}
	return actions
}

// isSameValue allows for the order in which an average is added up.
func isSameValue(a, b float64) bool {
	const roundingError = 1e-9
	return a == b || math.Abs(a-b) < roundingError
}

func (r *gameRun) search(s treeState, w *window) float64 {
	if r.stopsAt(s) {
		r.evaluated[s] = true
		r.values[s] = r.game.score(s)
	} else {
		r.values[s] = r.expand(s, w)
	}
	return r.values[s]
}

func (r *gameRun) stopsAt(s treeState) bool {
	limit := r.game.limit()
	if r.limit != nil {
		limit = max(r.limit(r.game), 1)
	}
	if r.game.ply(s) >= limit {
		return true
	}

	isLoss := r.game.score(s) < 0
	isMissed := (isLoss && r.missesLosses) || (!isLoss && r.missesWins)
	return r.game.successors(s) == nil && !isMissed
}

// expand returns the value of a state from those of its successors.
func (r *gameRun) expand(s treeState, w *window) float64 {
	ply := r.game.ply(s)
	agent := r.game.mover(s)
	if r.mover != nil {
		agent = r.mover(r.game, ply)
	}
	side := ghostSide
	if agent == pacman {
		side = pacmanSide
	}

	successors := r.game.successors(s)
	if r.generatesAllFirst.has(side) {
		for _, next := range successors {
			r.generated[next] = agent
		}
	}

	better, best := r.chooser(side, ply)
	var values []float64
	for _, next := range successors {
		r.generated[next] = agent
		value := r.search(next, r.windowBelow(ply, w, best))
		values = append(values, value)
		if ply == 0 {
			r.options = values
		}

		best = better(best, value)
		if ply == 0 && r.rootIsApart {
			w.alpha = max(w.alpha, best)
			continue
		}
		narrowsTo := best
		if r.narrowsByChild {
			narrowsTo = value
		}
		if r.cutsOnCrossing {
			r.narrow(side, narrowsTo, w)
		}
		bound, cuts := r.cut(side, best, *w)
		if cuts && r.returnsBound.has(side) {
			return bound
		}
		if cuts {
			return best
		}
		r.narrow(side, narrowsTo, w)
	}

	if side == ghostSide && r.chance != nil && values != nil {
		return r.chance(r.game, agent, values)
	}
	return best
}

// chooser returns how a node picks between two values, and the value that it starts with.
func (r *gameRun) chooser(side sides, ply int) (better func(a, b float64) float64, start float64) {
	isReversed := ply > 0 && r.choosesWorst.has(side)
	better, start = math.Min, math.Inf(1)
	if (side == pacmanSide) != isReversed {
		better, start = math.Max, math.Inf(-1)
	}

	if ply > 0 && r.startsAtZero.has(side) {
		start = 0
	}
	return better, start
}

func (r *gameRun) windowBelow(ply int, w *window, best float64) *window {
	switch {
	case r.sharesWindow:
		return w
	case r.passes != nil:
		return new(r.passes(r.game, ply, *w, best))
	}
	return new(*w)
}

// cut reports whether a node skips its other successors, and the bound that it compares with.
func (r *gameRun) cut(side sides, best float64, w window) (bound float64, cuts bool) {
	if !r.prunes || r.neverCuts.has(side) {
		return 0, false
	}

	if r.cutsOnCrossing {
		best = w.beta
		if side == pacmanSide {
			best = w.alpha
		}
	}
	bound = w.alpha
	if (side == pacmanSide) != r.cutsOnOwnBound.has(side) {
		bound = w.beta
	}

	if best == bound {
		return bound, r.cutsOnEquality.has(side)
	}
	cutsAbove := (side == pacmanSide) != r.cutsBackwards.has(side)
	return bound, (best > bound) == cutsAbove
}

func (r *gameRun) narrow(side sides, best float64, w *window) {
	if (side == pacmanSide) != r.narrowsWrongBound.has(side) {
		w.alpha = max(w.alpha, best)
	} else {
		w.beta = min(w.beta, best)
	}
}

func average(_ *treeGame, _ int, values []float64) float64 {
	return sumOf(values) / float64(len(values))
}

func sumOf(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum
}
