package multiagentscheck

import (
	"maps"
	"math"
	"slices"

	"searchlab/game/python"
)

// A gameFault is a usual fault of a game search, with a model of each way in which it is written.
type gameFault struct {
	says   string
	models []gameModel
}

// diagnose names the fault whose model did just what the student's code did in every game, or returns "".
func diagnose(right gameModel, plays []play) string {
	for _, fault := range gameFaults(right) {
		for _, m := range fault.models {
			reproducesAll := func(styled gameModel) bool {
				return !slices.ContainsFunc(plays, func(p play) bool { return !styled.reproduces(p) })
			}
			if slices.ContainsFunc(m.styles(), reproducesAll) {
				return fault.says
			}
		}
	}
	return ""
}

// styles lists a model with each of the choices that right code is free to make.
func (m gameModel) styles() []gameModel {
	if !m.prunes {
		return []gameModel{m}
	}

	var styles []gameModel
	for _, onEquality := range []sides{m.cutsOnEquality, bothSides} {
		for _, rootIsApart := range []bool{false, true} {
			styled := m
			styled.cutsOnEquality = onEquality
			styled.rootIsApart = rootIsApart
			styles = append(styles, styled)

			styled.cutsOnCrossing = true
			styles = append(styles, styled)

			styled.narrowsByChild = true
			styles = append(styles, styled)
		}
	}
	return styles
}

// reproduces reports whether the model generates and evaluates the same states,
// and could choose the same action.
func (m gameModel) reproduces(p play) bool {
	ours := m.run(p.game)
	sameAgent := func(theirs, ours int) bool { return theirs == ours || theirs == anyAgent }
	return p.Failure == nil &&
		slices.Contains(ours.bestActions(), p.Action) &&
		maps.EqualFunc(p.generated, ours.generated, sameAgent) &&
		maps.Equal(p.evaluated, ours.evaluated)
}

// gameFaults lists the usual faults of one algorithm.
func gameFaults(right gameModel) []gameFault {
	faults := slices.Concat(depthFaults(right), turnFaults(right), valueFaults(right))
	switch {
	case right.prunes:
		return slices.Concat(faults, cutFaults(right), boundFaults(right))
	case right.chance != nil:
		return slices.Concat(faults, chanceFaults(right))
	}
	return append(faults,
		gameFault{"The ghosts' nodes take the average, as in expectimax, and not the minimum.",
			[]gameModel{{chance: average}}},
		gameFault{"It makes cuts, as alpha-beta does, so it does not look at every state.",
			[]gameModel{{prunes: true}}},
	)
}

// with returns a model for each of some changes.
func (m gameModel) with(changes ...func(*gameModel)) (models []gameModel) {
	for _, change := range changes {
		changed := m
		change(&changed)
		models = append(models, changed)
	}
	return models
}

// onAnySide returns the models that have a fault at Pacman's nodes, at the ghosts', and at both.
func (m gameModel) onAnySide(change func(*gameModel, sides)) (models []gameModel) {
	for _, side := range []sides{pacmanSide, ghostSide, bothSides} {
		changed := m
		change(&changed, side)
		models = append(models, changed)
	}
	return models
}

func depthFaults(right gameModel) []gameFault {
	const aRound = " One level should be a round, in which Pacman and every ghost move once."
	looks := func(moves func(depth, agents int) int) func(*gameModel) {
		return func(m *gameModel) { m.limit = func(g *treeGame) int { return moves(g.depth, g.agents) } }
	}
	return []gameFault{
		{"Your code counts each move as one level of depth, so it stops too soon." + aRound, right.with(
			looks(func(depth, _ int) int { return depth }),
			looks(func(depth, _ int) int { return depth + 1 }),
			looks(func(depth, _ int) int { return depth - 1 }),
		)},
		{"Your code counts each ghost's move as one level of depth." + aRound, right.with(
			looks(func(depth, agents int) int { return depth + (depth-1)/(agents-1) + 1 }),
		)},
		{"Your code counts two moves as one level of depth, however many ghosts there are." + aRound, right.with(
			looks(func(depth, _ int) int { return 2 * depth }),
		)},
		{"A round is counted as soon as Pacman has moved, so the ghosts do not answer his last move.", right.with(
			looks(func(depth, agents int) int { return (depth-1)*agents + 1 }),
		)},
		{"The search stops one round too soon.", right.with(
			looks(func(depth, agents int) int { return (depth - 1) * agents }),
			looks(func(depth, agents int) int { return max(depth-1, 1) * agents }),
		)},
		{"The search stops one move too soon, so the last ghost does not move in the last round.", right.with(
			looks(func(depth, agents int) int { return depth*agents - 1 }),
		)},
		{"The search goes one move too deep, so Pacman moves again after the last round.", right.with(
			looks(func(depth, agents int) int { return depth*agents + 1 }),
		)},
		{"The search goes one round too deep.", right.with(
			looks(func(depth, agents int) int { return (depth + 1) * agents }),
		)},
		{"The search does not stop at the depth limit, but goes on until the game ends.", right.with(
			looks(func(int, int) int { return math.MaxInt }),
		)},
	}
}

func turnFaults(right gameModel) []gameFault {
	return []gameFault{
		{"Only one ghost is played: Pacman moves again after the first ghost, however many there are.", right.with(
			func(m *gameModel) {
				m.mover = func(_ *treeGame, ply int) int { return ply % 2 }
				m.limit = func(g *treeGame) int { return 2 * g.depth }
			},
		)},
		{"Only one ghost is played: ghost 1 is moved on every ghost's turn.", right.with(
			func(m *gameModel) { m.mover = func(g *treeGame, ply int) int { return min(ply%g.agents, 1) } },
		)},
	}
}

func valueFaults(right gameModel) []gameFault {
	return []gameFault{
		{"The ghosts' nodes take the maximum, as if the ghosts were helping Pacman.", right.with(func(m *gameModel) {
			m.chance = nil
			m.choosesWorst = ghostSide
		})},
		{"Below the root, Pacman's nodes take the minimum and not the maximum.",
			right.with(func(m *gameModel) { m.choosesWorst = pacmanSide })},
		{"A node's best value starts at 0, so 0 is returned when every successor is worse than that.",
			right.onAnySide(func(m *gameModel, side sides) { m.startsAtZero = side })},
		{"A game that is won before the depth limit is not evaluated.",
			right.with(func(m *gameModel) { m.missesWins = true })},
		{"A game that is lost before the depth limit is not evaluated.",
			right.with(func(m *gameModel) { m.missesLosses = true })},
		{"A game that ends before the depth limit is not evaluated.", right.with(func(m *gameModel) {
			m.missesWins = true
			m.missesLosses = true
		})},
	}
}

func cutFaults(right gameModel) []gameFault {
	swapped := func(_ *treeGame, _ int, w window, _ float64) window { return window{w.beta, w.alpha} }
	return []gameFault{
		{"A cut is made when a value equals the bound, α or β. CS188 allows no cut on equality. In the test for a cut, write > and <, not >= and <=.",
			right.onAnySide(func(m *gameModel, side sides) { m.cutsOnEquality = side })},
		{"A cut is made on the wrong side: a node stops while its value is still inside the bound.",
			right.onAnySide(func(m *gameModel, side sides) { m.cutsBackwards = side })},
		{"A cut is made on the wrong side: α and β have changed places, so a node uses the other player's bound.", slices.Concat(
			right.onAnySide(func(m *gameModel, side sides) { m.cutsOnOwnBound = side }),
			right.onAnySide(func(m *gameModel, side sides) { m.narrowsWrongBound = side }),
			right.onAnySide(func(m *gameModel, side sides) {
				m.cutsOnOwnBound = side
				m.cutsBackwards = side
			}),
			right.with(func(m *gameModel) { m.passes = swapped }),
		)},
		{"All the successors of a node are generated before the first is searched, so a cut comes too late to save them.",
			right.onAnySide(func(m *gameModel, side sides) { m.generatesAllFirst = side })},
		{"After a cut, a node returns the bound and not the value that it found.",
			right.onAnySide(func(m *gameModel, side sides) { m.returnsBound = side })},
	}
}

func boundFaults(right gameModel) []gameFault {
	open := openWindow()
	passing := func(passes func(g *treeGame, ply int, w window, best float64) window) []gameModel {
		return right.with(func(m *gameModel) { m.passes = passes })
	}
	forgets := func(isForgetful func(g *treeGame, ply int) bool) []gameModel {
		return passing(func(g *treeGame, ply int, w window, _ float64) window {
			if isForgetful(g, ply) {
				return open
			}
			return w
		})
	}
	ownBoundOnly := func(g *treeGame, ply int, _ window, best float64) window {
		if ply%g.agents == pacman {
			return window{best, open.beta}
		}
		return window{open.alpha, best}
	}

	return []gameFault{
		{"A bound is not passed down: the best value so far at the root is not used when its next action is searched.",
			forgets(func(_ *treeGame, ply int) bool { return ply == 0 })},
		{"A bound is not passed down, or is not used: α never causes a cut at a ghost's node.",
			right.with(func(m *gameModel) { m.neverCuts = ghostSide })},
		{"A bound is not passed down, or is not used: β never causes a cut at Pacman's nodes.",
			right.with(func(m *gameModel) { m.neverCuts = pacmanSide })},
		{"A bound is not passed down from one ghost to the next.",
			forgets(func(g *treeGame, ply int) bool { return ply%g.agents != pacman && (ply+1)%g.agents != pacman })},
		{"A bound is not passed down from one round to the next.",
			forgets(func(g *treeGame, ply int) bool { return (ply+1)%g.agents == pacman })},
		{"A bound is not passed down: a node is given only its parent's best value, and no bound from higher up.",
			passing(ownBoundOnly)},
		{"All the nodes share one α and one β, so a bound from one branch causes cuts in another.",
			right.with(func(m *gameModel) { m.sharesWindow = true })},
	}
}

func chanceFaults(right gameModel) []gameFault {
	takes := func(value func(values []float64, count float64) float64) func(*gameModel) {
		return func(m *gameModel) {
			m.chance = func(_ *treeGame, _ int, values []float64) float64 {
				return value(values, float64(len(values)))
			}
		}
	}
	dividesBy := func(divisor func(g *treeGame, count int) int) func(*gameModel) {
		return func(m *gameModel) {
			m.chance = func(g *treeGame, _ int, values []float64) float64 {
				return sumOf(values) / float64(divisor(g, len(values)))
			}
		}
	}
	addsUp := func(add func(total, value, count float64) float64) func(*gameModel) {
		return takes(func(values []float64, count float64) (total float64) {
			for _, value := range values {
				total = add(total, value, count)
			}
			return total
		})
	}
	averagesOnly := func(isChance func(g *treeGame, ghost int) bool) func(*gameModel) {
		return func(m *gameModel) {
			m.chance = func(g *treeGame, ghost int, values []float64) float64 {
				if isChance(g, ghost) {
					return average(g, ghost, values)
				}
				return slices.Min(values)
			}
		}
	}

	return []gameFault{
		{"The chance nodes take the minimum, as in minimax, and not the average.", []gameModel{{}}},
		{"Only one ghost's nodes take the average, and those of the other ghosts take the minimum.", right.with(
			averagesOnly(func(_ *treeGame, ghost int) bool { return ghost == 1 }),
			averagesOnly(func(g *treeGame, ghost int) bool { return ghost == g.agents-1 }),
		)},
		{"The chance nodes add up the values of their successors, and do not divide the sum.", right.with(
			dividesBy(func(*treeGame, int) int { return 1 }),
		)},
		{"The chance nodes divide by a number that is not the number of their actions.", right.with(
			dividesBy(func(g *treeGame, _ int) int { return g.agents }),
			dividesBy(func(g *treeGame, _ int) int { return g.agents - 1 }),
			dividesBy(func(_ *treeGame, count int) int { return count + 1 }),
			dividesBy(func(*treeGame, int) int { return 2 }),
			dividesBy(func(*treeGame, int) int { return len(python.TreeActions()) }),
		)},
		{"The chance nodes round to a whole number when they divide.", right.with(
			takes(func(values []float64, count float64) float64 { return math.Floor(sumOf(values) / count) }),
			takes(func(values []float64, count float64) float64 { return math.Trunc(sumOf(values) / count) }),
			addsUp(func(total, value, count float64) float64 { return total + math.Floor(value/count) }),
		)},
		{"The chance nodes divide their whole sum again after each successor, so the first ones count for too little.", right.with(
			addsUp(func(total, value, count float64) float64 { return (total + value) / count }),
		)},
		{"The chance nodes keep only the value of their last successor.", right.with(
			addsUp(func(_, value, count float64) float64 { return value / count }),
			addsUp(func(_, value, _ float64) float64 { return value }),
		)},
	}
}
