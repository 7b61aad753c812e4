package arcadetab

import (
	"math"
	"slices"
	"time"

	"searchlab/ai/agent"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/view/mazeview"
)

// Length is the last move that every unfinished game has made, so that a race stays in step.
func (s *arcadeTab) Length() int {
	longest, slowest := 0, math.MaxInt
	for _, m := range s.matches {
		longest = max(longest, m.Moves())
		if !m.Done() {
			slowest = min(slowest, m.Moves())
		}
	}
	return min(longest, slowest)
}

// Complete reports whether every game has ended.
func (s *arcadeTab) Complete() bool {
	return !slices.ContainsFunc(s.matches, func(m *mazeview.Match) bool { return !m.Done() })
}

// timeToThink is how much of a frame the agents get. It is little while single moves can be
// seen, so that they glide smoothly, and more when the user is waiting for a result.
func (s *arcadeTab) timeToThink() time.Duration {
	const (
		smooth      = 2500 * time.Microsecond
		hurried     = 10 * time.Millisecond
		fastestSeen = 60 // moves a second
	)
	t := &s.transport
	rushing := t.Goal > t.At+1 || transport.Speeds()[t.Speed] > fastestSeen
	if rushing || s.tourSearch() != nil {
		return hurried
	}
	return smooth
}

// Extend gives the game that is furthest behind its turn to think.
// It reports whether it is worth asking again in this frame.
func (s *arcadeTab) Extend(pace transport.Pace) bool {
	defer s.catchUp()
	s.inspected = nil
	length := s.Length()
	behind := func(m *mazeview.Match) bool { return !m.Done() && m.Moves() == length }
	m := s.matches[slices.IndexFunc(s.matches, behind)]

	switch {
	case s.userIsAgent():
		return s.extendPerson(m, pace)
	case s.userIsGhost():
		return s.extendAgainstGhost(m, pace)
	}
	return s.extendAgent(m, pace)
}

// extendPerson makes one move at a time: a demo's, or else the user's, once a key is pressed.
func (s *arcadeTab) extendPerson(m *mazeview.Match, pace transport.Pace) bool {
	turn := m.Moves()
	if turn < len(s.script.moves) {
		m.Steer(s.script.moves[turn])
		m.Mixed = true // A demo's game earns no best score.
	} else if pace == transport.Rushing || s.Shell.UI().Now < s.player.resume {
		return false
	}
	return m.Step(1) && m.Moves() > turn
}

// extendAgainstGhost will not rush past what is recorded, since the user has to be there for each move.
func (s *arcadeTab) extendAgainstGhost(m *mazeview.Match, pace transport.Pace) bool {
	turn := m.Moves()
	if pace == transport.Rushing && turn >= len(s.script.moves) {
		return false
	}
	m.Steer(s.script.wish(turn))
	m.Step(1)
	return true
}

// extendAgent lets an agent think. The search for a tour goes a node at a time, so that it can be watched.
func (s *arcadeTab) extendAgent(m *mazeview.Match, pace transport.Pace) bool {
	const cellsPerCall = 4096 // A thought costs more on a larger board.
	searching := s.tourSearch() != nil
	aboutToSearch := m.Agent.PlansWholeTour && m.Thought == nil

	switch {
	case searching && pace == transport.Playing:
		if s.tooFastToWatch() {
			return false
		}
		m.Step(1)
	case searching && pace == transport.Stepping:
		m.Step(1)
		return m.Status != agent.Thinking
	case aboutToSearch && pace == transport.Stepping:
		m.Step(1)
		return s.tourSearch() == nil
	default:
		m.Step(max(cellsPerCall/len(s.Maze.Terrain), 1))
	}
	return true
}

// tooFastToWatch paces the search for a tour: slow enough at first to be watched, and then ever faster.
func (s *arcadeTab) tooFastToWatch() bool {
	const doublingsPerSecond = 5
	seconds := s.thinkingFor.Seconds()
	nodesPerSecond := 2 * transport.Speeds()[s.transport.Speed]
	allowed := nodesPerSecond*seconds + math.Exp2(doublingsPerSecond*seconds)
	return float64(s.tourSearch().Counts.Explored) > allowed
}
