// Package multiagentscheck checks CS188's multiAgents.py: minimax, alpha-beta and expectimax.
//
// An agent plays a fixed list of game trees (trials.go), and each play is judged (judge.go).
// The tree of a fault is made as small as it can be (report.go and shrink.go).
// The fault gets a name if a faulty search of ours does just the same (diagnosis.go and model.go).
package multiagentscheck

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/game/gametree"
	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/transcript"
)

const (
	// With a limit of no more moves than this, a game is a tiny case. On a deeper one, right code that
	// works each value out two or three times may take long.
	mostMovesIfTiny = 6
	deepGameSeconds = 30
	evaluationNote  = "Searchlab gave the agent an evaluation function. The file's own evaluation functions are not judged."
	needsStopNote   = "It needs 'Stop' among Pacman's actions, as in a real game. The trees of CS188's own autograder have no 'Stop'."
)

// A gameSearch is one of the algorithms that the course asks for.
type gameSearch struct {
	name, class string
	right       gameModel
	ghosts      gametree.Kind // how their nodes are written
}

func gameSearches() []gameSearch {
	return []gameSearch{
		{"minimax", "MinimaxAgent", gameModel{}, gametree.Min},
		{"alphabeta", "AlphaBetaAgent", gameModel{prunes: true}, gametree.Min},
		{"expectimax", "ExpectimaxAgent", gameModel{chance: average}, gametree.Chance},
	}
}

// Kind is CS188's multiAgents.py.
func Kind() homework.Kind {
	kind := homework.Kind{
		File:      "multiAgents.py",
		Recognise: definesAGameSearch,
		Tasks:     multiAgentsTasks,
		Offers:    gameTreeOffers,
	}
	for _, search := range gameSearches() {
		kind.Checks = append(kind.Checks, search.name)
	}
	return kind
}

func definesAGameSearch(contents []python.Thing) bool {
	return slices.ContainsFunc(gameSearches(), func(search gameSearch) bool {
		class, found := homework.FindNamed(contents, search.class)
		return found && class.Own
	})
}

func multiAgentsTasks(contents []python.Thing) (tasks []homework.Task) {
	for _, search := range gameSearches() {
		task := homework.Task{Name: search.name, Function: search.class}
		if class, found := homework.FindNamed(contents, search.class); found {
			search.class = class.Name
			task.Function = class.Name
			task.Examine = func(e *homework.Exam) homework.Check {
				return (&agentExam{Exam: e, gameSearch: search}).examine()
			}
		}
		tasks = append(tasks, task)
	}
	return tasks
}

// An agentExam tests one agent.
type agentExam struct {
	*homework.Exam
	gameSearch
	withStop bool
}

// A gameSurvey is what came of playing the list of games.
type gameSurvey struct {
	plays    []play
	mistakes []mistake       // those that count
	refused  *mistake        // the first that CS188's autograder would refuse, though that does not count
	obstacle *homework.Check // why the list was not finished, unless a fault ended it
}

func (e *agentExam) examine() homework.Check {
	s := e.survey()
	if s.crashed() {
		s = e.tryWithStop(s)
	}

	var c homework.Check
	countsAsWrong := func(found mistake) bool { return found.Verdict == homework.Wrong }
	isWrong := slices.ContainsFunc(s.mistakes, countsAsWrong)
	switch {
	case len(s.plays) > 0 && s.plays[0].isUnwritten():
		return homework.NotWritten()
	case s.obstacle != nil && !isWrong:
		return *s.obstacle
	case len(s.mistakes) > 0:
		c = e.report(s)
	default:
		c = e.praise(s)
	}

	c.Tried = len(s.plays)
	if e.withStop && c.Faulty() {
		c.Notes = append(c.Notes, needsStopNote)
	}
	c.Notes = append(c.Notes, evaluationNote)
	return c
}

// isUnwritten reports whether a play is that of a starter's method.
func (p play) isUnwritten() bool {
	if p.Failure != nil {
		return p.Failure.Kind == transcript.Unwritten && len(p.generated) == 0
	}
	return p.Returned == "None" && len(p.Calls) == 0
}

func (s gameSurvey) crashed() bool {
	isCrash := func(p play) bool { return p.Failure != nil && p.Failure.Kind == transcript.Crash }
	return slices.ContainsFunc(s.plays, isCrash)
}

// tryWithStop plays again with Stop among Pacman's actions, since code that removes it may count on it.
// It returns the survey that got further.
func (e *agentExam) tryWithStop(without gameSurvey) gameSurvey {
	e.Session.Close()
	e.withStop = true
	if with := e.survey(); len(with.plays) > len(without.plays) {
		return with
	}
	e.withStop = false
	return without
}

// survey plays the games in order, until they end or a call does not return.
func (e *agentExam) survey() (s gameSurvey) {
	shapes := treeGames()
	all := len(shapes) * gamesOfEachShape
	for _, games := range shapes {
		e.Progress(float64(len(s.plays)) / float64(all))
		if e.OutOfTime() {
			s.obstacle = new(e.CutShort(len(s.plays), all-len(s.plays), "game"))
			return s
		}

		plays := e.play(e.pose(games), games, secondsFor(games[0]), python.NeverRenew)
		last := plays[len(plays)-1]
		if s.obstacle = e.obstacleIn(plays); s.obstacle != nil {
			s.obstacle.Tried = len(s.plays)
			s.obstacle.Untried = all - len(s.plays)
			return s
		}

		for _, p := range plays {
			s.plays = append(s.plays, p)
			s.mistakes = append(s.mistakes, e.mistakes(p)...)
			if s.refused == nil {
				s.refused = p.refusal(e.right.run(p.game))
			}
		}
		if last.Failure != nil {
			break
		}
	}
	return s
}

func secondsFor(g *treeGame) float64 {
	if g.limit() > mostMovesIfTiny {
		return deepGameSeconds
	}
	return homework.CallSeconds
}

// obstacleIn returns an Untested check if the latest plays may have gone wrong through no fault of the code.
func (e *agentExam) obstacleIn(plays []play) *homework.Check {
	last := plays[len(plays)-1]
	hasMistakes := func(p play) bool { return len(e.mistakes(p)) > 0 }
	if excuse, excused := e.Excuse(last.Failure); excused && slices.ContainsFunc(plays, hasMistakes) {
		return &excuse
	}

	ranOutOfTime := last.Failure != nil && last.Failure.Kind == transcript.Endless
	if ranOutOfTime && last.game.limit() > mostMovesIfTiny {
		reason := "It could not be tested with " + last.game.setting() + ". " + last.Failure.Text + "."
		return new(homework.UntestedBecause("too slow to finish", reason))
	}
	return nil
}

// pose writes some games as Python is to get them.
func (e *agentExam) pose(games []*treeGame) (posed []python.TreeGame) {
	for _, g := range games {
		game := python.TreeGame{Nodes: g.nodes, Agents: g.agents, Depth: g.depth, WithStop: e.withStop}
		posed = append(posed, game)
	}
	return posed
}

// play sends some games to Python together. It returns a play for each, up to the first that did not return.
func (e *agentExam) play(posed []python.TreeGame, games []*treeGame, seconds float64,
	renewal python.Renewal) (plays []play) {
	for i, run := range e.Session.PlayTrees(e.Ctx, e.class, posed, seconds, renewal) {
		plays = append(plays, newPlay(games[i], run))
	}
	return plays
}

// mistakes lists what is wrong with a play, as far as it counts under the course's rules.
func (e *agentExam) mistakes(p play) (counted []mistake) {
	for _, found := range p.mistakes(e.right) {
		if found.kind == missesACut && e.AsCS188() {
			found.Verdict = homework.Wrong
			found.Reason += " CS188's autograder refuses that."
		}
		if found.kind != refusedByCS188 || e.AsCS188() {
			counted = append(counted, found)
		}
	}
	return counted
}

// praise is the check of an agent that has passed every trial.
func (e *agentExam) praise(s gameSurvey) homework.Check {
	var refusals []string
	if s.refused != nil {
		refusals = append(refusals, cmp.Or(diagnose(e.right, s.plays), s.refused.advice))
	}
	if e.withStop {
		refusals = append(refusals, needsStopNote)
	}

	c := homework.RightOn(len(s.plays), "game tree")
	if refusals == nil {
		return c
	}
	return c.WithRefusal(strings.Join(refusals, " "))
}
