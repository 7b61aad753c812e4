package cast

import (
	"slices"

	"searchlab/game/grid"
	"searchlab/game/play"
)

// quietTurns is the least time from one remark to the next, which keeps a game calm.
const quietTurns = 6

// A Remark is a line, and who speaks it.
type Remark struct {
	Who   Character
	At    grid.Cell // where the speaker stands
	Line  string
	Claim Claim
	Plan  Plan // what the line is about
}

// RemarkAt returns what a character says at a turn of a level's game, if any speaks.
// The speaker is a ghost that hunts, or else the agent, if that plans with a character's search.
// One speaks at the start, and then only when it has a new route or is fooled, and not too soon after
// the last. The answer does not depend on which turns were asked about before.
func RemarkAt(game *play.Play, turn int) (remark Remark, spoken bool) {
	if turn < 0 || turn > game.Moves() {
		return Remark{}, false
	}
	if isStranded(game, turn) { // This ends the game, so it is said however soon it comes.
		return newsOfAgent(game, turn).remark()
	}

	remarks := 0
	for t := 0; t <= turn; t++ {
		news := newsAt(game, t, remarks)
		if t == turn {
			return news.remark()
		}
		if news != nil {
			remarks++
			t += quietTurns - 1
		}
	}
	return Remark{}, false
}

// A news is a plan that is worth a line. It is nil when there is none.
type news struct {
	who  Character
	plan Plan
}

func (n *news) remark() (remark Remark, spoken bool) {
	if n == nil {
		return Remark{}, false
	}
	line := n.who.LineOn(n.plan)
	return Remark{Who: n.who, At: n.plan.From, Line: line.Text, Claim: line.Claim, Plan: n.plan}, true
}

// newsAt asks the ghosts in turn, from a different one after each remark, so that all get to speak.
func newsAt(game *play.Play, turn, remarks int) *news {
	if !isChase(game) {
		return newsOfAgent(game, turn)
	}

	ghosts := len(game.Turns[turn].Hunts)
	for i := range ghosts {
		if news := newsOfGhost(game, turn, (remarks+i)%ghosts); news != nil {
			return news
		}
	}
	return nil
}

func newsOfGhost(game *play.Play, turn, i int) *news {
	now := &game.Turns[turn]
	ghost := now.Ghosts[i]
	who, found := Of(play.GhostSearch(game.Spec, i))
	if !found || ghost.Scared > 0 {
		return nil
	}

	plan := Plan{Board: now.Board, From: ghost.At, Route: now.Hunts[i], Hunting: true}
	if !slices.Contains(now.GhostMoves(i), ghost.Facing.Opposite()) && ghost.Facing != grid.Stay {
		plan.Barred = []grid.Cell{now.Board.Step(ghost.At, ghost.Facing.Opposite())}
	}
	if turn == 0 {
		return &news{who, plan}
	}

	before := &game.Turns[turn-1]
	if i >= len(before.Hunts) {
		return nil
	}
	if isAnotherWay(before.Hunts[i], plan.Route) || isFooled(who, plan, before.Ghosts[i].At) {
		return &news{who, plan}
	}
	return nil
}

// isAnotherWay reports whether a route is no longer the rest of the last turn's.
// Its end moves whenever the player does, which is no news.
func isAnotherWay(last, route []grid.Cell) bool {
	if len(last) == 0 || len(route) == 0 {
		return len(last) != len(route)
	}

	const looseEnd = 2
	rest := last[1:]
	shared := max(min(len(rest), len(route))-looseEnd, 0)
	return !slices.Equal(rest[:shared], route[:shared])
}

// isFooled reports whether Dart has just run into a cup, by a step that looked nearer to its goal.
func isFooled(who Character, p Plan, cameFrom grid.Cell) bool {
	if who.Search != "greedy" || len(p.Route) == 0 || cameFrom == p.From {
		return false
	}
	return !p.looksNearer(cameFrom) && p.isInACup()
}

func newsOfAgent(game *play.Play, turn int) *news {
	who, found := Of(game.Algorithm.Name)
	if !found || game.Agent.Name != play.Replan {
		return nil
	}

	now := &game.Turns[turn]
	plan := Plan{Board: now.Board, From: now.Agent}
	if isStranded(game, turn) {
		return &news{who, plan}
	}
	if turn == game.Moves() {
		return nil
	}

	// A plan is recorded with its first move, so it is in the next turn.
	next := &game.Turns[turn+1]
	plan.Route = append([]grid.Cell{next.Agent}, next.Cells(next.Plan)...)
	isNew := next.Plans > now.Plans
	cameFrom := game.Turns[max(turn-1, 0)].Agent
	if isNew || isFooled(who, plan, cameFrom) {
		return &news{who, plan}
	}
	return nil
}

// isStranded reports whether the agent's game ends at a turn, with pellets left that it cannot reach.
func isStranded(game *play.Play, turn int) bool {
	last := game.Last()
	isEnd := turn == game.Moves() && game.Done() && !isChase(game)
	return isEnd && !last.Over() && len(last.Reachable()) == 0
}
