package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

const (
	ringLevel = "searchlab level 1\nkind: saboteur\nwalls: 2\nboard:\n%%%%%%%\n%P   .%\n% %%% %\n%     %\n%%%%%%%"
	// The cells of ringLevel that are just east of the start, and just south of it.
	eastOfStart, southOfStart = 9, 15
)

func levelDemo(t *testing.T, text string, walls ...int) config.Spec {
	spec := config.Spec{
		Scene:    "levels",
		Source:   config.Source{Problem: "Mine", Text: text},
		Progress: config.Progress{Picks: walls},
	}
	return config.Spec{Source: config.Source{Problem: write(t, "a.demo", config.Demo(spec))}}
}

func TestALevelWhereNoWallHelpsSaysSo(t *testing.T) {
	parallel(t)
	for kind, message := range map[string]string{"saboteur": "No wall can make", "guide": "with no help"} {
		u := newUser(t, levelDemo(t, "searchlab level 1\nkind: "+kind+"\nwalls: 2\nboard:\n%%%%%%\n%P  .%\n%%%%%%"))
		u.see(message)
		u.see("no stars to win")
	}
}

func TestAFailedTryHasNoScore(t *testing.T) {
	parallel(t)
	for _, spec := range []config.Spec{
		levelDemo(t, ringLevel, eastOfStart, southOfStart),
		{Scene: "levels", Source: config.Source{Problem: "guide-2"}},
		{Scene: "levels", Source: config.Source{Problem: "chase-1"}, Progress: config.Progress{Moves: "EE"}},
	} {
		u := newUser(t, spec)
		u.see("par, proven")
		u.see("No score yet")
		u.click("Show the best")
		u.see("Yours no score")
	}
}

func TestLevelsThatWereLeftAreThereAfterAQuit(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, levelDemo(t, ringLevel, eastOfStart))
	u.see("ITS TRIP 8")
	u.click("Levels")
	u.tap(u.findIn(canvas.Rc(0, 0, 1e4, 280), "1"))
	u.press("Right")
	u.see("YOUR MOVES 1")
	u.click("Levels")
	u.look(u.app.Close)

	u = userWith(t, settings, config.Spec{})
	u.click("Your level")
	u.see("ITS TRIP 8")
	u.click("Levels")
	u.tap(u.findIn(canvas.Rc(0, 0, 1e4, 280), "1"))
	u.see("YOUR MOVES 1")
}

func TestALinkToALevelHoldsItsWallsAndItsHelp(t *testing.T) {
	parallel(t)
	for help, shown := range map[string]string{"Hint": "wall that you need", "Show the best": "Yours beside the best"} {
		u := newUser(t, levelDemo(t, ringLevel, eastOfStart))
		u.see("par, proven")
		u.click(help)
		u.see(shown)
		v := newUser(t, config.Spec{Source: config.Source{Problem: u.copyLink()}})
		v.see(shown)
		v.see("ITS TRIP 8")
	}
}

func TestUndoLeadsBackFromALinkToALevel(t *testing.T) {
	parallel(t)
	link := newUser(t, levelDemo(t, strings.Replace(ringLevel, "walls: 2", "walls: 1", 1))).copyLink()
	u := newUser(t, levelDemo(t, ringLevel, eastOfStart))
	u.see("ITS TRIP 8")
	u.follow(link)
	u.see("ITS TRIP 4")
	u.press("Ctrl+Z")
	u.see("ITS TRIP 8")
	u.click("Levels")
	u.see("Your levels")
}
