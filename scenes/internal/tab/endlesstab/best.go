package endlesstab

import (
	"fmt"

	"searchlab/game/words"
	"searchlab/scenes/internal/gamekit"
)

// bestScoreName and gamekit.BestWave name the records among the best scores.
// Each only rises, so two windows cannot undo each other's.
const bestScoreName = "endless score"

// keepBest records the run so far, so that one which is never finished counts too.
func (s *screen) keepBest() {
	best := s.shell.Settings().BestScores
	if s.game.Score > best[bestScoreName] {
		best[bestScoreName] = s.game.Score
		s.newBest = true
	}
	if s.game.Wave > best[gamekit.BestWave] {
		best[gamekit.BestWave] = s.game.Wave
		s.newBest = true
	}
}

func (s *screen) bestLine() string {
	best := s.shell.Settings().BestScores
	points := words.Count(best[bestScoreName])
	return fmt.Sprintf("Your best is wave %d, and %s points.", best[gamekit.BestWave], points)
}

// Copy returns a line about the run, to send to a friend.
func (s *screen) Copy() string {
	return fmt.Sprintf("Searchlab Endless: wave %d, %s points.", s.game.Wave, words.Count(s.game.Score))
}
