package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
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

func TestFreePlayInALessonOffersOnlyItsTools(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "lessons", Source: config.Source{Problem: "agents"}})
	u.click("Next")
	u.see("Ghosts, water")
	u.expectAbsent("Play levels")
}

func TestFreePlayComparesOnlyGamesAgainstTheSameGhosts(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "haunt"}, Players: config.Players{Agent: play.Reflex}})
	expectNotRun := func(want int) {
		t.Helper()
		if page := u.page(); strings.Count(page, "not run yet") != want {
			t.Errorf("%d agents should have no result: %s", want, page)
		}
	}

	u.press("End")
	u.see("Play again")
	u.tap(u.findIn(canvas.Rc(0, 0, 2000, 150), "Reflex")) // the menu, and not the row of results
	u.click("Replan")
	expectNotRun(1)
	u.click("Options", "Ghosts: Random", "Chasing")
	expectNotRun(2)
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

func TestFreePlayKeepsItsSearchAfterARewindAndAnEdit(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{Source: config.Source{Problem: "courtyard"}, Progress: config.Progress{Step: 5}})
	u.click("Search: UCS", "Greedy")
	u.look(func() { u.app.Tab().Controls().PauseAt(2) })

	stage, before := u.area(), u.saved().Text
	u.tap(stage.Centre().Add(canvas.Pt(0, stage.H/3)))
	if u.saved().Text == before {
		t.Fatal("the click has drawn no wall")
	}
	u.see("found by Greedy")

	u.look(u.app.Close)
	reloaded := userWith(t, settings, config.Spec{})
	reloaded.see("move 2")
	if page := reloaded.page(); !strings.Contains(page, "found by Greedy") {
		t.Errorf("a reload has lost the search: %s", page)
	}
}

func TestFreePlayIsSteeredOnTheEditedBoardAfterAReload(t *testing.T) {
	parallel(t)
	boardAt := func(step int, middle string) config.Spec {
		return config.Spec{
			Source:   config.Source{Text: hall(middle)},
			Players:  config.Players{Agent: play.You},
			Progress: config.Progress{Step: step},
		}
	}
	const twoPellets, onePellet = ".  P        .  ", "   P        .  "
	spec := boardAt(1, onePellet)
	spec.Scene, spec.Moves = "arcade", "EEE"
	spec.Changes = []config.Change{{Spec: boardAt(0, twoPellets)}, {Spec: boardAt(3, onePellet)}}

	u := newUser(t, spec)
	u.see("move 1")
	u.press("Right")
	u.see("move 9")
	if page := u.page(); !strings.Contains(page, "cleared the board in 9 moves") {
		t.Errorf("the pellet that was erased is still in the game: %s", page)
	}
}
