package multiagentscheck

import (
	"cmp"
	"slices"

	"searchlab/game/gametree"
	"searchlab/game/homework"
	"searchlab/game/python"
)

const (
	gamesInABatch = 30 // while shrinking
	gamesToRepeat = 60 // too many for the same actions to come by chance

	keptDefaultDiagnosis = "A default argument keeps its value between calls, so one call starts with what another left in it."
)

// A recurrence says when a fault shows again in a new Python.
type recurrence int

const (
	byItself recurrence = iota
	afterOtherGames
	notAgain // or only by chance, as when the code chooses at random
)

// report gives the most serious fault with its smallest tree, and the reasons for the others.
func (e *agentExam) report(s gameSurvey) homework.Check {
	faults := distinctMistakes(s.mistakes)
	first, shows := e.smallest(faults[0], s)

	c := first.Check
	game := first.play.game
	tree := game.written(treeState{}, e.ghosts)
	c.Reason += " This game has " + game.setting() + "."
	c.Counterexample = tree.String()
	c.States = len(game.nodes)
	c.Walkthrough = first.walkthrough()
	c.Exhibit = GameTree{Root: tree, Algorithm: e.name, theirs: first.play, ours: e.right.run(game)}

	lastFailure := s.plays[len(s.plays)-1].Failure
	isComplete := s.obstacle == nil && lastFailure == nil
	if isComplete {
		c.Diagnosis = diagnose(e.right, s.plays)
	}
	if c.Diagnosis == "" && !homework.IsSlowToFail(lastFailure) && e.isRightWithFreshDefaults() {
		c.Diagnosis = keptDefaultDiagnosis
	}

	switch {
	case shows == notAgain:
		c.Reason = "It does not always do the same in the same game, so you may not see this fault each time. " + c.Reason
		return c
	case shows == afterOtherGames: // its other faults, too, may be only what it kept
		c.Brief = "it remembers its last call"
		c.Reason = "It keeps something from one call to the next, so this fault shows only after other games. " + c.Reason
		return c
	case isComplete && e.behavesLikeMinimax(s.plays):
		c.Verdict = homework.Wrong
		c.BehavesLike = "minimax"
		c.Brief = "it behaves like minimax"
		c.Reason = "It behaves like minimax. " + c.Reason
	case c.Verdict == homework.Wasteful:
		c.Reason = "Its actions are right. " + c.Reason
	}

	if c.Diagnosis == "" { // or else one fault explains them all
		for _, fault := range faults[1:] {
			further, _ := e.smallest(fault[:1], s)
			g := further.play.game
			place := " That game is " + g.written(treeState{}, e.ghosts).String() + ", with " + g.setting() + "."
			c.Also = append(c.Also, further.Reason+place)
		}
	}
	return c
}

// behavesLikeMinimax reports whether a search that should differ from minimax never does.
func (e *agentExam) behavesLikeMinimax(plays []play) bool {
	differs := func(p play) bool {
		plain := gameModel{}.run(p.game)
		cuts := len(p.generated) != len(plain.generated) || !p.evaluatedAllBelow(treeState{})
		return !slices.Contains(plain.bestActions(), p.Action) || (e.right.prunes && cuts)
	}
	shouldDiffer := e.right.prunes || e.ghosts == gametree.Chance
	return shouldDiffer && !slices.ContainsFunc(plays, differs)
}

// isRightWithFreshDefaults reports whether the code passes every trial
// once its default arguments keep nothing.
func (e *agentExam) isRightWithFreshDefaults() bool {
	games := slices.Concat(treeGames()...)
	return slices.ContainsFunc([]python.Renewal{python.RenewEachGame, python.RenewEachCall},
		func(renewal python.Renewal) bool {
			e.Session.Close()
			plays := e.play(e.pose(games), games, homework.CallSeconds, renewal)
			return !slices.ContainsFunc(plays, func(p play) bool { return len(e.mistakes(p)) > 0 })
		})
}

// distinctMistakes gathers the mistakes of each fault.
// The most serious fault is first, as is its smallest game.
// A search that goes wrong also cuts in the wrong places, so that is not a further fault.
func distinctMistakes(mistakes []mistake) (faults [][]mistake) {
	mistakes = slices.Clone(mistakes)
	slices.SortStableFunc(mistakes, func(a, b mistake) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), comparePlainness(a.play.game, b.play.game))
	})

	for _, found := range mistakes {
		i := slices.IndexFunc(faults, func(fault []mistake) bool { return fault[0].isLike(found) })
		if i >= 0 {
			faults[i] = append(faults[i], found)
		} else if faults == nil || found.kind < missesACut {
			faults = append(faults, []mistake{found})
		}
	}
	return faults
}

// smallest shrinks a few mistakes of one fault, and returns the smallest with all its calls in full.
func (e *agentExam) smallest(fault []mistake, s gameSurvey) (best mistake, shows recurrence) {
	stopAt := e.Session.Spent() + homework.ShrinkingSeconds
	best = fault[0]
	for _, found := range fault[:min(len(fault), homework.ShrunkForEachFault)] {
		if shrunk := e.shrink(found, stopAt); comparePlainness(shrunk.play.game, best.play.game) < 0 {
			best = shrunk
		}
	}

	for _, candidate := range []mistake{best, fault[0]} {
		if again, shown := e.replay(candidate, nil); shown {
			return again, byItself
		}
	}

	var earlier []*treeGame
	for _, p := range s.plays {
		if p.game == fault[0].play.game {
			break
		}
		earlier = append(earlier, p.game)
	}
	if again, shown := e.replay(fault[0], earlier); shown && e.isRepeatable() {
		return again, afterOtherGames
	}
	return fault[0], notAgain
}

// isRepeatable reports whether the code chooses the same actions in two new Pythons.
func (e *agentExam) isRepeatable() bool {
	games := slices.Concat(treeGames()...)[:gamesToRepeat]
	playAfresh := func() []play {
		e.Session.Close()
		return e.play(e.pose(games), games, homework.CallSeconds, python.NeverRenew)
	}
	return slices.EqualFunc(playAfresh(), playAfresh(), func(a, b play) bool { return a.Action == b.Action })
}

// replay looks for a mistake again, in full and in a new Python, which first plays some earlier games.
func (e *agentExam) replay(known mistake, earlier []*treeGame) (mistake, bool) {
	games := append(earlier, known.play.game)
	posed := e.pose(games)
	posed[len(posed)-1].InFull = true

	e.Session.Close()
	plays := e.play(posed, games, secondsFor(known.play.game), python.NeverRenew)
	return e.findLike(known, plays[len(plays)-1:])
}

// shrink makes a game simpler for as long as it shows the same fault, or until some processor time is spent.
func (e *agentExam) shrink(found mistake, stopAt float64) mistake {
	seconds := homework.SecondsToRepeat(found.play.Failure)
	waiting := found.play.game.simpler(e.right)
	for len(waiting) > 0 && e.Session.Spent() < stopAt && e.Ctx.Err() == nil {
		games := waiting[:min(len(waiting), gamesInABatch)]
		plays := e.play(e.pose(games), games, seconds, python.NeverRenew)
		waiting = waiting[len(plays):]

		if again, shown := e.findLike(found, plays); shown {
			found = again
			waiting = found.play.game.simpler(e.right)
		}
	}
	return found
}

// findLike returns the first mistake in some plays that is like a known one.
func (e *agentExam) findLike(known mistake, plays []play) (mistake, bool) {
	for _, p := range plays {
		mistakes := e.mistakes(p)
		if i := slices.IndexFunc(mistakes, known.isLike); i >= 0 {
			return mistakes[i], true
		}
	}
	return mistake{}, false
}
