package arcadetab

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"time"

	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// A personState is what the Arcade keeps for a person at the keys.
type personState struct {
	heard       int           // the last move whose sound was played
	resume      time.Duration // play waits until then after a catch
	board       *grid.Maze    // the one that fingerprint is of
	fingerprint uint64
	flourish    mazeview.Flourish
}

func (s *arcadeTab) person() bool { return len(s.matches) == 1 && s.matches[0].Agent.Name == play.You }

// steer reads a person's keys, plays the sounds and keeps the best score.
func (s *arcadeTab) steer() {
	u, t, m := s.Shell.UI(), &s.transport, s.matches[0]
	for i := 0; i < len(u.In.Keys); i++ { // in the order that they were pressed
		key := u.In.Keys[i]
		d, ok := map[string]grid.Dir{"Up": grid.North, "@w": grid.North, "Down": grid.South, "@s": grid.South,
			"Right": grid.East, "@d": grid.East, "Left": grid.West, "@a": grid.West}[key]
		if !ok || !u.Key(key) {
			continue
		}
		i--
		if t.At < m.Moves() && !m.Turns[t.At].Ended() { // playing on from a rewound move
			s.replan()
			m = s.matches[0]
		}
		s.script.stop(t.At)
		if s.haunting() {
			s.script.moves = append(s.script.moves, d)
		}
		m.Steer(d)
		t.Playing = true
	}

	if now := s.turnOf(m); t.At == s.player.heard+1 {
		before := &m.Turns[t.At-1]
		switch {
		case now.Won():
			s.Shell.Sound(host.WinSound)
		case now.Caught:
			s.player.resume = u.Now + 1200*time.Millisecond
			s.Shell.Sound(host.CaughtSound)
		case now.Score-before.Score > 100:
			s.Shell.Sound(host.GhostSound)
		case now.Capsules.Len() < before.Capsules.Len():
			s.Shell.Sound(host.CapsuleSound)
		case now.Pellets.Len() < before.Pellets.Len():
			s.Shell.Sound(host.BiteSound + host.Sound(now.Pellets.Len()%2))
		}
	}
	s.player.heard = t.At
	best, played := s.Shell.Settings().BestScores[s.scoreKey()]
	if s.person() && m.Done() && !m.Mixed && m.Moves() > 0 && (!played || m.Last().Score > best) {
		s.Shell.Settings().BestScores[s.scoreKey()] = m.Last().Score
		s.Shell.Changed()
		if played {
			s.Shell.Say("A new best score: " + words.Count(m.Last().Score))
		}
	}
}

// scoreKey tells boards apart by what is on them, and by their ghosts.
func (s *arcadeTab) scoreKey() string {
	if s.player.board != s.Maze {
		sum := fnv.New64a()
		sum.Write([]byte(mazefile.Own(s.Maze)))
		s.player.board, s.player.fingerprint = s.Maze, sum.Sum64()
	}
	return fmt.Sprintf("%016x %d %s", s.player.fingerprint, len(s.matches[0].Turns[0].Ghosts), cmp.Or(s.spec.GhostKind, "random"))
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

func (s *arcadeTab) nextSeed() {
	s.spec.Seed++
	s.restart()
}
