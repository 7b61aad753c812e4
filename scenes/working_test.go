//go:build !window

package scenes

import (
	"testing"

	"searchlab/game/config"
)

func TestAPageThatIsStillWorkingSaysSo(t *testing.T) {
	parallel(t)
	const working = "Searchlab is working out the numbers for this page."
	path := write(t, "slow.lesson", "searchlab lesson 4\n# Slow\n"+
		"## It takes hours\nshow: scene=connect4 depth=2 you=both\nIt looks at {nodes depth=40 algo=minimax} positions.\n"+
		"## It is quick\nshow: scene=gametree text=[4,8]\nThe root is worth {value}.\n")
	u := newUser(t, config.Spec{Source: config.Source{Problem: path}})
	u.see(working)
	u.press("F5")
	u.see(working)

	u.press("Down")
	u.see("The root is worth 8.")
	u.expectAbsent(working)
}
