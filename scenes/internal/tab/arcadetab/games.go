package arcadetab

import (
	"slices"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/scenes/internal/view/mazeview"
)

const mostRacers = 4

// newMatches begins a game for the Spec's agent, or for each in its race.
func (s *arcadeTab) newMatches(board *grid.Maze, spec config.Spec) ([]*mazeview.Match, error) {
	if board.Start == grid.Nowhere {
		return nil, nil
	}

	racing := len(spec.Race) > 0
	players := []string{spec.Agent}
	if racing {
		players = spec.Race[:min(len(spec.Race), mostRacers)]
	}

	var matches []*mazeview.Match
	for _, name := range players {
		spec.Agent = name
		if racing || !s.agentOf(spec).PlaysYourGhost {
			spec.You = ""
		}
		game, err := s.Shell.Lab().Play(board, spec)
		if err != nil {
			return nil, err
		}
		matches = append(matches, &mazeview.Match{Play: game})
	}

	if racing {
		for _, m := range matches {
			m.Race = matches
		}
	}
	return matches, nil
}

// begin puts new games on show in place of the old, and plays them from the start.
func (s *arcadeTab) begin(matches []*mazeview.Match) {
	s.Close()
	s.matches = matches
	s.beganOn = s.Lineage
	s.script = newScript(s.Maze, s.spec)
	s.thinkingFor = 0
	s.inspected = nil

	s.transport.Seek(0)
	s.transport.Playing = true
}

// Close stops any program that is playing.
func (s *arcadeTab) Close() {
	for _, m := range s.matches {
		m.Close()
	}
}

func (s *arcadeTab) restart() {
	matches, err := s.newMatches(s.Maze, s.spec)
	s.Shell.Report(err)
	s.begin(matches)
}

func (s *arcadeTab) nextSeed() {
	s.spec.Seed++
	s.restart()
}

// edited carries the games over to a changed board, or restarts them if it cannot.
func (s *arcadeTab) edited() {
	s.results = map[string]*mazeview.Match{}
	s.inspected = nil

	t := &s.transport
	if !s.carryOver() {
		wasPlaying := t.Playing || t.AtEnd()
		s.restart()
		t.Playing = wasPlaying
	}
	t.At = min(t.At, t.Length())
	t.Goal = t.At
}

// carryOver moves the games to the edited board at the move on show, and reports whether it could.
func (s *arcadeTab) carryOver() bool {
	sameBoard := s.beganOn == s.Lineage
	if len(s.matches) == 0 || s.Maze.Start == grid.Nowhere || !sameBoard {
		return false
	}
	cleared := s.transport.AtEnd() && s.matches[0].Outcome() == play.Won
	if cleared && len(s.Refilled) == 0 {
		return false
	}

	// An edit drops every later change, and the script must still say which agent and search now play.
	isLaterSwitch := func(c change) bool { return c.board == nil && c.turn > s.transport.At }
	if slices.ContainsFunc(s.script.changes, isLaterSwitch) {
		s.commit(change{turn: s.transport.At, spec: s.spec})
	}
	return s.commit(change{turn: s.transport.At, board: s.Maze, refilled: s.Refilled, spec: s.spec})
}

// replan goes on from the move on show under the present settings, or restarts if it cannot.
func (s *arcadeTab) replan() {
	t := &s.transport
	m := s.onlyMatch()
	if m == nil || m.Turns[t.At].Ended() {
		s.restart()
		return
	}
	beforeAnEdit := m.Turns[t.At].Board != s.Maze
	if beforeAnEdit && !s.commit(change{turn: t.At, board: s.Maze, spec: s.spec}) {
		s.restart()
		return
	}

	if s.results[s.spec.Agent] == m {
		delete(s.results, s.spec.Agent) // Its game is about to be rewritten.
	}
	if !s.commit(change{turn: t.At, spec: s.spec}) {
		s.restart()
	}

	s.thinkingFor = 0
	s.inspected = nil
	t.Playing = true
	t.Goal = t.At
}

// onlyMatch returns the game on show, or nil if there are several or none.
func (s *arcadeTab) onlyMatch() *mazeview.Match {
	if len(s.matches) != 1 {
		return nil
	}
	return s.matches[0]
}

// turnOf returns the turn of a game that is on show.
func (s *arcadeTab) turnOf(m *mazeview.Match) *play.Turn {
	return &m.Turns[min(s.transport.At, m.Moves())]
}
