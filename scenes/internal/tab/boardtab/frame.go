package boardtab

import (
	"cmp"

	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
)

// Status names the search on show.
func (s *searchTab) Status() tab.Status {
	algorithm, _ := words.Lookup(match.Algorithms(), cmp.Or(s.Spec.Algo, "alphabeta")) // Open checked it
	return tab.Status{Title: algorithm.Describe().Title}
}

// Status names the game, and the computer's level.
func (s *scoresTab) Status() tab.Status {
	return tab.Status{Title: s.Game.Describe().Title + ": " + s.Level().Name}
}
