package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/play"
)

func write(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func hall(middle string) string {
	wall, floor := strings.Repeat("%", len(middle)+2)+"\n", "%"+strings.Repeat(" ", len(middle))+"%\n"
	return wall + strings.Repeat(floor, 5) + "%" + middle + "%\n" + strings.Repeat(floor, 5) + wall
}

func TestAFastWallAcrossARunningReplanner(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "hall.lay", hall("P"+strings.Repeat(" ", 38)+"."))}})
	u.see("found a pellet 39 steps away")
	u.drag(u.cell(37, 2), u.cell(37, 10))
	m := u.maze()
	for y := 2; y <= 10; y++ {
		if m.Open(m.At(37, y)) {
			t.Errorf("the wall has a gap in row %d", y)
		}
	}
	u.see("cleared the board in 49 moves") // five rows out and five back
	u.see("2 plans")
}

func TestPlanOnceWalksUpToAWallAndOffersToPlanAgain(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Source:   config.Source{Problem: write(t, "hall.lay", hall("P            ."))},
		Players:  config.Players{Agent: play.PlanOnce},
		Progress: config.Progress{Step: 2},
	})
	u.see("follows its plan of 13 moves")
	u.tap(u.cell(8, 6))
	u.press("End")
	u.see("A wall blocks the plan")
	u.click("Plan again")
	u.press("End")
	u.see("cleared the board in 15 moves")
}

func TestTheRaceOfThreeAgents(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "hook"}})
	u.click("Race all three")
	u.press("End")
	u.see("Reflex: stuck after")
	u.see(", the best.")
}

func TestAPersonPlaysByKeys(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "bend.lay", "%%%%%%%%%%%\n%P........%\n%%%%%%%%%.%\n%G%%%%%%%.%\n%%%%%%%%%%%\n")}})
	u.click("You play")
	u.see("Steer with the arrow keys")
	u.press("d")
	u.see("8 pellets to go")
	u.press("Down") // long before the corner: the turn must wait for it
	u.see("cleared the board in 10 moves. The score is 590")
	u.see("590 best here")
}

func TestAPersonHasThreeLives(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Source:  config.Source{Problem: write(t, "guard.lay", "%%%%%%%\n%P  G.%\n%%%%%%%\n")},
		Players: config.Players{Agent: play.You},
	})
	for _, words := range []string{"You have two lives left", "You have one life left", "ended the game with 1 pellet left"} {
		u.until(words, func() bool {
			u.press("Left")
			return strings.Contains(u.page(), words)
		})
	}
}

func TestAFrontierEntryShowsItsPellets(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Source:  config.Source{Problem: "errands"},
		Search:  config.Search{Algo: "bfs"},
		Players: config.Players{Agent: play.PlanOnce},
	})
	u.click("Stop")
	header := u.find("cell")
	header.Y += 24
	u.tap(header)
	u.see("This is one state on the frontier")
}
