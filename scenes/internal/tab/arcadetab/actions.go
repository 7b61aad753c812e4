package arcadetab

import (
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/ui"
)

// Actions returns the other ways to play: as the agent, as a ghost, or as a race.
func (s *arcadeTab) Actions() []ui.Item {
	youPlay := ui.Item{Label: "You play", Tip: play.Person().About, On: s.userIsAgent(), Do: s.togglePerson}
	race := ui.Item{
		Label: "Race all three",
		Tip:   "Watch three agents side by side: reflex, replan and plan-once.",
		On:    len(s.spec.Race) > 0,
		Do:    s.toggleRace,
	}
	return []ui.Item{youPlay, s.ghostButton(), race}
}

func (s *arcadeTab) togglePerson() {
	if s.userIsAgent() {
		s.setAgent(play.Default)
	} else {
		s.setAgent(play.You)
	}
}

func (s *arcadeTab) toggleRace() {
	if len(s.spec.Race) > 0 {
		s.spec.Race = nil
		s.restart()
		return
	}

	s.spec.Race = []string{play.Reflex, play.Replan, play.PlanOnce}
	s.spec.Depth = 0
	if _, found := words.Lookup(s.Shell.Lab().General(), s.spec.Algo); !found {
		s.spec.Algo = "" // It suits only one of them.
	}
	s.restart()
}
