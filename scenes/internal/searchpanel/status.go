package searchpanel

import (
	"cmp"

	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
)

// Status names the search on show.
func (s *Searcher) Status() tab.Status { return s.StatusOf(s.Algorithm()) }

// StatusOf is Status for a tab that keeps the name of its search for itself.
func (s *Searcher) StatusOf(algorithm string) tab.Status {
	named, _ := words.Lookup(s.Shell.Lab().Algorithms, algorithm) // a search by hand has no entry
	status := tab.Status{
		Title:    cmp.Or(named.Describe().Title, "You"),
		LongCode: s.showsUsersSearch(),
	}

	if s.Racing() {
		status.Title = tab.RaceTitle
	}
	if s.Typing.Problem != "" {
		status.Fault = "what is in the box is not a heuristic"
	}
	return status
}
