package arcadetab

import (
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

const (
	fastestSteered  = 5 // No one can steer at a higher one of the transport's speeds.
	pauseAfterCatch = 1200 * time.Millisecond
	ghostGain       = 100 // A move that gains more points than this, and does not win, has eaten a ghost.
)

// A personState is what the Arcade keeps for a person at the keys.
type personState struct {
	heard       int           // the last move whose sound was played
	resume      time.Duration // play waits until then after a catch
	board       *grid.Maze    // the one that fingerprint is of
	fingerprint uint64
}

func (s *arcadeTab) userIsAgent() bool {
	m := s.onlyMatch()
	return m != nil && m.Agent.IsPerson
}

// steered reports whether the user is playing, as the agent or as a ghost.
func (s *arcadeTab) steered() bool { return s.userIsAgent() || s.userIsGhost() }

// wantsToTakeOver reports whether an arrow key was pressed while one agent was playing by itself.
// In a lesson the page chooses the agent, and in Present the arrows turn the steps.
func (s *arcadeTab) wantsToTakeOver() bool {
	u := s.Shell.UI()
	_, isTyping := u.Typing()
	arrowsAreTaken := isTyping || u.Covered() || s.inLesson || s.Shell.Presenting()
	if arrowsAreTaken || s.steered() || s.onlyMatch() == nil {
		return false
	}

	isArrow := func(key string) bool { return slices.Contains([]string{"Up", "Down", "Left", "Right"}, key) }
	return slices.ContainsFunc(u.In.Keys, isArrow)
}

// takeOver puts the user in the agent's place, at the move on show.
func (s *arcadeTab) takeOver() {
	s.spec = withAgent(s.spec, play.You)
	s.replan()
	s.player.heard = s.transport.At
	s.Shell.Say("You are steering now. To watch the agent again, turn off You play.")
}

// updateSteering reads a person's keys, plays the sounds and keeps the best score.
func (s *arcadeTab) updateSteering() {
	u := s.Shell.UI()
	for _, key := range slices.Clone(u.In.Keys) { // Taking a key removes it from the list.
		if d, ok := directionOf(key); ok && u.Key(key) {
			s.steer(d)
		}
	}

	t := &s.transport
	if t.At == s.player.heard+1 {
		s.announce(s.matches[0], t.At)
	}
	s.player.heard = t.At

	if s.userIsAgent() {
		s.keepBestScore(s.matches[0])
	}
	if t.Playing {
		t.Speed = min(t.Speed, fastestSteered)
	}
}

func directionOf(key string) (grid.Dir, bool) {
	switch key {
	case "Up", "@w":
		return grid.North, true
	case "Down", "@s":
		return grid.South, true
	case "Right", "@d":
		return grid.East, true
	case "Left", "@a":
		return grid.West, true
	}
	return grid.Stay, false
}

// steer obeys a key. In a game that has been rewound, it plays on from the move on show.
func (s *arcadeTab) steer(d grid.Dir) {
	t := &s.transport
	m := s.matches[0]
	isRewound := t.At < m.Moves() || s.script.hasChangesToCome()
	if isRewound && !m.Turns[t.At].Ended() {
		s.replan()
	}

	s.script.stop(t.At)
	if s.userIsGhost() {
		s.script.moves = append(s.script.moves, d)
	}
	s.matches[0].Steer(d)
	t.Playing = true
}

// announce plays the sound of the move that led to a turn, and pauses after a catch.
func (s *arcadeTab) announce(m *mazeview.Match, turn int) {
	now, before := s.turnOf(m), &m.Turns[turn-1]
	switch {
	case now.Won():
		s.Shell.Sound(host.WinSound)
	case now.Caught:
		s.player.resume = s.Shell.UI().Now + pauseAfterCatch
		s.Shell.Sound(host.CaughtSound)
	case now.Score-before.Score > ghostGain:
		s.Shell.Sound(host.GhostSound)
	case now.Capsules.Len() < before.Capsules.Len():
		s.Shell.Sound(host.CapsuleSound)
	case now.Pellets.Len() < before.Pellets.Len():
		s.Shell.Sound(host.BiteSound + host.Sound(now.Pellets.Len()%2)) // Two notes take turns.
	}
}

// keepBestScore counts only a game that was played to its end, with no edits or rewinds.
func (s *arcadeTab) keepBestScore(m *mazeview.Match) {
	if !m.Done() || m.Mixed || m.Moves() == 0 {
		return
	}
	scores := s.Shell.Settings().BestScores
	score := m.Last().Score
	best, played := scores[s.scoreKey()]
	if played && score <= best {
		return
	}

	scores[s.scoreKey()] = score
	s.Shell.Changed()
	if played {
		s.Shell.Say("A new best score: " + words.Count(score))
	}
}

// scoreKey tells boards apart by what is on them, and by their ghosts. It is saved in the settings.
func (s *arcadeTab) scoreKey() string {
	if s.player.board != s.Maze {
		sum := fnv.New64a()
		sum.Write([]byte(mazefile.Own(s.Maze)))
		s.player.board = s.Maze
		s.player.fingerprint = sum.Sum64()
	}
	ghosts := len(s.matches[0].Turns[0].Ghosts)
	return fmt.Sprintf("%016x %d %s", s.player.fingerprint, ghosts, ghostKind(s.spec))
}

func (s *arcadeTab) personPanel(c *ui.Column) {
	t := s.turnOf(s.matches[0])
	best, lives := "–", t.Lives+1
	if score, played := s.Shell.Settings().BestScores[s.scoreKey()]; played {
		best = words.Count(score)
	}
	if t.Caught {
		lives--
	}

	c.Section("Your game")
	c.Tiles(
		ui.Tile{Value: words.Count(t.Score), Caption: "score", Tip: scoring},
		ui.Tile{Value: words.Count(lives), Caption: "lives"},
		ui.Tile{Value: best, Caption: "best here", Tip: "For this board and these ghosts, with no edits or rewinds."})
}
