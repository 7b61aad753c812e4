package scenes

import (
	"testing"

	"searchlab/game/config"
)

func TestDStarLiteIsComparedOnlyAfterAnEdit(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Scene:    "arcade",
		Search:   config.Search{Algo: "dstar"},
		Progress: config.Progress{Step: 5},
	})
	u.see("kept the costs of its last plan")
	u.expectAbsent("repaired", "from scratch") // There has been no edit yet.

	u.click("Try it on Roadworks")
	u.see("Board: Roadworks")
	u.see("found a pellet 58 steps away")
	u.tap(u.cell(1, 4))
	u.press(".")
	u.see("after your edit")
	u.see("D* Lite wins")
}

func TestAStuckDStarLiteCountsWhatIsLit(t *testing.T) {
	parallel(t)
	const corridor = "%%%%%%%%%%%%\n%P        .%\n%%%%%%%%%%%%"
	u := newUser(t, config.Spec{
		Scene:    "arcade",
		Source:   config.Source{Problem: write(t, "a.lay", corridor)},
		Search:   config.Search{Algo: "dstar"},
		Progress: config.Progress{Step: 1},
	})
	u.see("9 steps away")
	u.tap(u.cell(8, 1))
	u.press("End")
	u.see("No path is left")
	u.see("D* Lite 8 A* from scratch 7") // the seven cells on its side of the wall, and for D* Lite the wall's own
}
