package arcadetab

import (
	"math"
	"slices"

	"searchlab/ai/agent"
	"searchlab/game/play"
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

func (s *arcadeTab) Complete() bool {
	return !slices.ContainsFunc(s.matches, func(m *mazeview.Match) bool { return !m.Done() })
}

// Extend gives the game that is furthest behind its turn to think.
func (s *arcadeTab) Extend(why transport.Pace) bool {
	defer s.catchUp()
	length := s.Length()
	m := s.matches[slices.IndexFunc(s.matches, func(m *mazeview.Match) bool { return !m.Done() && m.Moves() == length })]
	s.inspected = nil
	switch {
	case s.person() && length < len(s.script.moves):
		m.Steer(s.script.moves[length])
		m.Mixed = true // it is no new score
		return m.Step(1) && m.Moves() > length
	case s.haunting() && why == transport.Rushing && length >= len(s.script.moves): // the user has to be there for each move
		return false
	case s.haunting():
		m.Steer(s.script.wish(length))
		m.Step(1)
	case s.person(): // one move at a time, and none while it waits for a key
		return why != transport.Rushing && s.Shell.UI().Now >= s.player.resume && m.Step(1) && m.Moves() > length
	case s.tour() != nil && why == transport.Playing:
		if s.tooFastToWatch() {
			return false
		}
		m.Step(1)
	case s.tour() != nil && why == transport.Stepping: // a step is one node of the search, until that ends
		m.Step(1)
		return m.Status != agent.Thinking
	case why == transport.Stepping && m.Agent.Name == play.PlanOnce && m.Thought == nil: // the first step begins the search
		m.Step(1)
		return s.tour() == nil
	default:
		m.Step(max(4096/len(s.Maze.Terrain), 1)) // a thought costs more on a larger board
	}
	return true
}

// tooFastToWatch paces plan-once's search: slow enough at first to be watched, and then ever faster.
func (s *arcadeTab) tooFastToWatch() bool {
	seconds := s.thinkingFor.Seconds()
	return float64(s.tour().Counts.Explored) > 2*transport.Speeds()[s.transport.Speed]*seconds+math.Exp2(5*seconds)
}

// tour returns plan-once's search of (cell, pellets left) while it is at work, outside a race.
func (s *arcadeTab) tour() *play.Thought {
	if len(s.matches) != 1 || s.matches[0].Thought == nil || s.matches[0].Thought.Run == nil {
		return nil
	}
	return s.matches[0].Thought
}
