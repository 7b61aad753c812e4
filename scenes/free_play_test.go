package scenes

import (
	"path/filepath"
	"testing"

	"searchlab/game/config"
	"searchlab/game/play"
)

func TestFreePlayIsTakenOverByAnArrow(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{
		Source:   config.Source{Problem: write(t, "hall.lay", hall(".  P        .  "))},
		Progress: config.Progress{Step: 5},
	})
	u.press("Right") // it has eaten the near pellet, and has come two cells back
	u.see("cleared the board in 15 moves")
	if agent := u.saved().Agent; agent != play.You {
		t.Errorf("the agent is %s", agent)
	}

	u.look(u.app.Close)
	userWith(t, settings, config.Spec{}).see("cleared the board in 15 moves")
}

func TestFreePlayGivesThreeLivesToWhoeverTakesOver(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "haunt"}, Progress: config.Progress{Step: 2}})
	u.press("Left")
	u.see("3 lives")
}

func TestFreePlayInALessonKeepsItsAgent(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "lessons", Source: config.Source{Problem: "agents"}})
	before := u.shown().Agent
	u.press("Left")
	if after := u.shown().Agent; before == "" || after != before {
		t.Errorf("the agent was %q, and is %q", before, after)
	}
}

func TestFreePlayOpensOnALongPlanAndLeadsToTheMap(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{})
	u.see("found a pellet 18 steps away")
	u.click("Play levels")
	u.press("Ctrl+2", "Ctrl+1")
	u.see("Board: Courtyard")
}

func TestFreePlayWithFlagsOpensOnAFullBoard(t *testing.T) {
	parallel(t)
	newUser(t, config.Spec{Players: config.Players{Agent: play.Reflex}}).see("Board: Switchyard")
}

func TestFreePlayLeavesALentCourseBehindForTheGhostsBoard(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "bait"}, Search: config.Search{Course: "cs50"}})
	u.click("Be a ghost")
	if spec := u.saved(); spec.Problem != "haunt" || spec.Course != "" {
		t.Errorf("the board is %q, and the course is %q", spec.Problem, spec.Course)
	}
}
