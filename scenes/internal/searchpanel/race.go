package searchpanel

import (
	"slices"

	"searchlab/game/words"
	"searchlab/scenes/internal/ui"
)

// How many searches a race may have.
const (
	fewestRacers = 2
	mostRacers   = 4
)

// Racing reports whether several searches are shown side by side.
func (s *Searcher) Racing() bool { return len(s.Spec.Race) > 0 }

// Contestants returns the names of the searches to run: those of the race, or the one that is chosen.
func (s *Searcher) Contestants() []string {
	if s.Racing() {
		return s.Spec.Race[:min(len(s.Spec.Race), mostRacers)]
	}
	return []string{s.Spec.Algo}
}

// RaceButton begins a race of some rivals, or ends the one that is on.
func (s *Searcher) RaceButton(rivals ...string) ui.Item {
	return ui.Item{
		Label: "Race",
		Tip:   "Run two to four searches side by side.",
		On:    s.Racing(),
		Do:    func() { s.toggleRace(rivals) },
	}
}

// toggleRace makes sure that the search on show takes part: if it is not a rival, it races the last of them.
func (s *Searcher) toggleRace(rivals []string) {
	hasAlgorithm := len(s.Traces) > 0 && !s.ByHand()
	switch {
	case s.Racing():
		s.Spec.Race = nil
	case hasAlgorithm && !slices.Contains(rivals, s.Algorithm()):
		s.Spec.Race = []string{s.Algorithm(), rivals[len(rivals)-1]}
	default:
		s.Spec.Race = rivals
	}
	s.Spec.Quiz = false
	s.restart()
}

// joinOrLeave adds a search to the race or takes it out. A full race loses the one that joined first.
func (s *Searcher) joinOrLeave(name string) {
	race := s.Contestants()
	switch i := slices.Index(race, name); {
	case i < 0:
		staying := race[max(len(race)+1-mostRacers, 0):]
		s.Spec.Race = append(slices.Clone(staying), name)
	case len(race) > fewestRacers:
		s.Spec.Race = slices.Concat(race[:i], race[i+1:])
	default:
		s.Shell.Say("A race needs two searches. Add another search first.")
		return
	}
	s.restart()
}

func (s *Searcher) raceTable(c *ui.Column) {
	var rows [][]string
	for _, t := range s.Traces {
		f := t.At(s.Transport.At)
		explored, peak := words.Count(f.Explored), words.Count(f.PeakFrontier)
		rows = append(rows, []string{t.Algorithm.Title, costOf(t.Run, f), explored, peak})
	}
	c.Section("Standings")
	c.Table([]string{"search", "cost", "explored", "peak"}, rows, -1)
}
