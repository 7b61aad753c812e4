package multiagentscheck

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/words"
)

// A play is what the student's agent did in one game.
type play struct {
	python.TreeRun
	trace
	game *treeGame
}

func newPlay(g *treeGame, run python.TreeRun) play {
	p := play{TreeRun: run, trace: newTrace(), game: g}
	for _, call := range run.Calls {
		switch call.Kind {
		case python.Generated:
			p.generated[stateOf(call)] = agentOf(call)
		case python.Evaluated:
			p.evaluated[stateOf(call)] = true
		}
	}
	return p
}

func agentOf(call python.TreeCall) int {
	if call.Agent == nil {
		return anyAgent
	}
	return *call.Agent
}

// A mistakeKind is one way to go wrong in a game. The most serious is the first.
type mistakeKind int

const (
	neverReturns mistakeKind = iota
	returnsNoAction
	returnsWorseAction
	movesOutOfTurn
	looksTooDeep
	missesACut
	refusedByCS188
)

// A mistake is something that is wrong with a play.
type mistake struct {
	homework.Check
	kind mistakeKind
	play play
	call int    // the index of the first call that cannot be right; the return comes after the last
	seen string // what happened there

	advice string // for what only CS188 refuses: what differs in any game, and how to mend it
}

// isLike reports whether two mistakes seem to have one cause.
func (m mistake) isLike(other mistake) bool {
	if m.kind == neverReturns && other.kind == neverReturns {
		return homework.StopAlike(m.play.Failure, other.play.Failure)
	}
	return m.kind == other.kind
}

// mistakes lists all that is wrong with a play, the most serious first, and what only CS188 refuses.
func (p play) mistakes(right gameModel) (mistakes []mistake) {
	if p.Failure != nil {
		seen := "Your code stops here. " + p.Failure.Text + "."
		return []mistake{{
			Check: homework.Stopped(p.Failure),
			kind:  neverReturns,
			play:  p,
			call:  len(p.Calls),
			seen:  seen,
		}}
	}

	ours := right.run(p.game)
	for _, look := range []func(*gameRun) *mistake{p.badAction, p.outOfTurn, p.tooDeep, p.missedCut, p.refusal} {
		if found := look(ours); found != nil {
			found.play = p
			mistakes = append(mistakes, *found)
		}
	}
	return mistakes
}

// mistakeAt is a mistake that one call shows. does is a phrase that follows "It" or "Your code".
func mistakeAt(call int, kind mistakeKind, brief, does string) *mistake {
	check := homework.WrongBecause(brief, "It "+does+".")
	return &mistake{Check: check, kind: kind, call: call, seen: "Your code " + does + "."}
}

// firstCall returns the index of the first call of some kind on a state that passes a test, or -1.
func (p play) firstCall(kind python.TreeCallKind, test func(treeState) bool) int {
	return slices.IndexFunc(p.Calls, func(c python.TreeCall) bool { return c.Kind == kind && test(stateOf(c)) })
}

func (p play) badAction(ours *gameRun) *mistake {
	exact := gameModel{chance: ours.chance}.run(p.game)
	best := exact.bestActions()
	if slices.Contains(best, p.Action) {
		return nil
	}

	moves := p.game.successors(treeState{})
	actions := python.TreeActions()[:len(moves)]
	if !slices.Contains(actions, p.Action) {
		does := fmt.Sprintf("returns %s, and it should return the action '%s'", p.Returned, strings.Join(best, "' or '"))
		return mistakeAt(len(p.Calls), returnsNoAction, "it returns no action", does)
	}

	describe := func(action string) string {
		to := moves[slices.Index(actions, action)]
		return fmt.Sprintf("%s leads to %s, which is worth %s", action, p.game.name(to), words.Number(exact.values[to]))
	}
	reason := fmt.Sprintf("Your agent returns %s. %s, but %s.", p.Action, describe(p.Action), describe(best[0]))
	found := &mistake{Check: homework.WrongBecause("a worse action", reason), kind: returnsWorseAction}

	found.call, found.seen = p.whereItStrays(ours, exact)
	if early := p.firstCall(python.Evaluated, p.isLeftUnsearched); early >= 0 && early != found.call {
		found.Reason += " It " + p.stopsEarly(early) + "."
	}
	return found
}

// whereItStrays finds the first call that leads to a worse action, and says what happens there.
func (p play) whereItStrays(ours, exact *gameRun) (call int, seen string) {
	call = len(p.Calls)
	seen = fmt.Sprintf("Your code returns %s, although the scores that it has seen show that %s is better.",
		p.Action, exact.bestActions()[0])
	noteIfEarlier := func(at int, does string) {
		if at <= call {
			call, seen = at, "Your code "+does+"."
		}
	}

	for at, c := range p.Calls {
		s := stateOf(c)
		isBound := ours.prunes && !p.evaluatedAllBelow(s)
		if c.Kind == python.WorkedOut && s.past == 0 && !isBound && !isSameValue(c.Number(), exact.values[s]) {
			noteIfEarlier(at, fmt.Sprintf("works out %s for %s, but %s is worth %s",
				words.Number(c.Number()), p.game.name(s), p.game.name(s), words.Number(exact.values[s])))
		}
	}

	leanest := ours.gameModel
	leanest.cutsOnEquality = bothSides
	needed := leanest.run(p.game)
	for node := range p.game.nodes {
		s := treeState{node: node}
		if p.skips(s) && needed.reaches(s) {
			noteIfEarlier(p.leaving(p.game.parent(s)), p.leavesOut(s)+", which could change the answer")
		}
		if p.reaches(s) && needed.evaluated[s] && !p.evaluated[s] {
			noteIfEarlier(p.leaving(s), "leaves "+p.game.name(s)+" without evaluating it, although the search ends there")
		}
	}

	if early := p.firstCall(python.Evaluated, p.isLeftUnsearched); early >= 0 {
		noteIfEarlier(early, p.stopsEarly(early))
	}
	if turn := p.outOfTurn(ours); turn != nil && turn.call <= call {
		return turn.call, turn.seen
	}
	return call, seen
}

func (p play) evaluatedAllBelow(top treeState) bool {
	for node := top.node; node <= p.game.lastBelow(top.node); node++ {
		if s := (treeState{node: node}); p.game.isLeaf(s) && !p.evaluated[s] {
			return false
		}
	}
	return true
}

// isLeftUnsearched reports whether a state is above the leaves, and none of its successors was generated.
func (p play) isLeftUnsearched(s treeState) bool {
	return !p.game.isLeaf(s) && !slices.ContainsFunc(p.game.successors(s), p.reaches)
}

func (p play) stopsEarly(call int) string {
	s := stateOf(p.Calls[call])
	return fmt.Sprintf("stops at %s and evaluates it as %s, but %s has still to move in round %d",
		p.game.name(s), words.Number(p.game.score(s)), agentName(p.game.mover(s)), p.game.ply(s)/p.game.agents+1)
}

// skips reports whether the play came to a state's parent, and not to the state.
func (p play) skips(s treeState) bool { return !p.reaches(s) && p.reaches(p.game.parent(s)) }

func (p play) leavesOut(s treeState) string {
	return fmt.Sprintf("leaves %s without generating %s", p.game.name(p.game.parent(s)), p.game.name(s))
}

// leaving returns the index of the call at which the code is done with a state and all that is below it.
func (p play) leaving(s treeState) int {
	for at, call := range slices.Backward(p.Calls) {
		if call.Kind == python.WorkedOut && stateOf(call) == s {
			return at
		}
		if s.node <= call.State && call.State <= p.game.lastBelow(s.node) {
			return at + 1
		}
	}
	return len(p.Calls)
}

// outOfTurn looks for a move of the wrong agent, or for one that was chosen from the wrong agent's actions.
// To ask for another agent's actions is no fault in itself, since code does so to learn if the game is over.
func (p play) outOfTurn(*gameRun) *mistake {
	const brief = "it moves the wrong agent"
	askedRightly := map[treeState]bool{}
	askedWrongly := map[treeState]int{} // the index of the call

	for at, call := range p.Calls {
		s, agent := stateOf(call), agentOf(call)
		isInTurn := func(s treeState) bool { return agent == anyAgent || agent == p.game.mover(s) }
		switch {
		case call.Kind == python.AskedForActions && isInTurn(s):
			askedRightly[s] = true
		case call.Kind == python.AskedForActions:
			askedWrongly[s] = at
		case call.Kind == python.Generated && s.past == 0:
			from := p.game.parent(s)
			but := fmt.Sprintf(" at %s, but it is the turn of %s", p.game.name(from), agentName(p.game.mover(from)))
			if !isInTurn(from) {
				return mistakeAt(at, movesOutOfTurn, brief, "moves "+agentName(agent)+but)
			}
			if asked, found := askedWrongly[from]; found && !askedRightly[from] {
				return mistakeAt(asked, movesOutOfTurn, brief, "takes the actions of "+agentName(agentOf(p.Calls[asked]))+but)
			}
		}
	}
	return nil
}

func agentName(agent int) string {
	if agent == pacman {
		return "Pacman"
	}
	return fmt.Sprint("ghost ", agent)
}

func (p play) tooDeep(*gameRun) *mistake {
	at := p.firstCall(python.Generated, func(s treeState) bool { return s.past > 0 })
	if at < 0 {
		return nil
	}
	does := fmt.Sprintf("generates a successor of %s, although the last round has ended there", p.game.name(stateOf(p.Calls[at])))
	return mistakeAt(at, looksTooDeep, "it looks too deep", does)
}

func (p play) missedCut(ours *gameRun) *mistake {
	at := p.firstCall(python.Generated, func(s treeState) bool { return s.past == 0 && !ours.reaches(s) })
	if at < 0 {
		return nil
	}

	extra := stateOf(p.Calls[at])
	cutAt := p.game.parent(extra)
	for !ours.reaches(cutAt) {
		cutAt = p.game.parent(cutAt)
	}
	bound, rival := "at most", "Pacman"
	if p.game.mover(cutAt) == pacman {
		bound, rival = "at least", "a ghost"
	}

	does := fmt.Sprintf("generates %s, which a cut avoids: %s is worth %s %s, and %s already has a better choice higher in the tree",
		p.game.name(extra), p.game.name(cutAt), bound, words.Number(ours.values[cutAt]), rival)
	found := mistakeAt(at, missesACut, "it misses a cut", does)
	found.Verdict = homework.Wasteful
	return found
}

// refusal looks for what else CS188's autograder refuses. It expects just the states of its own search,
// and it has scores only for the leaves.
func (p play) refusal(ours *gameRun) *mistake {
	const brief = "not as CS188 asks"
	for node := range p.game.nodes {
		if s := (treeState{node: node}); p.skips(s) && ours.reaches(s) {
			does := p.leavesOut(s) + ", and CS188's autograder expects that state to be generated"
			found := mistakeAt(p.leaving(p.game.parent(s)), refusedByCS188, brief, does)
			found.advice = "It skips some states that the course's search generates. Try every action, in the listed order."
			if ours.prunes {
				found.advice += " Stop early only when a value is above β or below α, and not when it is equal."
			}
			return found
		}
	}

	if at := p.firstCall(python.Evaluated, func(s treeState) bool { return !p.game.isLeaf(s) }); at >= 0 {
		does := "evaluates " + p.game.name(stateOf(p.Calls[at])) + ", and CS188's autograder allows that only where the search ends"
		found := mistakeAt(at, refusedByCS188, brief, does)
		found.advice = "It asks for the score of a state where the search goes on. Ask for a score only at a win, a loss or the depth limit."
		return found
	}
	return nil
}
